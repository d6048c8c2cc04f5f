name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        command:
          - .ci/run
          - scripts/toolchains newest
          - scripts/toolchains oldest
          - scripts/toolchains aarch64
          - scripts/toolchains container
    container:
      # Debian 12 with Swift, which it lacks. The tests mount folders of their own.
      image: swift:6.3-bookworm
      options: --cap-add SYS_ADMIN --security-opt seccomp=unconfined --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash ${{ matrix.command }}
