// Whatever the reference does, a pass is checked and a failure is the solution's own.
#include "engine/core/audit.hpp"
#include "engine/core/case_run.hpp"
#include "engine/core/completion.hpp"
#include "engine/core/oracle.hpp"
#include "engine/sweep/verification.hpp"
#include "judge/random.hpp"
#include "report/verify_text.hpp"
#include "store/problem_file.hpp"
#include "tests/support/memory_problem.hpp"

namespace judge::tests {
namespace {

using testing::HasSubstr;

class Witness : public MemoryProblem {
 protected:
  void state(const std::string& members) {
    built_.problem = parse_problem("{" + members + "}", "test", folder_.path());
  }
  void state_number(const std::string& range) {
    state(R"j("signature": "int solution(int n)", "inputs": {"n": {"range": )j" + range + "}}");
  }
  void state_list() {
    state(R"j("signature": "int solution(vector<int> a)",
              "inputs": {"a": {"lengths": [[1, 5000]], "range": [1, 9]}})j");
  }

  [[nodiscard]] RunResult run(const Behaviour& behaviour, std::vector<Case> cases) const {
    prepare_cases(built_, cases);
    return run_cases(built_, {.solution = {in_memory(behaviour)}}, cases);
  }
  [[nodiscard]] VerifyResult verify(const Behaviour& behaviour, std::vector<Case> cases = {},
                                    double seconds = 60) const {
    prepare_cases(built_, cases);
    return verify_solution(built_, {in_memory(behaviour)}, AnswerTable::of(built_), cases,
                           {.budget = {seconds, true}})
        .result;
  }

  /// Its answer is left to the reference.
  static Case open(std::int64_t n) { return {"open-" + std::to_string(n), List{{n}}}; }
  static Behaviour saying_at(std::int64_t n, const std::string& said) {
    return [=](const Call& call) { return call.n() == n ? said : echo(call); };
  }
  static std::string length(const Call& call) {
    return std::to_string(call.input[0].get<List>().size());
  }
  static std::string input_of(const VerifyResult& result) {
    return result.counterexample.value_or(CaseResult{}).stored.input.text();
  }

  const Case large_{.name = "large", .large = LargeInput{"random", 5000}};
  const Behaviour first_hundred_ = [](const Call& call) {
    return std::to_string(std::min<std::size_t>(100, call.input[0].get<List>().size()));
  };
};

TEST_F(Witness, NoMixOfFaultsPassesAWrongSolutionOrFailsARightOne) {
  constexpr std::int64_t inputs = 12;
  std::map<Verdict, int> seen;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Words quirks(inputs);
    for (auto count = random.below(4); count > 0; --count)
      quirks[random.below(inputs)] =
          Words{"!time", "!signal", "!stack", "4294967296"}[random.below(4)];
    const auto id = std::to_string(seed);
    built_.record = std::make_shared<ReferenceRecord>();
    built_.reference = random.below(6) == 0
                           ? nullptr
                           : in_memory(
                                 [&](const Call& call) {
                                   return quirks[call.n()].empty() ? echo(call) : quirks[call.n()];
                                 },
                                 id);
    state_number("[0, 11]");
    list_inputs(inputs);
    if (random.below(8) == 0) built_.rules = nullptr;
    std::vector<Case> cases;
    cases.reserve(inputs);
    for (std::int64_t n = 0; n < inputs; ++n)
      cases.push_back(built_.reference && random.below(3) > 0 ? open(n) : stored(n));
    const auto wrong = saying_at(static_cast<std::int64_t>(random.below(inputs)), "-1");
    const std::vector few(cases.begin(), cases.begin() + 3);

    for (const auto verdict : {run(wrong, cases).verdict(), verify(wrong, few, 0.05).verdict()}) {
      EXPECT_NE(verdict, Verdict::ac);
      ++seen[verdict];
    }
    for (const auto verdict : {run(echo, cases).verdict(), verify(echo, few, 0.05).verdict()}) {
      EXPECT_FALSE(is_failure(verdict));
      ++seen[verdict];
    }
  }
  for (const auto verdict : {Verdict::ac, Verdict::wa, Verdict::incomplete})
    EXPECT_GT(seen[verdict], 10) << code_of(verdict);
}

TEST_F(Witness, GetsTheWholeLimitForAStoredCase) {
  state_list();
  built_.reference =
      in_memory([](const Call& call) { return call.patience < 5 ? "!time" : length(call); });
  EXPECT_EQ(run(first_hundred_, {large_}).verdict(), Verdict::wa);
}

TEST_F(Witness, LeavesACaseIncompleteUnlessItAsksOnlyForTheLimits) {
  state_list();
  auto tagged = large_;
  tagged.tags = {Case::unanswered_tag};
  for (const auto& reference :
       {in_memory([](const Call&) { return "!time"; }), RunnablePointer()}) {
    built_.reference = reference;
    const auto unchecked = run(first_hundred_, {large_});
    EXPECT_EQ(unchecked.verdict(), Verdict::incomplete);
    EXPECT_TRUE(unchecked.evidence().has(reference ? Gap::slow_reference : Gap::no_reference));
    const auto passed = run(first_hundred_, {tagged});
    EXPECT_EQ(passed.verdict(), Verdict::ac);
    EXPECT_EQ(passed.evidence().count(lacks_answer), 1U);
    EXPECT_EQ(run([](const Call&) { return "!time"; }, {large_}).verdict(), Verdict::tle);
  }
}

TEST_F(Witness, IsStillAskedBelowTheInputsThatWereTooSlow) {
  state_number("[1, 99]");
  std::atomic<int> waits = 0;
  built_.reference = in_memory([&](const Call& call) {
    waits += call.n() > 40 && !call.is_shared() ? 1 : 0;
    return call.n() > 40 ? "!time" : echo(call);
  });
  EXPECT_EQ(input_of(verify(saying_at(27, "-1"))), "[27]");
  waits = 0;
  EXPECT_EQ(verify(echo).evidence.gaps.at(Gap::slow_reference).inputs, 59U);
  EXPECT_LT(waits, 25);
}

TEST_F(Witness, HasAnInputThatItFailsOnLeftOutWhileTheRestGoesOn) {
  state_number("[0, 50]");
  built_.reference = in_memory(saying_at(0, "!exception"));
  for (const bool listed : {false, true}) {
    if (listed) list_inputs(51);
    const auto result = verify(saying_at(0, "!exception"));
    EXPECT_EQ(result.verdict(), Verdict::incomplete);
    EXPECT_EQ(result.status.checked, 50U);
    EXPECT_THAT(result.evidence.gaps.at(Gap::failed_reference).example, HasSubstr("n = 0"));
    EXPECT_EQ(input_of(verify(saying_at(44, "-1"))), "[44]");
  }
}

TEST_F(Witness, ThatFailsOnEveryDrawIsNoSample) {
  built_.reference =
      in_memory([](const Call& call) { return call.n() == 7777 ? echo(call) : "!exception"; });
  const auto result = verify(echo, {stored(7777)});
  EXPECT_EQ(result.status.checked, 1U);
  EXPECT_THAT(report::verify_text(result, built_.problem.signature, {.width = 1000}),
              testing::AllOf(HasSubstr("Nothing usable was drawn"), HasSubstr("reference fails"),
                             HasSubstr("write `generate`"), testing::Not(HasSubstr("sample"))));
}

TEST_F(Witness, ThatOverflowsFailsNoOne) {
  built_.reference = in_memory(saying_at(5, "-1814569292"));
  EXPECT_TRUE(run(saying_at(5, "2480398004"), {open(5)}).evidence().has(Gap::out_of_type));
  ASSERT_EQ(run(echo, {open(5)}).verdict(), Verdict::wa);

  built_.record = std::make_shared<ReferenceRecord>();
  built_.build_checks = [](const Cache&) {
    return ReferenceChecks{.trapping = in_memory(saying_at(5, "!signal"))};
  };
  EXPECT_EQ(run(echo, {open(5)}).verdict(), Verdict::incomplete);
  EXPECT_EQ(run(echo, {stored(5)}).verdict(), Verdict::ac) << "a stored answer stands";
  EXPECT_EQ(run(saying_at(6, "-1"), {open(5), open(6)}).verdict(), Verdict::wa);
}

TEST_F(Witness, ThatWasLuckyOnceIsNotBelievedAgain) {
  built_.reference = in_memory([](const Call& call) { return call.n() < 5 ? echo(call) : "0"; });
  built_.build_checks = [](const Cache&) {
    const auto varied = [](const Call& call) { return call.n() == 6 ? "0" : echo(call); };
    return ReferenceChecks{{in_memory(varied)}, "It is hash order."};
  };
  EXPECT_THAT(run(echo, {open(5)}).evidence().gaps.at(Gap::lucky_reference).example,
              HasSubstr("the reference answers by luck on n = 5. It is hash order."));
  built_.record = std::make_shared<ReferenceRecord>();
  EXPECT_EQ(run(echo, {open(6)}).verdict(), Verdict::incomplete);
  EXPECT_EQ(run(saying_at(6, "!signal"), {open(6)}).verdict(), Verdict::re);
}

TEST_F(Witness, WhatIsRememberedOfItKeepsBothLanguages) {
  built_.problem.reference = "reference.py";
  built_.reference = in_memory(saying_at(2, "!time"));
  list_inputs(4);
  const auto expect_both = [](const Message& why) {
    EXPECT_EQ(why, "reference.py needs over 10 s on n = 2.");
    EXPECT_EQ(why.korean(), "reference.py 실행이 n = 2에서 10초 넘게 걸립니다.");
  };
  // The second round has the oracle's note, the table and the progress from the cache.
  for (const std::size_t fresh_inputs : {4, 0}) {
    expect_both(Oracle(built_).answer("[2]").why);
    const auto swept =
        verify_solution(built_, {in_memory(echo)}, AnswerTable::of(built_), {}, {}).result;
    EXPECT_EQ(swept.status.checked_now, fresh_inputs);
    expect_both(swept.evidence.gaps.at(Gap::slow_reference).example);
  }
}

TEST_F(Witness, AGivenUpCheckForLuckIsNoPass) {
  list_inputs(20);
  const Solution solution{.plain = in_memory(echo),
                          .variations = {in_memory(saying_at(9, "!time"))},
                          .variations_in_batches = 1};
  EXPECT_EQ(run_cases(built_, {.solution = solution}, {stored(9)}).verdict(), Verdict::incomplete);
  const auto swept = verify_solution(built_, solution, AnswerTable::of(built_), {}, {}).result;
  EXPECT_EQ(swept.verdict(), Verdict::incomplete);
  EXPECT_TRUE(swept.evidence.has(Gap::luck_not_varied));
}

TEST_F(Witness, SmallAndLargestInputsAreBothTriedHoweverSmallTheBudget) {
  state_list();
  built_.reference = in_memory(length);
  std::atomic<bool> saw_small = false;
  const auto result = verify(
      [&](const Call& call) {
        if (length(call).size() == 1) saw_small = true;
        return length(call) == "5000" ? "!time" : length(call);
      },
      {}, 1e-9);
  EXPECT_EQ(result.verdict(), Verdict::tle);
  EXPECT_TRUE(saw_small);
}

TEST_F(Witness, TextForAGuessedNumberIsNeitherAFailureNorAPass) {
  state_number("[1, 50]");
  const std::vector<Case> cases{{"example", List{{std::int64_t{12}}}, Value{std::int64_t{12}}}};
  EXPECT_EQ(run(saying_at(12, R"("12")"), cases).verdict(), Verdict::wa);
  built_.problem.signature.is_guessed = true;
  EXPECT_EQ(run(saying_at(12, R"("12")"), cases).verdict(), Verdict::incomplete);
  EXPECT_EQ(run(saying_at(12, R"("13")"), cases).verdict(), Verdict::wa);
}

TEST_F(Witness, ProgressIsKeptForTheTextThatWasRead) {
  state_number("[1, 50]");
  const auto narrow = built_.id();
  state_number("[1, 99]");
  EXPECT_NE(built_.id(), narrow);
}

}  // namespace
}  // namespace judge::tests
