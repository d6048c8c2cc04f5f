#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Install = Workspace;

// It installs what is committed.
TEST_F(Install, FromAGitUrlWorksWithoutTheCheckoutAndWithoutRoot) {
  if (!std::filesystem::exists(source_root / ".git")) GTEST_SKIP() << "this is not a git checkout";
  environment["SOURCE"] = source_root;
  const auto installed = shell(R"(
    git -c safe.directory='*' clone -q "file://$SOURCE" checkout
    cmake -S checkout -B checkout/build -G Ninja -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON
    cmake --build checkout/build
    cmake --install checkout/build --prefix "$PWD/prefix"
    (cd checkout/build && cpack)
    dpkg-deb --extract checkout/build/judge_*.deb deb
    dpkg-deb --field checkout/build/judge_*.deb Depends
    rm -rf checkout)");
  ASSERT_EQ(installed.exit, 0) << installed.err;
  EXPECT_THAT(installed.out, HasSubstr("libseccomp2"));

  write("use.sh", R"(
    export PATH=$1/bin:/usr/bin:/bin HOME=$PWD TMPDIR=$PWD XDG_CACHE_HOME=
    judge --version
    judge run
    judge run "$1/share/judge/archery/solution/mistakes/greedy.cpp" || echo "exit $?"
    judge case gen || echo "exit $?"
    judge copy archery && cd archery && judge case add 1 '[0,0,0,0,1,0,0,0,0,0,0]'
    source "$1/share/bash-completion/completions/judge"
    COMP_WORDS=(judge case g) COMP_CWORD=2; _judge; echo "completes ${COMPREPLY[*]}"
    COMP_WORDS=(judge run a.cpp --wa) COMP_CWORD=3; _judge; echo "completes ${COMPREPLY[*]}")");
  const std::string as_user =
      geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups " : "";
  for (const std::string prefix : {"prefix", "deb/usr"}) {
    environment["PREFIX"] = path(prefix);
    const auto words = shell("chmod a+rx ..; rm -rf home; mkdir -m 777 home; cd home; " + as_user +
                             "bash ../use.sh \"$PREFIX\"")
                           .words();
    EXPECT_THAT(words, testing::ContainsRegex(
                           "judge 1.*AC \\(accepted.*WA \\(wrong.*exit 1 exit 2.*Stored "
                           "custom.*completes gen completes --watch.*`judge copy archery`"));
  }
}

TEST_F(Install, WithoutAptTheScriptNamesWhatIsMissing) {
  environment["SOURCE"] = source_root;
  const auto outcome = shell(
      "cp -r \"$SOURCE/scripts\" .; mkdir tools; for tool in bash dirname readlink env; do ln -s "
      "$(command -v $tool) tools; done; PATH=$PWD/tools scripts/judge run");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("missing: g++ binutils cmake"));
}

}  // namespace
}  // namespace judge::tests
