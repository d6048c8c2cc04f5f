// A Korean user's tools and cache.
#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using KoreanUser = Workspace;

/// The judge reads what its tools print, so they must not follow the user's locale.
TEST_F(KoreanUser, HasToolsThatSpeakEnglish) {
  make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  write("a.cpp", "int solution(int n) { return n; }");
  write("spy", "#!/bin/sh\necho \"a.cpp: LC_ALL=$LC_ALL, LANGUAGE=$LANGUAGE.\"\nexit 1\n");
  std::filesystem::permissions(path("spy"), std::filesystem::perms::owner_all);
  for (const auto* name : {"LANG", "LC_ALL", "LC_MESSAGES"}) environment[name] = "ko_KR.UTF-8";
  environment["LANGUAGE"] = "ko";
  const auto outcome = judge({"run", "a.cpp", "--compiler", path("spy")});
  EXPECT_THAT(outcome.out + outcome.err, HasSubstr("LC_ALL=C.UTF-8, LANGUAGE=."));
}

TEST_F(KoreanUser, SeesTheWarningsOfACachedBuildInTheLanguageOfTheDay) {
  make_problem("int solution(int n)", "n\tresult\n0\t0\n");
  write("a.cpp", "int solution(int n) { int concept = n; return concept; }");
  for (const auto* language : {"en", "ko", "en"}) {
    environment["JUDGE_LANG"] = language;
    EXPECT_THAT(
        judge({"run", "a.cpp"}).words(),
        HasSubstr(language == std::string("ko") ? "C++17로 빌드했습니다" : "built as C++17"));
  }
}

}  // namespace
}  // namespace judge::tests
