#include "engine/growth/sized_inputs.hpp"

#include "tests/support/memory_problem.hpp"
#include "text/error.hpp"

namespace judge::tests {
namespace {

class GrowthInputs : public MemoryProblem {
 protected:
  /// The rules refuse every n above `most`. With `generates`, they make n from the size.
  void allow_up_to(std::int64_t most, bool generates) {
    built_.rules = in_memory([=](const Call& call) -> std::string {
      const auto function = call.input[0].get<std::string>();
      if (function == "validate")
        return call.input[1].get<std::int64_t>() > most ? R"("too large")" : R"("")";
      return function == "generate" && generates ? to_text(List{call.input[2]}) : "null";
    });
  }

  SizedInputs inputs() { return sized_inputs(built_.problem, rules_); }

  Rules rules_{built_};
};

TEST_F(GrowthInputs, ListedOnesEndAtTheLastOfTheList) {
  list_inputs(778);
  const auto listed = inputs();
  EXPECT_EQ(listed.size_name, "n");
  EXPECT_EQ(listed.largest, 777);
  EXPECT_EQ(listed.make(0, 777).value_or(GrowthInput{}).text, "[777]");
}

TEST_F(GrowthInputs, ComeFromTheRulesGeneratorWhereThereIsOne) {
  allow_up_to(1'000'000, true);
  const auto generated = inputs();
  EXPECT_EQ(generated.shapes, Words{"generated"});
  EXPECT_EQ(generated.largest, 1'000'000);
  EXPECT_EQ(generated.make(0, 64).value_or(GrowthInput{}).text, "[64]");
}

TEST_F(GrowthInputs, StopAtASizeThatTheRulesAccept) {
  allow_up_to(5000, false);
  const auto shaped = inputs();
  EXPECT_EQ(shaped.shortfall.value_or(Shortfall{}).limit, 1'000'000);
  EXPECT_GT(shaped.largest, 0);
  for (std::size_t shape = 0; shape < shaped.shapes.size(); ++shape)
    EXPECT_LE(shaped.make(shape, shaped.largest).value_or(GrowthInput{}).size, 5000);
}

TEST_F(GrowthInputs, AreRefusedIfNoneIsValid) {
  allow_up_to(-1, false);
  EXPECT_THROW(inputs(), Error);
}

}  // namespace
}  // namespace judge::tests
