// The library's commands, and one check of every problem in it.
#include <cmath>

#include "engine/core/audit.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/selection.hpp"
#include "engine/core/sized_input.hpp"
#include "engine/library.hpp"
#include "engine/sweep/answer_table.hpp"
#include "engine/sweep/sampled_inputs.hpp"
#include "languages/language.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Library = Workspace;

Words library_numbers() {
  Words numbers;
  std::error_code missing;
  for (const auto& entry :
       std::filesystem::directory_iterator(source_root / "cases/library", missing))
    numbers.push_back(entry.path().filename());
  return numbers;
}

class LibraryProblem : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    setenv("XDG_CACHE_HOME", shared_cache.c_str(), 1);
    problem_ = library_problem(GetParam()).value_or(Problem{});
    cases_ = load_some_cases(problem_, "");
  }

  void expect_whole_listing() const {
    EXPECT_THAT(problem_.link, testing::EndsWith("/lessons/" + GetParam()));
    EXPECT_GT(problem_.level, 0);
    EXPECT_THAT(problem_.unread, testing::IsEmpty());
    EXPECT_FALSE(problem_.signature.is_guessed);
    std::size_t hidden = 0;
    for (const auto& stored : cases_) {
      if (stored.has_tag(Case::example_tag)) continue;
      ++hidden;
      EXPECT_NE(stored.note, "") << stored.name;
    }
    EXPECT_THAT(hidden,
                testing::AllOf(testing::Gt(0U), testing::Le(40U), testing::Lt(cases_.size())));
  }

  /// Some draws are valid, and the reference answers each that is.
  static void expect_usable_draws(const BuiltProblem& built) {
    constexpr std::size_t draws = 300;
    Rules rules(built);
    Words valid;
    for (std::size_t number = 0; number < draws; ++number) {
      if (const auto input = draw_sample(rules, 0, number); !rules.objection(input))
        valid.push_back(to_text(input));
    }
    const auto largest =
        make_sized(built.problem, rules, {rules.shapes().at(0), size_of_largest(built.problem)});
    if (largest.input) valid.push_back(to_text(*largest.input));
    std::size_t answered = 0;
    for (const auto& answer :
         Oracle(built).answer_all(std::vector<std::string_view>(valid.begin(), valid.end()))) {
      EXPECT_EQ(answer.gap.value_or(Gap::invalid_draw), Gap::invalid_draw) << answer.why;
      answered += answer.gap ? 0 : 1;
    }
    EXPECT_GT(answered, draws / 5);
  }

  /// Twice the most that an efficiency case allows in C++. A call that takes so long has missed.
  [[nodiscard]] static double seconds_worth_waiting(const BuiltProblem& built,
                                                    const std::vector<Case>& timed) {
    const double times = built.problem.efficiency.value_or(EfficiencyLimits()).at("cpp");
    double allowed_ms = 100;
    for (const auto& stored : timed) {
      const auto reference_ms = Oracle(built).time_ms(stored.input.text());
      allowed_ms = std::max(allowed_ms, times * reference_ms.value_or(HUGE_VAL));
    }
    return std::min(built.problem.limits.seconds, 2 * allowed_ms / 1000);
  }

  void expect_slow_solution_to_fail(BuiltProblem built) const {
    const auto slow = build_solution(built, {problem_, problem_.cases / "slow.cpp", {}, false});
    ASSERT_TRUE(slow.program) << slow.messages;
    std::vector<Case> timed;
    std::vector<Case> others;
    for (const auto& stored : cases_)
      (stored.has_tag(Case::efficiency_tag) ? timed : others).push_back(stored);
    EXPECT_EQ(run_cases(built, slow, others).first_failure(), nullptr);
    built.problem.limits.seconds = seconds_worth_waiting(built, timed);
    EXPECT_EQ(run_cases(built, slow, timed).verdict(), Verdict::tle);
  }

  Problem problem_;
  std::vector<Case> cases_;
};

TEST_P(LibraryProblem, HoldsItsReferenceToItsCasesAndItsDrawsToItsConstraints) {
  expect_whole_listing();
  ASSERT_TRUE(problem_.reference);
  const auto built = build_all(problem_, {.jobs = 1}).problem;
  complete_cases(built, cases_);
  const auto check = audit_cases(built, cases_);
  for (const auto& fault : check.faults) ADD_FAILURE() << fault.text();
  EXPECT_EQ(check.unconfirmed, 0U) << joined(check.notes, " ");
  if (!AnswerTable::of(built)) expect_usable_draws(built);
  if (!problem_.efficiency) return;
  EXPECT_EQ(problem_.efficiency->size(), languages().size());
  expect_slow_solution_to_fail(built);
}

INSTANTIATE_TEST_SUITE_P(Each, LibraryProblem, testing::ValuesIn(library_numbers()),
                         [](const auto& number) { return number.param; });

TEST_F(Library, IsSearchedByNumberTitleAndSet) {
  EXPECT_EQ(report({"problems"})["problems"].size(), library_numbers().size() + 1);
  for (const auto* word : {"92341", "주차요금", "주차 요금"}) {
    EXPECT_EQ(report({"problems", word})["problems"].dump(),
              Json::parse(R"([{"number": 92341, "title": "주차 요금 계산", "level": 2,
                "set": "2022 KAKAO BLIND RECRUITMENT",
                "link": "https://school.programmers.co.kr/learn/courses/30/lessons/92341"}])")
                  .dump());
  }
  EXPECT_THAT(judge({"problems", "2022", "kakao"}).out, HasSubstr("양궁대회"));
  EXPECT_THAT(judge({"problems", "nothing"}).out, HasSubstr("new DIR --from page.txt"));
  write("a.cpp", "");
  EXPECT_THAT(judge({"run", "a.cpp", "--problem", "1"}).err, HasSubstr("new DIR --from page.txt"));
}

TEST_F(Library, NeedsNothingButTheSolution) {
  ASSERT_EQ(judge({"start", "a.cpp", "--problem", "12906"}).exit, 0);
  ASSERT_THAT(read("a.cpp"), testing::StartsWith("// judge-problem: 12906\n"));
  write(
      "a.cpp",
      "// judge-problem: 12906\n#include <vector>\nstd::vector<int> solution(std::vector<int> a) {"
      "std::vector<int> b; for (int x : a) if (b.empty() ? x > 0 : x != b.back()) b.push_back(x);"
      "return b; }");
  EXPECT_EQ(report({"run", "a.cpp"})["verdict"], "WA");
  EXPECT_EQ(report({"verify", "a.cpp", "--problem", "12906"})["counterexample"]["input"].dump(),
            R"({"arr":[0]})");
  EXPECT_THAT(judge({"run", "--problem", "12906"}).err, HasSubstr("name your file"));
  EXPECT_EQ(report({"case", "list", "--problem", "92342"})["cases"].size(), 97U);
}

TEST_F(Library, BuildsItsOwnProgramsOnlyWhereTheyAreNeeded) {
  if (!can_judge("a.py")) GTEST_SKIP();
  use_own_cache();
  const auto has_built = [&] { return shell("ls cache/judge/*/program").exit == 0; };
  write("a.py", "def solution(s):\n    return 0\n");
  write("more.json", R"({"version": 1, "cases": [{"input": {"s": "one"}, "expected": 2}]})");
  EXPECT_EQ(report({"run", "a.py", "--problem", "81301"})["verdict"], "WA");
  EXPECT_FALSE(has_built());
  EXPECT_THAT(judge({"run", "a.py", "--problem", "81301", "--cases", "more.json"}).words(),
              HasSubstr("the reference answers 1"));
  EXPECT_TRUE(has_built());
}

TEST_F(Library, IsReadOnlyButACopyIsNotAndAFolderWins) {
  write("other.json", R"({"version": 1, "cases": []})");
  for (auto call : {Words{"case", "add", "[4,4]"}, Words{"case", "rm", "example-1"},
                    Words{"case", "mv", "example-1", "b", "--cases", "other.json"}}) {
    call.insert(call.end(), {"--problem", "12906"});
    EXPECT_THAT(judge(call).words(), HasSubstr("is read-only"));
  }
  ASSERT_EQ(judge({"copy", "12906", "--problem", "12906"}).exit, 0);
  EXPECT_EQ(judge({"case", "add", "[4,4,7,4,4,4,7,7]", "--problem", "12906"}).exit, 0);
  EXPECT_THAT(read("12906/cases/custom.json"), HasSubstr("[4, 7, 4, 7]"));
  ASSERT_EQ(judge({"copy", "archery"}).exit, 0);
  EXPECT_FALSE(std::filesystem::exists(path("archery/cases/library")));
}

TEST_F(Library, SuppliesAPagesProblemByItsLinkOrByItsTitleAndExamples) {
  const auto has_reference = [&](const std::string& top, const std::string& row,
                                 const Words& more = {}) {
    write("page.txt", top + "\n문제 설명\n이웃한 수를 합칩니다.\n입출력 예\narr\tanswer\n" + row);
    std::filesystem::remove_all(path("made"));
    Words call{"new", "made", "--from", "page.txt"};
    call.insert(call.end(), more.begin(), more.end());
    EXPECT_EQ(judge(call).exit, 0);
    return std::filesystem::exists(path("made/cases/reference.cpp"));
  };
  const std::string example = "[4,4,4,3,3]\t[4,3]\n";
  EXPECT_TRUE(has_reference("같은 숫자는 싫어", example));
  EXPECT_FALSE(has_reference("같은 숫자는 싫어", example, {"--no-library"}));
  EXPECT_FALSE(has_reference("같은 숫자는 싫어", "[4,4,4,3,3]\t[3]\n"));
  EXPECT_FALSE(has_reference("다른 문제", example));
  EXPECT_TRUE(has_reference("다른 제목\n/learn/courses/30/lessons/12906", "[1]\t[1]\n"));
}

}  // namespace
}  // namespace judge::tests
