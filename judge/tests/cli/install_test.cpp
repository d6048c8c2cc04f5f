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
    JUDGE_LANG=ko judge run "$1/share/judge/archery/solution/mistakes/greedy.cpp" | grep -o 기댓값
    judge problems 92341
    judge case gen || echo "exit $?"
    judge copy archery && cd archery && judge case add 1 '[0,0,0,0,1,0,0,0,0,0,0]'
    source "$1/share/bash-completion/completions/judge"
    COMP_WORDS=(judge case g) COMP_CWORD=2; _judge; echo "completes ${COMPREPLY[*]}"
    COMP_WORDS=(judge run a.cpp --wa) COMP_CWORD=3; _judge; echo "completes ${COMPREPLY[*]}")");
  // An empty folder hides the checkout, in a namespace that ends with the command.
  std::string without_checkout =
      geteuid() == 0 ? "unshare --mount sh -c 'mount -t tmpfs none \"$SOURCE\" && exec setpriv "
                       "--reuid=65534 --regid=65534 --clear-groups \"$@\"' - "
                     : "unshare --map-root-user --mount sh -c 'mount -t tmpfs none \"$SOURCE\" && "
                       "exec \"$@\"' - ";
  if (!can_mount()) without_checkout = "";
  for (const std::string prefix : {"prefix", "deb/usr"}) {
    environment["PREFIX"] = path(prefix);
    const auto words = shell("chmod a+rx ..; rm -rf home; mkdir -m 777 home; cd home; " +
                             without_checkout + "bash ../use.sh \"$PREFIX\"")
                           .words();
    EXPECT_THAT(
        words,
        testing::ContainsRegex(
            "judge 1.*AC \\(accepted.*WA \\(wrong.*exit 1 기댓값.*주차 요금 계산.*exit 2.*Stored "
            "custom.*completes gen completes --watch.*`judge copy archery`"));
  }
}

/// scripts/judge on a system without apt, and without the judge's needs.
class InstallWithoutApt : public Workspace {
 protected:
  void SetUp() override {
    environment["SOURCE"] = source_root;
    shell(R"(
      mkdir -p tools judge/text; cp -r "$SOURCE/scripts" .; cp "$SOURCE/judge/text/ko.po" judge/text
      for tool in bash dirname readlink env grep sed; do ln -s $(command -v $tool) tools; done)");
  }

  [[nodiscard]] std::string said(const std::string& variables = "") const {
    const auto outcome = shell("env " + variables + " PATH=\"$PWD/tools\" scripts/judge run");
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_EQ(outcome.out, "");
    return outcome.err;
  }
};

TEST_F(InstallWithoutApt, NamesWhatIsMissing) {
  EXPECT_THAT(said(), HasSubstr("missing: g++ binutils cmake"));
  shell("ln -s /bin/false tools/pacman");
  EXPECT_THAT(said(), HasSubstr(" pacman -S --needed gcc binutils cmake ninja pkgconf gettext"));
  shell("mv tools/pacman tools/dnf");
  EXPECT_THAT(said(), HasSubstr(" dnf install gcc-c++ binutils cmake ninja-build "
                                "pkgconf-pkg-config gettext clang compiler-rt"));
}

TEST_F(InstallWithoutApt, HasAnotherNameForEachLibrary) {
  shell("ln -s /bin/false tools/dnf");
  const auto names = shell(R"(source "$PWD/scripts/setup.bash"; PATH=$PWD/tools
    name_missing "${judge_needs[@]%%:*}" "${test_needs[@]%%:*}")");
  EXPECT_THAT(names.out, HasSubstr(" fmt-devel "));
  EXPECT_THAT(names.out, Not(testing::ContainsRegex(" (lib|nlohmann)[^ ]*-dev ")));
}

TEST_F(InstallWithoutApt, SpeaksTheUsersLanguage) {
  for (const auto* korean : {"JUDGE_LANG=ko", "LANG=ko_KR.UTF-8", "LC_MESSAGES=ko_KR LANG=en_US",
                             "LANGUAGE=ja:ko:en LANG=en_US.UTF-8"}) {
    EXPECT_THAT(said(korean), HasSubstr("없습니다: g++ binutils")) << korean;
  }
  for (const auto* english : {"JUDGE_LANG=en LANG=ko_KR.UTF-8", "LC_ALL=C LANG=ko_KR.UTF-8",
                              "LANGUAGE=ko LANG=C", "LANG=kok_IN"}) {
    EXPECT_THAT(said(english), HasSubstr("missing: g++ binutils")) << english;
  }
}

}  // namespace
}  // namespace judge::tests
