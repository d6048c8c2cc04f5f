# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

language_needs+=(python3:python3)
lint_needs+=(flake8:/usr/bin/flake8 mypy:/usr/bin/mypy)

lint_python() {
  local folder
  files '*.py' | xargs -0 /usr/bin/flake8 --max-line-length 100
  for folder in judge/languages/python/runner judge/tests/bench solution/alternatives; do
    /usr/bin/mypy --strict --cache-dir build/mypy "$folder"
  done
}
