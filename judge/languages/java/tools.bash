# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

language_needs+=(default-jdk-headless:javac)
lint_needs+=(checkstyle:checkstyle)

lint_java() {
  files '*.java' | xargs -0 checkstyle -c judge/languages/java/checkstyle.xml
  files '*.java' | xargs -0 javac -Xlint:all -Werror -d build/java
}
