// The words in exports and starters. tests/languages/export_test.cpp builds and runs exports.
#include <gmock/gmock.h>

#include "languages/exporting.hpp"
#include "languages/harness_words.hpp"

namespace judge::tests {
namespace {

class KoreanFiles : public testing::Test {
 protected:
  void SetUp() override { speak_korean(true); }
  void TearDown() override { speak_korean(false); }

  const Signature signature_{{Scalar::int32, 1}, {{"n", {Scalar::int32, 0}}}};
};

bool is_ascii_text(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// javac refuses any other byte under CP949, and MSVC may take a line's end for half of a letter.
void expect_fit_for_any_encoding(const std::string& text, const Language& language) {
  for (const auto line : split(text, '\n')) {
    if (is_ascii_text(line)) continue;
    EXPECT_NE(language.name, "Java") << line;
    EXPECT_TRUE(trim(line).starts_with(language.source.syntax.line_comment)) << line;
    EXPECT_TRUE(line.ends_with('.')) << line;
  }
}

TEST_F(KoreanFiles, HaveKoreanCommentsWhereAnyEncodingAllows) {
  for (const auto& language : languages()) {
    SCOPED_TRACE(language.name);
    const auto starter = language.source.starter(signature_).shown();
    const auto exported = export_program({.language = &language,
                                          .file = language.file_named("a"),
                                          .text = starter,
                                          .signature = signature_,
                                          .cases = {"a\t[1]\t[]\treport"}})
                              .text;
    expect_fit_for_any_encoding(exported, language);
    EXPECT_EQ(contains(exported, "위의 풀이를"), language.name != "Java");
    EXPECT_THAT(exported, testing::Not(testing::ContainsRegex("@[A-Z_]+[@|]|judge:[a-z]|FAILED")));
  }
}

TEST_F(KoreanFiles, KeepTheOrderOfArgumentsOnWhichHarnessesRely) {
  const LiteralStyle as_it_is{
      "", [](char32_t letter) { return encode_utf8(static_cast<std::int32_t>(letter)); }};
  EXPECT_EQ(
      with_words("// ours\n/**\n * ours\n */\nf(\"@TALLY|4|9@\", name + \"@RIGHT|@\");  // ours\n",
                 {}, as_it_is),
      "f(\"4개 통과(전체 9개).\", name + \": 정답\");\n");
}

}  // namespace
}  // namespace judge::tests
