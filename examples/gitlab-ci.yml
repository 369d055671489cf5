# For an engine's repository, as .gitlab-ci.yml. Fill in the variables, and adapt the build and the
# engine's path.
perft:
  image: debian:12
  timeout: 20 minutes
  variables:
    LEGWORK_NAME: legwork-0.3.0-linux-x86_64
    LEGWORK_RELEASES: https://HOST/OWNER/legwork/releases/download/v0.3.0
    LEGWORK_SHA256: CHECKSUM  # the archive's, from that release's SHA256SUMS
  cache:
    key: $LEGWORK_NAME
    paths: [.legwork-cache/]
    when: always  # also while the engine is wrong
  before_script:
    - apt-get update -qq
    - apt-get install -qq -y --no-install-recommends build-essential ca-certificates curl
    - make
  script:
    - archive=".legwork-cache/$LEGWORK_NAME.tar.gz"
    - is_sound() { echo "$LEGWORK_SHA256  $archive" | sha256sum --check --strict; }
    - is_sound >/dev/null 2>&1 || curl -fsSL --retry 3 --create-dirs -o "$archive" "$LEGWORK_RELEASES/$LEGWORK_NAME.tar.gz"
    - is_sound
    - tar -xzf "$archive"
    - export PATH="$PWD/$LEGWORK_NAME:$PATH"
    - legwork run --engine ./my-engine --max-nodes 1e7 --threads 0 --time-limit 600 --junit perft.xml --html perft.html
  artifacts:
    when: always
    paths: [perft.html]
    reports:
      junit: perft.xml
