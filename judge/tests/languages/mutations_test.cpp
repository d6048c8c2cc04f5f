#include "syntax/mutations.hpp"
#include "tests/support/rows.hpp"
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class Mutations : public testing::TestWithParam<Row> {};

TEST_P(Mutations, SpareCommentsStringsAndTypesAndKeepTheLines) {
  const auto& row = GetParam();
  Words found;
  for (const auto& mutation : mutations_of(row.text, row.language->source.syntax)) {
    found.push_back(std::to_string(mutation.line) + ": " + describe(mutation).english());
    const auto text = mutated(row.text, mutation, row.language->source.syntax);
    EXPECT_NE(text, row.text);
    EXPECT_EQ(std::ranges::count(text, '\n'), std::ranges::count(row.text, '\n'));
  }
  EXPECT_EQ(found, row.all("at"));
}

INSTANTIATE_TEST_SUITE_P(Rows, Mutations, testing::ValuesIn(rows_of("parts", "mutations")),
                         language_and_name);

}  // namespace
}  // namespace judge::tests
