# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

language_needs+=(nodejs:node)
lint_needs+=(eslint:/usr/bin/eslint)

lint_javascript() {
  files '*.js' | NODE_PATH=/usr/share/nodejs xargs -0 /usr/bin/eslint --no-eslintrc \
    --config judge/languages/javascript/eslint.json --format unix
}
