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
  EXPECT_EQ(without_case(edited_file, 0),
            replace_all(edited_file, R"({"name": "a]", "input": {"name": [1]}},)", ""));
  EXPECT_EQ(without_case(edited_file, 2),
            replace_all(edited_file, ",\n  {\"tags\": [\"x\"], \"name\": \"c\"}", ""));
  EXPECT_EQ(without_case(without_case(without_case(edited_file, 1), 1), 0),
            "// [top]\n{\"cases\": [\n  // first\n   // stays\n   /* before the comma */ \n], "
            "\"version\": 1}");
  EXPECT_EQ(without_case("{\"cases\": [\r\n {},\r\n {\"a\": 1}\r\n]}", 1),
            "{\"cases\": [\r\n {}\r\n]}");
}

TEST(CaseEdits, SetAMemberOfTheCaseItself) {
  EXPECT_EQ(with_member(edited_file, 2, "name", "\"d\""),
            replace_all(edited_file, "\"c\"", "\"d\""));
  EXPECT_EQ(with_member(edited_file, 2, "tags", "[]"), replace_all(edited_file, "[\"x\"]", "[]"));
  EXPECT_EQ(with_member(edited_file, 1, "name", "\"b\""),
            replace_all(edited_file, "{\n    ", "{\n    \"name\": \"b\",\n    "));
  EXPECT_EQ(with_member(edited_file, 0, "note", "\"n\""),
            replace_all(edited_file, "[1]}}", "[1]}, \"note\": \"n\"}"));
}

}  // namespace
}  // namespace judge::tests
