# Shared by the other scripts: installs what is missing, and builds. All output goes to stderr.
# shellcheck shell=bash

# Source this by its real path: resolving it here would start one more process for each verdict.
root=${BASH_SOURCE[0]%/scripts/setup.bash}
root=${root:-/}
# Stands in for build/ where the checkout's drive cannot hold a build.
spare_folder=${XDG_STATE_HOME:-${HOME:-}/.local/state}/judge$root/build
build_folder=$root/build
[[ ! -d $spare_folder ]] || build_folder=$spare_folder

# Each need is PACKAGE:PROOF. The proof is a program on the PATH, or a header.
judge_needs=(g++:g++ binutils:addr2line cmake:cmake ninja-build:ninja pkgconf:pkg-config
  gettext:msgfmt libcli11-dev:CLI/CLI.hpp libfmt-dev:fmt/core.h libgumbo-dev:gumbo.h
  libpugixml-dev:pugixml.hpp libseccomp-dev:seccomp.h libutf8proc-dev:utf8proc.h
  libxxhash-dev:xxhash.h nlohmann-json3-dev:nlohmann/json.hpp)
# shellcheck disable=SC2034 # Used by the scripts that source this one.
test_needs=(libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h git:git dpkg-dev:dpkg-shlibdeps
  file:file util-linux:unshare mount:mount)

# Each row is Debian's name, Fedora's and Arch's, where they are not all the same.
other_names='g++ gcc-c++ gcc
ninja-build ninja-build ninja
pkgconf pkgconf-pkg-config pkgconf
libcli11-dev cli11-devel cli11
libfmt-dev fmt-devel fmt
libgumbo-dev gumbo-parser-devel gumbo-parser
libpugixml-dev pugixml-devel pugixml
libseccomp-dev libseccomp-devel libseccomp
libutf8proc-dev utf8proc-devel libutf8proc
libxxhash-dev xxhash-devel xxhash
nlohmann-json3-dev json-devel nlohmann-json
libgtest-dev gtest-devel gtest
libgmock-dev gmock-devel gtest
mount util-linux util-linux
dpkg-dev dpkg-dev dpkg'

# By the same rule as the judge.
speaks_korean() {
  local locale=${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} preferred=${LANGUAGE:-}
  [[ $locale != C && $locale != POSIX ]] || preferred=
  local choices=:${JUDGE_LANG:-}:$preferred:$locale:
  [[ ${choices,,} =~ :(ko|en)[^a-z] && ${BASH_REMATCH[1]} == ko ]]
}

# say MESSAGE [TEXT]: prints it in the user's language, with TEXT for its one {placeholder}.
say() {
  local korean=
  if speaks_korean; then
    korean=$(grep -xFA1 "msgid \"$1\"" "$root/judge/text/ko.po" | sed -n 's/^msgstr "\(.*\)"$/\1/p') || true
  fi
  local message=${korean:-$1}
  echo "${message/\{*\}/"${2:-}"}"
}

# Fills language_needs, conda_needs and lint_needs, and defines lint_NAME for each language.
load_language_tools() {
  local file
  for file in "$root"/judge/languages/*/tools.bash; do
    # shellcheck disable=SC1090 # Each is checked by itself.
    source "$file"
  done
}

# The files that match, for xargs -0. Test inputs and the deliberate mistakes are data.
files() {
  git -C "$root" ls-files -z --cached --others --exclude-standard -- "$@" ':!judge/tests/data' \
    ':!solution/mistakes' ':(exclude,glob)judge/languages/*/tests/**' |
    while IFS= read -r -d '' file; do [[ ! -e $root/$file ]] || printf '%s\0' "$file"; done
  [[ $* != *.cpp* ]] || git -C "$root" ls-files -z 'judge/languages/*_test.cpp'
}

is_present() {
  case $1 in
    /*) compgen -G "$1" >/dev/null ;;
    *.h | *.hpp) [[ -e /usr/include/$1 || -e /usr/local/include/$1 ]] ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

as_root=()
((EUID == 0)) || as_root=(sudo)

apt_get() {
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" </dev/null
}

# name_missing PACKAGE...: for a user who has to install them.
name_missing() {
  local command column package names
  if is_present dnf; then
    command='dnf install' column=1
  elif is_present pacman; then
    command='pacman -S --needed' column=2
  else
    say "These Debian packages, or your system's equivalents, are missing: {packages}" "$*"
    say "Install them, and run this again."
    return
  fi
  local -A name_here=()
  while read -ra names; do name_here[${names[0]}]=${names[column]}; done <<<"$other_names"
  for package; do command+=" ${name_here[$package]:-$package}"; done
  is_present clang++ || command+=' clang compiler-rt'
  say "Some packages are missing. Install them with this command, and run this again:"
  echo "  ${as_root[*]/%/ }$command"
}

install_missing() {
  local need missing=()
  for need; do
    is_present "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! is_present apt-get || ! is_present "${as_root[0]:-env}"; then
    name_missing "${missing[@]}"
    exit 2
  fi
  say "Installing: {packages}" "${missing[*]}"
  # One unreachable source should not stop an install that does not need it.
  apt_get update || true
  apt_get install -y --no-install-recommends -o Dpkg::Use-Pty=0 "${missing[@]}" >/dev/null || exit 2
} >&2

# newest_package PATTERN [APT_OPTION...]: of those whose whole name matches, or nothing.
newest_package() {
  apt-cache "${@:2}" pkgnames | sed -En "/^$1\$/p" | sort -V | tail -1
}

# The site builds with clang 17 or later. Without such a one, installs the newest that apt offers,
# with its sanitizers. If that fails, gcc serves.
install_clang() {
  local program newest
  for program in $(compgen -c clang++ | grep -xE 'clang\+\+(-[0-9]+)?'); do
    [[ ! $("$program" -dumpversion) =~ ^(1[7-9]|[2-9][0-9])\. ]] || return 0
  done
  is_present apt-cache || return 0
  # A new system has no package lists before its first update.
  [[ -n $(apt-cache pkgnames clang-) ]] || apt_get update || true
  newest=$(newest_package 'clang-[0-9]+')
  newest=${newest#clang-}
  [[ -n $newest ]] || return 0
  local needs=("clang-$newest:clang++-$newest") sanitizers=libclang-rt-$newest-dev
  [[ -z $(apt-cache pkgnames "$sanitizers") ]] || needs+=("$sanitizers:/usr/lib/llvm-$newest/lib/clang/*/lib")
  (install_missing "${needs[@]}") || say "clang was not installed, so solutions are built with gcc, unlike on the site."
} >&2

# Each need is PACKAGE:PROGRAM. Puts the program on the PATH, from an environment of its own below
# build/ if it is missing. Without micromamba, it stays missing.
install_from_conda_forge() {
  local need prefix
  for need; do
    ! is_present "${need#*:}" || continue
    prefix=${JUDGE_TOOLS:-$root/build/tools}/${need%%:*}
    if [[ ! -x $prefix/bin/${need#*:} ]] && is_present micromamba; then
      micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${need%%:*}" >&2
    fi
    PATH=$PATH:$prefix/bin
    # Its programs may look for their files by this.
    export CONDA_PREFIX=$prefix
  done
}

# CMake and the linker need modes and links, and the lock below needs locks. A Windows drive may
# have none of them.
can_hold_a_build() {
  local probe=$1/.probe-$$ status=0
  mkdir -p "$1" && : >"$probe" && chmod 700 "$probe" && [[ -x $probe ]] && flock "$probe" true &&
    ln -s "$probe" "$probe-link" || status=$?
  rm -f "$probe" "$probe-link"
  return $status
} 2>/dev/null

choose_build_folder() {
  if [[ $build_folder == "$spare_folder" ]] || can_hold_a_build "$build_folder"; then return; fi
  build_folder=$spare_folder
  mkdir -p "$build_folder" || exit 2
  say "This drive cannot hold a build, so it goes here: {folder}" "$build_folder"
} >&2

# build FOLDER TARGETS [CMAKE_FLAG...]: FOLDER is build, or lies below it.
build() {
  choose_build_folder
  local folder=$build_folder${1#build} targets
  read -ra targets <<<"$2"
  shift 2
  mkdir -p "$folder" || exit 2
  (
    flock 9
    # A checkout that was moved or copied must not build the sources at its old place.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || rm -f "$folder/CMakeCache.txt"
    local first_time=()
    [[ -e $folder/CMakeCache.txt || $* == *--preset* ]] || first_time=(-G Ninja -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON)
    cmake -S "$root" -B "$folder" "${first_time[@]}" "$@" >/dev/null &&
      cmake --build "$folder" --parallel "$(nproc)" --target "${targets[@]}"
  ) 9>"$folder/.lock" </dev/null || exit 2
} >&2

# Asking the build system would cost a good part of a whole run.
judge_is_current() {
  local stamp=$build_folder/.judge-built
  [[ -x $build_folder/bin/judge && -e $stamp && $(<"$stamp") == "$root" &&
    -z $(find "$root/judge" "$root/CMakeLists.txt" -name tests -prune -o -newer "$stamp" -print -quit) ]]
}

build_judge() {
  judge_is_current && return
  install_missing "${judge_needs[@]}"
  install_clang
  choose_build_folder
  say "Building the judge." >&2
  # Dated before the build, so that an edit during it is not missed.
  echo "$root" >"$build_folder/.judge-building-$$"
  build build judge
  mv "$build_folder/.judge-building-$$" "$build_folder/.judge-built"
}
