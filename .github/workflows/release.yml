name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Install git
        run: |
          apt-get update -qq
          apt-get install -qq -y --no-install-recommends bzip2 ca-certificates git
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The action looks for its archives under the tag that its version names.
      - name: Check the tag
        run: |
          version=$(action/step version)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but CMakeLists.txt has the version $version."
            exit 1
          fi
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: ci/release
      - run: ci/check-release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          if-no-files-found: error
          path: |
            build/release/legwork-*.tar.gz
            build/release/legwork-*.zip
            build/release/SHA256SUMS

  # A job of its own, so that nothing which the build downloads runs with the right to write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}  # there is no checkout to tell gh
        run: |
          sha256sum --check --strict SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes \
            --title "legwork ${GITHUB_REF_NAME#v}" legwork-* SHA256SUMS
