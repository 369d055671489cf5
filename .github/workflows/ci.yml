name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12  # formatting and lint results depend on the tools' versions
    timeout-minutes: 60
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends bzip2 ca-certificates ccache git
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # ci/package clones the checkout
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: .cache/ccache
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: CCACHE_DIR="$PWD/.cache/ccache" .ci/run
        env:
          CMAKE_CXX_COMPILER_LAUNCHER: ccache
          CCACHE_MAXSIZE: 1G
      - name: Summarise the shipped suites
        run: build/legwork run suites --max-nodes 1e6 --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz

  # These take too long to follow .ci/run in one job.
  elsewhere:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        script: [ci/portability, ci/release && ci/check-release]
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ${{ matrix.script }}
