# What the tests and the linters need of this language. Sourced by scripts/setup.bash.
# shellcheck shell=bash

# Debian 12's is Kotlin 1.3.
conda_needs+=(kotlin:kotlinc)

# Its runner is in Java, and is linted with that.
lint_kotlin() {
  local kotlinc
  if ! kotlinc=$(command -v kotlinc); then
    echo "Kotlin is not installed, so its files were not linted."
    return
  fi
  # conda-forge's script finds the compiler by this variable.
  files 'solution/*.kt' | CONDA_PREFIX=${kotlinc%/bin/*} xargs -0 -n 1 kotlinc \
    -J-XX:TieredStopAtLevel=1 -Werror -Wextra -d build/kotlin
}
