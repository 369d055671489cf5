name: legwork
description: Check a chess-variant engine's move generator, with a job summary, annotations and JUnit.
branding: {icon: check-square, color: green}

inputs:
  engine:
    description: The engine's path, a command with arguments, or an engine file (.yaml).
    required: true
  suites:
    description: Suite files or folders, one on each line. Without any, legwork's default run is made.
  strict:
    description: Whether a remark fails the step, as with `legwork run --strict`. It is true or false.
    default: false
  arguments:
    description: More options for `legwork run`. Quotes group words; no shell reads them.
  junit:
    description: Where to write the JUnit report. It ends in .xml.
    default: legwork-junit.xml
  working-directory:
    description: Where legwork runs. The paths in engine, suites, arguments and junit start here.
    default: .
  version:
    description: The release of legwork to use. The default is the action's own version.
  releases:
    description: >-
      The URL or folder that holds that release's archives and SHA256SUMS. The default is the
      release in the action's repository.
  sha256:
    description: The checksum that this runner's archive must have, in place of SHA256SUMS.

outputs:
  junit:
    description: The absolute path of the JUnit report.
    value: ${{ steps.run.outputs.junit }}
  program:
    description: The absolute path of legwork, which is also on the PATH of later steps.
    value: ${{ steps.install.outputs.program }}

# Inputs go through env, since an expression inside run would be read as code.
runs:
  using: composite
  steps:
    # github.action_repository is empty inside run, and unreliable after a nested action.
    - id: choose
      name: Choose the archive
      shell: bash
      env:
        LEGWORK_INPUT_VERSION: ${{ inputs.version }}
        LEGWORK_INPUT_RELEASES: ${{ inputs.releases }}
        LEGWORK_INPUT_SHA256: ${{ inputs.sha256 }}
        LEGWORK_STEP_SERVER: ${{ github.server_url }}
        LEGWORK_STEP_REPOSITORY: ${{ github.action_repository }}
      run: exec "$BASH" "$GITHUB_ACTION_PATH/action/step" choose

    # Plain actions/cache saves only when the job succeeds, and so never while the engine is wrong.
    - id: restore
      name: Restore the archive
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.choose.outputs.cache }}
        key: ${{ steps.choose.outputs.key }}
        restore-keys: ${{ steps.choose.outputs.key }}

    - id: install
      name: Check and unpack the archive
      shell: bash
      env:
        LEGWORK_STEP_ARCHIVE: ${{ steps.choose.outputs.archive }}
        LEGWORK_STEP_SOURCE: ${{ steps.choose.outputs.source }}
        LEGWORK_STEP_SHA256: ${{ steps.choose.outputs.sha256 }}
        LEGWORK_STEP_CACHE: ${{ steps.choose.outputs.cache }}
      run: exec "$BASH" "$GITHUB_ACTION_PATH/action/step" install

    # An entry cannot be changed, so a damaged one is superseded by a newer one with its prefix.
    - id: save
      name: Save the archive
      if: steps.install.outputs.fetched == 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.choose.outputs.cache }}
        key: ${{ steps.choose.outputs.key }}-${{ github.run_id }}-${{ github.run_attempt }}

    - id: run
      name: Run legwork
      shell: bash
      env:
        LEGWORK_INPUT_ENGINE: ${{ inputs.engine }}
        LEGWORK_INPUT_SUITES: ${{ inputs.suites }}
        LEGWORK_INPUT_STRICT: ${{ inputs.strict }}
        LEGWORK_INPUT_ARGUMENTS: ${{ inputs.arguments }}
        LEGWORK_INPUT_JUNIT: ${{ inputs.junit }}
        LEGWORK_INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        LEGWORK_STEP_PROGRAM: ${{ steps.install.outputs.program }}
      run: exec "$BASH" "$GITHUB_ACTION_PATH/action/step" run
