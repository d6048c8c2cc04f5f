#include <gmock/gmock.h>

#include <map>

#include "report/screen.hpp"
#include "text/error.hpp"
#include "text/locale.hpp"

namespace judge::tests {
namespace {

bool is_korean_under(const std::map<std::string, const char*>& variables) {
  return wants_korean(
      [&](const char* name) { return variables.contains(name) ? variables.at(name) : nullptr; });
}

TEST(Locale, JudgeLangWinsOverTheLocale) {
  EXPECT_TRUE(is_korean_under({{"JUDGE_LANG", "ko"}, {"LC_ALL", "C"}}));
  EXPECT_TRUE(is_korean_under({{"JUDGE_LANG", "KO_kr.UTF-8"}}));
  EXPECT_FALSE(is_korean_under({{"JUDGE_LANG", "en"}, {"LANG", "ko_KR.UTF-8"}}));
  EXPECT_TRUE(is_korean_under({{"JUDGE_LANG", ""}, {"LANG", "ko_KR.UTF-8"}}));
  EXPECT_THROW(is_korean_under({{"JUDGE_LANG", "kr"}}), Error);
}

TEST(Locale, TheVariablesCountInGettextsOrder) {
  EXPECT_FALSE(is_korean_under({}));
  EXPECT_FALSE(is_korean_under({{"LANG", "kok_IN"}}));
  EXPECT_TRUE(is_korean_under({{"LC_MESSAGES", "ko_KR"}, {"LANG", "en_US.UTF-8"}}));
  EXPECT_FALSE(is_korean_under({{"LC_ALL", "en_US"}, {"LC_MESSAGES", "ko_KR"}}));
  EXPECT_TRUE(is_korean_under({{"LANGUAGE", "ja:ko:en"}, {"LANG", "en_US.UTF-8"}}));
  EXPECT_FALSE(is_korean_under({{"LANGUAGE", "en:ko"}, {"LANG", "ko_KR.UTF-8"}}));
  EXPECT_FALSE(is_korean_under({{"LANGUAGE", "ko"}, {"LC_ALL", "C"}}));
}

TEST(Messages, KoreanPutsTheArgumentsInItsOwnOrder) {
  const auto message = say("{checked} of {total} inputs", 3, "1,000");
  EXPECT_EQ(message.english(), "3 of 1,000 inputs");
  EXPECT_EQ(message.korean(), "입력 1,000개 중 3개");
}

TEST(Messages, OnlyEnglishHasASingular) {
  const auto cases = [](int count) { return say_n(count, "{count} case", "{count} cases"); };
  EXPECT_EQ(cases(1).english(), "1 case");
  EXPECT_EQ(cases(0).english(), "0 cases");
  EXPECT_EQ(cases(1).korean(), "케이스 1개");
  EXPECT_EQ(say("Note: {note}", cases(1200)).korean(), "설명: 케이스 1,200개");
}

TEST(Messages, AUsersTextIsNeverAPattern) {
  EXPECT_EQ(say("Note: {note}", "{note} {{ name").korean(), "설명: {note} {{ name");
  EXPECT_EQ(say("Note: {note}", "name").korean(), "설명: name");
  EXPECT_EQ(translated("My own {note}.").korean(), "My own {note}.");
  EXPECT_EQ(translated("").korean(), "");
}

TEST(Messages, APatternFromRulesMayBeMalformed) {
  const std::array<Message, 1> one{"1"};
  EXPECT_EQ(patterns::fill("{{{a}}} {b} } {", one).english(), "{1} {b} } {");
}

TEST(Messages, HangulTakesTwoColumnsInTablesAndParagraphs) {
  const report::Screen screen{.width = 10, .korean = true};
  EXPECT_EQ(screen.table({{{say("name")}, {"1"}}, {{"abc"}, {"22"}}}, "lr"),
            "이름   1\nabc   22\n");
  EXPECT_EQ(screen.paragraph("가나 다라 마"), "가나 다라\n마\n");
}

}  // namespace
}  // namespace judge::tests
