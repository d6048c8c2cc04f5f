#include <gmock/gmock.h>

#include "import/import.hpp"
#include "tests/support/refusal.hpp"

namespace judge::tests {
namespace {

using testing::HasSubstr;

/// The examples as one line, or the refusal.
std::string examples_in(std::string_view text,
                        const char* signature = "int solution(string s, vector<int> a)") {
  std::string read;
  const auto refusal = refusal_of([&] {
    for (const auto& example :
         import_table(text, "t", parse_declaration(signature).declaration).examples)
      read += example.input.text() + example.expected.text() + ';';
  });
  return read.empty() ? refusal : read;
}

TEST(Examples, ReadsEveryFormAlike) {
  for (const auto* text : {
           "s\ta\tresult\n\"ab\"\t[1, -2]\t150000",
           "\xEF\xBB\xBF입출력 예\r\ns\ta\treturn\t\r\n\r\nab\t[1,\u00A0−2]\t150,000 \r\n입출력 예 "
           "설명\r\n",
           "a\tS\tAnswer\n[1,-2]\t“ab”\t150000\n",
           "s\ta\tresult\n\"\"\"ab\"\"\"\t[1,-2]\t150000\n",
           "text\tnumbers\tresult\n'ab'\t[1,-2]\t150000\n",
           "| s | a | result |\n|:--|---|--:|\n| `\"ab\"` | \\[1, -2\\] | 150000 |\n\nMore | "
           "text\n--|--\n",
           "s | a | result\n--|--|--\nab | [1,-2] | 150000\n",
           "no\tresult\ta\tmemo\ts\n예1\t150000\t[1,-2]\t-\tab\n",
           "입출력 예\n예제\t글(s)\t수들(a)\t걸린 시간\t설명\n1\tab\t[1,-2]\t150000\t없음\n",
           "입출력 예제\n입력: \"ab\", [1,\n-2]\n출력: 150000\n",
           "| 메모리 | 시간 |\n|-|-|\n| 1 | 2 "
           "|\n<table><tr><th>x</th><th>y</th><th>z</th></tr><tr><td>1</td></tr></table>\n"
           "<h5>예제</h5><table "
           "class=\"table\">\n<thead><tr>\n<th>s</th>\n<th>a</th>\n<th>result</th>\n</tr></thead>\n"
           "<tbody><tr>\n<td><code>&quot;ab&quot;</code></td>\n<td>[1,<br>-2]</td>\n<td>150,000</"
           "td></tr></tbody></table>",
       }) {
    EXPECT_EQ(examples_in(text), "[\"ab\",[1,-2]]150000;") << text;
  }
}

TEST(Examples, ReadsACellByItsType) {
  EXPECT_EQ(examples_in("s\tw\td\tresult\n007\t[a, 'b c']\t2\tTrue",
                        "bool solution(string s, vector<string> w, double d)"),
            "[\"007\",[\"a\",\"b c\"],2.0]true;");
}

TEST(Examples, DecodesEntitiesInMarkdownOnly) {
  EXPECT_EQ(examples_in("| s | a | result |\n|-|-|-|\n| \"&lt;a&gt; <b\" | [] | 1 |"),
            R"(["<a> <b",[]]1;)");
  EXPECT_EQ(examples_in("s\ta\tresult\n&lt;\t[]\t1"), R"(["&lt;",[]]1;)");
}

TEST(Examples, TakesTheTableBelowTheHeading) {
  const std::string header = "| s | a | result |\n|-|-|-|\n";
  EXPECT_EQ(examples_in(header + "|x|[]|1|\n### 입출력 예\n" + header + "|y|[]|2|\n" + header +
                        "|z|[]|3|"),
            "[\"y\",[]]2;");
  EXPECT_THAT(examples_in(header + "|x|[]|1|\n" + header + "|y|[]|2|"), HasSubstr("both fit"));
}

TEST(Examples, RefusesWhatIsUncertainByRowAndColumn) {
  const std::string start = "s\ta\tresult\nx\t[1]\t1\n";
  EXPECT_THAT(examples_in(start + "x\t[1, 2, ...]\t1"),
              HasSubstr("t: row 2, column 2 (a): a[2] is ..."));
  EXPECT_THAT(examples_in(start + "x\t[1,000, 2]\t1"), HasSubstr("row 2, column 2 (a): a comma"));
  EXPECT_THAT(examples_in(start + "x\t[1]\t1,5"),
              HasSubstr("row 2, column 3 (result): cannot read"));
  EXPECT_THAT(examples_in(start + "\t[1]\t1"), HasSubstr("row 2, column 1 (s): the cell is empty"));
  EXPECT_THAT(examples_in(start + "x\t[1]"), HasSubstr("row 2, column 3: the row has 2 cells"));
  EXPECT_THAT(examples_in(start + "\"x\" [1] 1\ny\t[2]\t2"), HasSubstr("row 2, column 2"));
  EXPECT_THAT(examples_in(start + "x [1] 1\ny\t[2]\t2"), HasSubstr("row 2, column 2"));
  EXPECT_THAT(examples_in("s a result\nx [1] 1"), HasSubstr("it has no table"));
  EXPECT_THAT(examples_in("x\t[1]\t1\ny\t[2]\t2"), HasSubstr("needs the columns s, a and result"));
  EXPECT_THAT(examples_in("s\ta\tresult\n"), HasSubstr("no rows"));
  EXPECT_THAT(examples_in("a\tb\tresult\n1\t2\t3\n", "int solution(int x, int a)"),
              HasSubstr("column 1"));
}

}  // namespace
}  // namespace judge::tests
