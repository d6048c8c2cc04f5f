// The catalogue, and the commands as a Korean user sees them.
#include <regex>

#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

class InKorean : public Workspace {
 public:
  /// As on a system where that locale was never generated.
  InKorean() {
    environment["LANG"] = "ko_KR.UTF-8";
    write("wrong.cpp", text_of("solution/mistakes/visiting_order.cpp"));
  }

  /// Commands are indented or in backticks, and flags begin with a dash.
  void expect_korean(const std::string& call) const {
    static const std::regex command("`[^`]*`|judge .*|gdb .*");
    static const std::regex sentence("(^| )[A-Za-z]{2,},? [a-z]+ [a-z]{2,}[ .,]");
    const auto outcome = shell("judge " + call);
    const auto text = outcome.out + outcome.err;
    EXPECT_THAT(text, testing::ContainsRegex("[\xEA-\xED]")) << call;
    for (const auto line : split(text, '\n')) {
      EXPECT_FALSE(std::regex_search(std::regex_replace(std::string(line), command, ""), sentence))
          << call << ": " << line;
    }
    for (const auto line : split(outcome.out, '\n')) {
      if (line.starts_with("    judge ")) continue;
      EXPECT_LE(display_width(line), 80U) << call << ": " << line;
    }
  }

  Outcome check_catalogue(std::string_view from, std::string_view to) const {
    write("ko.po", replace_all(text_of("judge/text/ko.po"), from, to));
    return shell(shell_word((source_root / "scripts/catalogue").string()) + " --check ko.po");
  }
};

TEST_F(InKorean, TheCatalogueIsWhole) {
  const auto outcome = check_catalogue("\r", "");
  EXPECT_EQ(outcome.exit, 0) << outcome.err << "scripts/catalogue updates judge/text/ko.po.";
}

TEST_F(InKorean, TheCataloguesCheckFindsAMissingOrMismatchedTranslation) {
  EXPECT_THAT(check_catalogue("\"설명: {note}\"", "\"\"").err, HasSubstr("untranslated"));
  const auto mismatched = check_catalogue("\"설명: {note}\"", "\"설명: {other}\"");
  EXPECT_NE(mismatched.exit, 0);
  EXPECT_THAT(mismatched.err, HasSubstr("format specification"));
  EXPECT_NE(check_catalogue("The only number is 0.", "Another note.").exit, 0);
}

TEST_F(InKorean, EveryHelpIsKoreanAndFits) {
  for (const std::string command :
       {"",         "run",         "verify",     "compare",   "explain",       "case",
        "case add", "case gen",    "case check", "case list", "case strength", "case rm",
        "case mv",  "try",         "growth",     "start",     "new",           "copy",
        "cache",    "cache clear", "export",     "problems"})
    expect_korean(command + " --help");
}

TEST_F(InKorean, NoCommandSaysAnEnglishSentence) {
  const std::string input = " 5 '[2,1,1,1,0,0,0,0,0,0,0]'";
  for (const std::string& call : Words{"run wrong.cpp",
                                       "verify wrong.cpp",
                                       "try wrong.cpp" + input,
                                       "explain" + input,
                                       "explain 5 '[1]'",
                                       "compare wrong.cpp",
                                       "growth wrong.cpp --budget 1",
                                       "export wrong.cpp --output debug.cpp",
                                       "problems 주차",
                                       "start mine.py",
                                       "run mine.py",
                                       "copy own",
                                       "case add --problem own" + input,
                                       "case gen --problem own --count 2",
                                       "case check --problem own",
                                       "case list --problem own",
                                       "case rm none --problem own",
                                       "run --jobs",
                                       "nothing",
                                       "run none.cpp"})
    expect_korean(call);
}

TEST_F(InKorean, OneCallGivesEnglishToProgramsAndKoreanToPeople) {
  const auto json = report({"run", "wrong.cpp", "--junit", "a.xml", "--html", "a.html"}).dump();
  for (const auto& text : {json, read("a.xml")}) {
    EXPECT_THAT(text, HasSubstr("Same margin, so the lowest ring decides"));
    EXPECT_THAT(text, Not(HasSubstr("니다")));
  }
  EXPECT_THAT(read("a.html"), HasSubstr(R"(<html lang="ko">)"));
  EXPECT_THAT(read("a.html"), HasSubstr("라이언"));
  EXPECT_THAT(read("a.html"), Not(HasSubstr("Ryan")));
  EXPECT_THAT(judge({"run", "none.cpp", "--json"}).out, Not(HasSubstr("니다")));
}

}  // namespace
}  // namespace judge::tests
