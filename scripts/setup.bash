# Shared by the other scripts: installs what is missing, and builds. All output goes to stderr.
# shellcheck shell=bash

# Source this by its real path: resolving it here would start one more process for each verdict.
root=${BASH_SOURCE[0]%/scripts/setup.bash}
root=${root:-/}

# Each need is PACKAGE:PROOF. The proof is a program on the PATH, or a header.
judge_needs=(g++:g++ binutils:addr2line cmake:cmake ninja-build:ninja pkgconf:pkg-config
  gettext:msgfmt libcli11-dev:CLI/CLI.hpp libfmt-dev:fmt/core.h libgumbo-dev:gumbo.h
  libpugixml-dev:pugixml.hpp libseccomp-dev:seccomp.h libutf8proc-dev:utf8proc.h
  libxxhash-dev:xxhash.h nlohmann-json3-dev:nlohmann/json.hpp)
# shellcheck disable=SC2034 # Used by the scripts that source this one.
test_needs=(libgtest-dev:gtest/gtest.h libgmock-dev:gmock/gmock.h git:git dpkg-dev:dpkg-shlibdeps
  file:file util-linux:unshare mount:mount)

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

install_missing() {
  local need missing=()
  for need; do
    is_present "${need#*:}" || missing+=("${need%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  if ! is_present apt-get || ! is_present "${as_root[0]:-env}"; then
    echo "These Debian packages, or your system's equivalents, are missing: ${missing[*]}"
    echo "Install them, and run this again."
    exit 2
  fi
  echo "Installing: ${missing[*]}"
  # One unreachable source should not stop an install that does not need it.
  apt_get update || true
  apt_get install -y --no-install-recommends -o Dpkg::Use-Pty=0 "${missing[@]}" >/dev/null || exit 2
} >&2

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
  newest=$(apt-cache pkgnames clang- | sed -n 's/^clang-\([0-9]*\)$/\1/p' | sort -n | tail -1)
  [[ -n $newest ]] || return 0
  local needs=("clang-$newest:clang++-$newest") sanitizers=libclang-rt-$newest-dev
  [[ -z $(apt-cache pkgnames "$sanitizers") ]] || needs+=("$sanitizers:/usr/lib/llvm-$newest/lib/clang/*/lib")
  (install_missing "${needs[@]}") || echo "clang was not installed, so solutions are built with gcc, unlike on the site."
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

# build FOLDER TARGETS [CMAKE_FLAG...]
build() {
  local folder=$root/$1 targets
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
  local stamp=$root/build/.judge-built
  [[ -x $root/build/bin/judge && -e $stamp && $(<"$stamp") == "$root" &&
    -z $(find "$root/judge" "$root/CMakeLists.txt" -name tests -prune -o -newer "$stamp" -print -quit) ]]
}

build_judge() {
  judge_is_current && return
  install_missing "${judge_needs[@]}"
  install_clang
  echo "Building the judge." >&2
  mkdir -p "$root/build" || exit 2
  # Dated before the build, so that an edit during it is not missed.
  echo "$root" >"$root/build/.judge-building-$$"
  build build judge
  mv "$root/build/.judge-building-$$" "$root/build/.judge-built"
}
