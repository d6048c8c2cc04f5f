# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

language_needs+=(clangd-19:clangd-19 gdb:gdb)
lint_needs+=(clang-format-19:clang-format-19 clang-tidy-19:clang-tidy-19)

lint_cpp() {
  files '*.cpp' '*.hpp' | xargs -0 clang-format-19 --dry-run --Werror
  scripts/tidy
}
