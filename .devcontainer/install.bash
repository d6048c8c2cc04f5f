#!/usr/bin/env bash
# Installs every toolchain that Debian 13 has, and builds the judge.
set -euo pipefail
# shellcheck source=scripts/setup.bash
source "$(dirname "$(dirname "$(readlink -f "$0")")")/scripts/setup.bash"

language_needs=()
load_language_tools
install_missing "${judge_needs[@]}" "${test_needs[@]}" "${language_needs[@]}" swiftlang:swiftc \
  llvm:llvm-symbolizer
build_judge
