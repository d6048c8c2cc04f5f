#include <set>

#include "engine/core/audit.hpp"
#include "engine/core/case_run.hpp"
#include "engine/sweep/verification.hpp"
#include "store/problem_file.hpp"
#include "tests/support/memory_problem.hpp"
#include "tests/support/refusal.hpp"

namespace judge::tests {
namespace {

using testing::HasSubstr;

class Verifying : public MemoryProblem {
 protected:
  [[nodiscard]] VerifyResult verify(const Behaviour& behaviour, const std::vector<Case>& cases = {},
                                    const SweepPlan& plan = {}) const {
    return verify_solution(built_, {in_memory(behaviour)}, AnswerTable::of(built_), cases, plan)
        .result;
  }

  static Behaviour wrong_on(const std::set<std::int64_t>& numbers) {
    return [=](const Call& call) { return numbers.contains(call.n()) ? "-1" : echo(call); };
  }

  static std::string failing_input(const VerifyResult& result) {
    return result.counterexample ? result.counterexample->stored.input.text() : "none";
  }

  const SweepPlan one_step_{.budget = {1e-9}};
};

TEST_F(Verifying, CallsEveryListedInputBeforeItSaysVerified) {
  list_inputs(5000);
  std::vector<std::atomic<bool>> called(5000);
  const auto result = verify(
      [&](const Call& call) {
        called[call.n()] = true;
        return echo(call);
      },
      {stored(7)});
  EXPECT_EQ(result.verdict(), Verdict::ac);
  EXPECT_EQ(result.status.checked, 5000U);
  EXPECT_EQ(std::count(called.begin(), called.end(), true), 5000);
}

TEST_F(Verifying, ReportsTheSmallestFailureAndCountsEachOnce) {
  list_inputs(5000);
  const auto behaviour = wrong_on({4000, 123, 777});
  const auto first = verify(behaviour, {stored(4000)});
  EXPECT_EQ(failing_input(first), "[123]");
  EXPECT_TRUE(first.smallest);
  const auto all = verify(behaviour, {stored(4000)}, {.count_all = true});
  EXPECT_THAT(all.failures_by_kind, testing::ElementsAre(testing::Pair("value", 3)));
  EXPECT_EQ(all.confirmed, 3U);
  EXPECT_TRUE(all.complete());
}

TEST_F(Verifying, IsNeverKinderThanRun) {
  const Behaviour dies_when_fresh = [](const Call& call) {
    return call.n() == 2345 && !call.is_shared() ? "!signal" : echo(call);
  };
  const std::vector cases{stored(2345)};
  ASSERT_EQ(run_cases(built_, {.solution = {in_memory(dies_when_fresh)}}, cases).verdict(),
            Verdict::re);
  EXPECT_EQ(verify(dies_when_fresh, cases).verdict(), Verdict::re) << "sampled";
  list_inputs(5000);
  EXPECT_EQ(verify(dies_when_fresh, cases).verdict(), Verdict::re) << "listed";
}

TEST_F(Verifying, JudgesAStoredCaseThatIsNotListed) {
  list_inputs(100);
  const auto result = verify(wrong_on({500}), {stored(500)});
  EXPECT_EQ(result.verdict(), Verdict::wa);
  EXPECT_EQ(result.counterexample.value_or(CaseResult{}).stored.name, "case-500");
  EXPECT_THAT(result.notes, testing::ElementsAre(HasSubstr("does not list 1 stored case")));
}

TEST_F(Verifying, JudgesAnEditedCaseAgainWhenItResumes) {
  list_inputs(100);
  std::vector cases{stored(500)};
  ASSERT_EQ(verify(echo, cases).verdict(), Verdict::ac);
  cases[0].expected = Value{std::int64_t{1}};
  EXPECT_EQ(verify(echo, cases).verdict(), Verdict::wa);
}

TEST_F(Verifying, IsIncompleteWhileAStoredCaseIsLeft) {
  list_inputs(100);
  built_.settings.jobs = 1;
  ASSERT_EQ(verify(echo).verdict(), Verdict::ac);
  const std::vector cases{stored(500), stored(600)};
  EXPECT_EQ(verify(wrong_on({600}), cases, one_step_).verdict(), Verdict::incomplete);
  EXPECT_EQ(verify(wrong_on({600}), cases, one_step_).verdict(), Verdict::wa);
}

TEST_F(Verifying, GoesOnWhereItStoppedUnlessToldToRestart) {
  list_inputs(5000);
  built_.settings.jobs = 1;
  EXPECT_EQ(verify(echo, {}, one_step_).status.checked, 1U);
  EXPECT_EQ(verify(echo, {}, one_step_).status.checked, 2U);
  EXPECT_EQ(verify(echo, {}, {.budget = {1e-9, true}}).status.checked, 1U);
  EXPECT_EQ(verify(echo).status.checked_now, 4999U);
}

TEST_F(Verifying, BeginsAgainWhenTheSharedProcessIsCaughtOut) {
  list_inputs(5000);
  // State that leaks hides the fault at 1000, and spoils the answer at 3000.
  const auto result = verify([](const Call& call) {
    const bool leaks = call.isolation == Isolation::restore;
    return call.n() == (leaks ? 3000 : 1000) ? "-1" : echo(call);
  });
  EXPECT_EQ(failing_input(result), "[1000]");
  EXPECT_THAT(result.notes, testing::ElementsAre(HasSubstr("behaved differently")));
}

TEST_F(Verifying, ShrinksASampledFailure) {
  const auto result = verify([](const Call& call) { return call.n() > 600 ? "-1" : echo(call); });
  EXPECT_EQ(failing_input(result), "[601]");
  EXPECT_FALSE(result.smallest);
}

TEST_F(Verifying, CountsEachSampledInputOnceAndNeverSaysVerified) {
  built_.problem.constraints = range_of_n(1, 9);
  for (int call = 0; call < 2; ++call) {
    const auto result = verify(echo, {stored(3)});
    EXPECT_EQ(result.status.checked, 9U);
    EXPECT_EQ(result.verdict(), Verdict::incomplete);
  }
}

TEST_F(Verifying, OnlySuspectsADrawnFailureWhileALineIsUnread) {
  built_.problem.unread = {"n is prime"};
  const Behaviour wrong = [](const Call& call) { return call.n() > 600 ? "-1" : echo(call); };
  const auto drawn = verify(wrong);
  EXPECT_EQ(drawn.verdict(), Verdict::incomplete);
  EXPECT_EQ(to_text(drawn.suspect.value_or(CaseResult{}).stored.input), "[601]");
  const auto from_a_case = verify(wrong, {stored(701)});
  EXPECT_EQ(failing_input(from_a_case), "[701]");
  EXPECT_FALSE(from_a_case.suspect);
}

TEST_F(Verifying, WithoutAReferenceFindsCrashesButNeverSaysVerified) {
  built_.reference = nullptr;
  list_inputs(100);
  const auto result = verify(wrong_on({5}));
  EXPECT_EQ(result.verdict(), Verdict::incomplete);
  EXPECT_EQ(result.evidence.count(lacks_answer), 100U);
  EXPECT_EQ(verify([](const Call& call) { return call.n() == 50 ? "!signal" : "0"; }, {},
                   {.budget = {0, true}})
                .verdict(),
            Verdict::re);
}

TEST_F(Verifying, TriesTheLargestInputsThoughTheReferenceCannotAnswerThem) {
  built_.problem = parse_problem(
      R"({"signature": "int solution(vector<int> a) ", "inputs": {"a": {"lengths": [[1, 5000]], "range": [0, 99]}}})",
      "test", folder_.path());
  const auto items = [](const Call& call) { return call.input[0].get<List>(); };
  built_.reference =
      in_memory([&](const Call& call) { return items(call).size() > 100 ? "!time" : "0"; });
  const auto result = verify([&](const Call& call) {
    const auto all = items(call);
    const auto is_first = [&](const Value& item) { return to_text(item) == to_text(all[0]); };
    return all.size() == 5000 && std::ranges::all_of(all, is_first) ? "!time" : "0";
  });
  EXPECT_EQ(result.verdict(), Verdict::tle);
  EXPECT_EQ(result.counterexample.value_or(CaseResult{}).stored.large.value_or(LargeInput{}).size,
            5000);
  EXPECT_TRUE(result.evidence.has(Gap::slow_reference));
  EXPECT_THAT(result.largest, testing::ElementsAre(5000));
}

TEST_F(Verifying, LeavesOutAnExtremeInputOnWhichTheReferenceFails) {
  built_.problem = parse_problem(
      R"({"signature": "int solution(vector<int> a) ", "inputs": {"a": {"lengths": [[1, 50000]], "range": [0, 9]}}})",
      "test", folder_.path());
  const Behaviour overflows = [](const Call& call) {
    return call.input[0].get<List>().size() == 50000 ? "!overflow" : "0";
  };
  built_.reference = in_memory(overflows);
  const auto result = verify([&](const Call& call) {
    return call.input[0].get<List>().size() == 8192 ? "!time" : overflows(call);
  });
  EXPECT_EQ(result.verdict(), Verdict::tle)
      << "it got past the largest inputs, to the sizes between";
}

TEST_F(Verifying, RefusesACaseThatTheReferenceContradicts) {
  auto wrong = stored(3);
  wrong.expected = Value{std::int64_t{4}};
  EXPECT_THAT(refusal_of([&] { require_sound_cases(built_, {stored(2), wrong}); }),
              HasSubstr("expected is 4, but the reference answers 3"));
}

TEST_F(Verifying, RunSkipsTheRestAfterATimeOut) {
  built_.settings.jobs = 1;
  const BuiltSolution slow{.solution = {in_memory([](const Call& call) {
                             return call.n() == 1 ? "!time" : echo(call);
                           })}};
  const std::vector cases{stored(0), stored(1), stored(2)};
  EXPECT_EQ(run_cases(built_, slow, cases).cases[2].verdict, Verdict::skip);
  EXPECT_EQ(run_cases(built_, slow, cases, {.keep_going = true}).cases[2].verdict, Verdict::ac);
}

}  // namespace
}  // namespace judge::tests
