#include <gmock/gmock.h>

#include "store/case_edits.hpp"
#include "text/text.hpp"

namespace judge::tests {
namespace {

const std::string edited_file = R"(// [top]
{"cases": [
  // first
  {"name": "a]", "input": {"name": [1]}}, // stays
  {
    "input": {"name": [2]} /* inside */
  } /* before the comma */ ,
  {"tags": ["x"], "name": "c"}
], "version": 1})";

TEST(CaseEdits, RemoveOneCaseAndOneComma) {
  EXPECT_EQ(without_cases(edited_file, {0}),
            replace_all(edited_file, R"({"name": "a]", "input": {"name": [1]}},)", ""));
  EXPECT_EQ(without_cases(edited_file, {2}),
            replace_all(edited_file, ",\n  {\"tags\": [\"x\"], \"name\": \"c\"}", ""));
  EXPECT_EQ(without_cases(edited_file, {0, 1, 2}),
            "// [top]\n{\"cases\": [\n  // first\n   // stays\n   /* before the comma */ \n], "
            "\"version\": 1}");
  EXPECT_EQ(without_cases("{\"cases\": [\r\n {},\r\n {\"a\": 1}\r\n]}", {1}),
            "{\"cases\": [\r\n {}\r\n]}");
}

TEST(CaseEdits, LeaveNoCommaAfterTheLastCase) {
  EXPECT_EQ(without_cases(R"({"cases": [{}, {"a": 1} , {"b": 2}]})", {1, 2}),
            R"({"cases": [{}   ]})");
}

TEST(CaseEdits, SetAMemberOfTheCaseItself) {
  EXPECT_EQ(with_member(edited_file, "name", {{2, "\"d\""}}),
            replace_all(edited_file, "\"c\"", "\"d\""));
  EXPECT_EQ(with_member(edited_file, "tags", {{2, "[]"}}),
            replace_all(edited_file, "[\"x\"]", "[]"));
  EXPECT_EQ(with_member(edited_file, "name", {{1, "\"b\""}}),
            replace_all(edited_file, "{\n    ", "{\n    \"name\": \"b\",\n    "));
  EXPECT_EQ(with_member(edited_file, "note", {{0, "\"n\""}}),
            replace_all(edited_file, "[1]}}", "[1]}, \"note\": \"n\"}"));
}

}  // namespace
}  // namespace judge::tests
