#!/usr/bin/env bash
# aarch64.bash BUILD_FOLDER: judges with a judge built for arm64. scripts/toolchains starts this in
# a user namespace, which from Linux 6.7 has its own table of interpreters.
set -euo pipefail
folder=$(realpath "$1")
export XDG_CACHE_HOME=$folder/cache

mkdir -p "$folder/interpreters"
if ! mount -t binfmt_misc none "$folder/interpreters"; then
  echo "The judge was built for arm64. Running it needs Linux 6.7 or later, with binfmt_misc." >&2
  exit 2
fi
# An ELF file's machine is at byte 18.
printf ':arm64:M:18:\\xb7\\x00::%s:' "$(command -v qemu-aarch64)" >"$folder/interpreters/register"

# As on an arm64 machine, the default compiler builds the reference and the rules too. The judge gets
# no other PATH, or it would find the system's clang.
mkdir -p "$folder/path"
for tool in g++ objcopy; do ln -sf "$(command -v aarch64-linux-gnu-$tool)" "$folder/path/$tool"; done

# expect VERDICT FILE
expect() {
  local report
  report=$(PATH=$folder/path "$folder/bin/judge" run "$2") || true
  echo "$report"
  grep -q "^$1 (" <<<"$report" || {
    echo "$2 should be $1." >&2
    exit 1
  }
}

expect AC solution/solution.cpp
expect WA solution/mistakes/greedy.cpp
# The site's char is signed, and arm64's is not.
cat solution/solution.cpp - >"$folder/signed.cpp" <<<'static_assert(char(-1) < 0);'
expect AC "$folder/signed.cpp"
cat solution/solution.cpp - >"$folder/throws.cpp" <<<'int one = [] { try { throw 1; } catch (int n) { return n; } }();'
expect AC "$folder/throws.cpp"
