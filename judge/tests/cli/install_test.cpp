#include "tests/support/workspace.hpp"

namespace judge::tests {
namespace {

using Install = Workspace;

TEST_F(Install, WorksWithoutTheCheckoutAndWithoutRoot) {
  environment["SOURCE"] = source_root;
  environment["BUILD"] = BUILD_ROOT;
  const auto installed = shell(R"(
    cmake -S "$SOURCE" -B plain -G Ninja -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON
    cmake --install "$BUILD" --prefix "$PWD/prefix"
    cpack --config "$BUILD/CPackConfig.cmake" -B package
    dpkg-deb --extract package/judge_*.deb deb
    dpkg-deb --field package/judge_*.deb Depends)");
  ASSERT_EQ(installed.exit, 0) << installed.err;
  EXPECT_THAT(installed.out, HasSubstr("libseccomp2"));

  write("use.sh", R"(
    export PATH=$1/bin:/usr/bin:/bin HOME=$PWD TMPDIR=$PWD XDG_CACHE_HOME=
    judge --version
    judge run
    judge run "$1/share/judge/archery/solution/mistakes/greedy.cpp" || echo "exit $?"
    judge problems 92341
    judge case gen || echo "exit $?"
    judge copy archery && cd archery && judge case add 1 '[0,0,0,0,1,0,0,0,0,0,0]'
    source "$1/share/bash-completion/completions/judge"
    COMP_WORDS=(judge case g) COMP_CWORD=2; _judge; echo "completes ${COMPREPLY[*]}"
    COMP_WORDS=(judge run a.cpp --wa) COMP_CWORD=3; _judge; echo "completes ${COMPREPLY[*]}")");
  // An empty folder hides the checkout, in a namespace that ends with the command.
  const std::string without_checkout =
      geteuid() == 0 ? "unshare --mount sh -c 'mount -t tmpfs none \"$SOURCE\" && exec setpriv "
                       "--reuid=65534 --regid=65534 --clear-groups \"$@\"' - "
                     : "unshare --map-root-user --mount sh -c 'mount -t tmpfs none \"$SOURCE\" && "
                       "exec \"$@\"' - ";
  for (const std::string prefix : {"prefix", "deb/usr"}) {
    environment["PREFIX"] = path(prefix);
    const auto words = shell("chmod a+rx ..; rm -rf home; mkdir -m 777 home; cd home; " +
                             without_checkout + "bash ../use.sh \"$PREFIX\"")
                           .words();
    EXPECT_THAT(words,
                testing::ContainsRegex(
                    "judge 1.*AC \\(accepted.*WA \\(wrong.*exit 1 .*주차 요금 계산.*exit 2.*Stored "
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
