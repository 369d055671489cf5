# For an engine's repository, as .github/workflows/perft.yml. Set the repository variable
# LEGWORK_GIT_URL to where you got legwork, and adapt the last two steps.
name: Perft

on: [push, pull_request]

permissions:
  contents: read

jobs:
  perft:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Build legwork
        env:
          LEGWORK_GIT_URL: ${{ vars.LEGWORK_GIT_URL }}
        run: |
          git clone --depth 1 "$LEGWORK_GIT_URL" "$RUNNER_TEMP/legwork"
          "$RUNNER_TEMP/legwork/ci/quickstart"
          echo "$RUNNER_TEMP/legwork/build" >> "$GITHUB_PATH"
      - name: Build the engine
        run: make
      - name: Check its move generator
        run: |
          legwork run tests/perft.yaml --engine ./my-engine --max-nodes 1e7 --threads 0 \
            --time-limit 600 --markdown "$GITHUB_STEP_SUMMARY"
