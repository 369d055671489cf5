# For an engine's repository, as .github/workflows/perft.yml. Replace OWNER with the owner of the
# repository that you take legwork from, and adapt the build and the engine's path.
name: Perft

on: [push, pull_request]

permissions:
  contents: read

jobs:
  perft:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - name: Build the engine
        run: make
      - name: Check its move generator
        id: legwork
        uses: OWNER/legwork@v0.3.0
        with:
          engine: ./my-engine
          arguments: --max-nodes 1e7 --threads 0 --time-limit 600
      - name: Keep the JUnit report
        if: ${{ !cancelled() && steps.legwork.outputs.junit }}
        uses: actions/upload-artifact@v7
        with:
          name: perft
          path: ${{ steps.legwork.outputs.junit }}
