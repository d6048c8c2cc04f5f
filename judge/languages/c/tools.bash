# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

language_needs+=(gcc:gcc)

lint_c() {
  files '*.c' '*.h' | xargs -0 clang-format-19 --dry-run --Werror
  # That check asks for memcpy_s, which glibc lacks.
  files '*.c' | xargs -0 -I {} clang-tidy-19 --quiet {} \
    --checks=-clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling -- -std=gnu17 -Wall -Wextra
}
