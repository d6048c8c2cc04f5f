#include <pugixml.hpp>

#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Compare = Workspace;

TEST_F(Compare, HoldsEveryShippedSolutionToItsVerdict) {
  const auto result = report({"compare", "--junit", "all.xml"});
  EXPECT_EQ(result["ok"], true);
  EXPECT_GE(result["solutions"].size(), 24U);
  for (const auto& solution : result["solutions"]) {
    const std::string file = solution["file"];
    EXPECT_EQ(solution["expected_verdict"] != "AC", contains(file, "/mistakes/")) << file;
    EXPECT_EQ(solution["verdict"], can_judge(file) ? solution["expected_verdict"] : "SKIP") << file;
  }
  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_file(path("all.xml").c_str()));
  EXPECT_EQ(junit.select_nodes("//testcase").size(), result["solutions"].size());
}

TEST_F(Compare, FailsOnAnySurpriseAndSweepsOnRequest) {
  make_counting_problem(100);
  write("solution/solution.cpp", "int solution(int n) { return n; }");
  write("solution/드문 실수.cpp", "int solution(int n) { return n % 50; } // judge-expect: WA");
  const auto plain = judge({"compare"});
  EXPECT_EQ(plain.exit, 1);
  EXPECT_THAT(plain.words(), HasSubstr("드문 실수.cpp got AC, not WA"));
  const auto swept = judge({"compare", "--verify"});
  EXPECT_EQ(swept.exit, 0);
  EXPECT_THAT(swept.words(), testing::AllOf(HasSubstr("smallest: n = 50"),
                                            HasSubstr("verified on all 100 inputs")));
  EXPECT_EQ(judge({"compare", "--verify", "--restart", "--budget", "0.000001"}).exit, 3);
  write("solution/typo.cpp", "\n// judge-expect: WRONG");
  EXPECT_THAT(judge({"compare"}).err, HasSubstr("typo.cpp:2: follow judge-expect"));
}

TEST_F(Compare, PageWorksInChromiumLightDarkAndNarrow) {
  if (!is_installed("chromium")) GTEST_SKIP() << "chromium is not installed";
  write("<img src=x onerror=alert(1)>.cpp", text_of("solution/mistakes/visiting_order.cpp"));
  ASSERT_EQ(
      judge({"compare", ".", source_root / "cases/reference.cpp", "--html", "page.html"}).exit, 0);
  write("probe.html", R"(<iframe src="page.html" width="360"></iframe><script>
    onload = () => {
      const page = frames[0].document, count = (what) => page.querySelectorAll(what).length;
      const links = [...page.querySelectorAll("a")];
      document.body.textContent = ["images", count("img"), "bars", count(".bar"),
        "boards", links.length > 0 && links.every((a) => page.querySelector(a.hash + " .board .marked")),
        "fits", page.documentElement.scrollWidth <= 360, getComputedStyle(page.body).backgroundColor].join(" ");
    };</script>)");
  const std::string browse =
      "HOME=$PWD chromium --headless --no-sandbox --disable-background-networking "
      "--allow-file-access-from-files --dump-dom probe.html ";
  EXPECT_THAT(shell(browse).out,
              HasSubstr("images 0 bars 2 boards true fits true rgb(255, 255, 255)"));
  EXPECT_THAT(shell(browse + "--blink-settings=preferredColorScheme=0").out,
              HasSubstr("rgb(18, 22, 27)"));
}

}  // namespace
}  // namespace judge::tests
