# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

lint_swift() {
  # Debian 12 has no Swift, so the machine must bring it.
  if is_present swift-format; then
    files '*.swift' | xargs -0 swift-format lint --strict
  else
    echo "Swift is not installed, so its files were not linted."
  fi
}
