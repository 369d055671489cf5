# shellcheck shell=bash disable=SC2034  # the scripts that source this use the variables
# What the scripts in this folder share. LEGWORK_BUILD_DIR moves the build out of build/.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source ci/packages.sh

build_dir=${LEGWORK_BUILD_DIR:-build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# configure FOLDER [CMAKE_ARGUMENT...]
# Configures a unity build, in which 24 sources share one compilation and so parse their headers once.
# More would be quicker from cold, and slower after an edit.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then generator=(-G Ninja); fi
    cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING \
        -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=24 "$@"
}

# An argument for `configure` that makes each library one unit, for a folder that is built only once.
whole_libraries=-DCMAKE_UNITY_BUILD_BATCH_SIZE=0

# build_program [TARGET...]: builds legwork, and any other targets.
build_program() {
    # The tests need more packages, so they are built only where ci/test has already turned them on.
    if [[ -e $build_dir/CMakeCache.txt ]]; then
        configure "$build_dir"
    else
        configure "$build_dir" -DLEGWORK_TESTS=OFF
    fi
    cmake --build "$build_dir" --parallel "$jobs" --target legwork "$@"
}

build_and_test() {
    cmake --build "$1" --parallel "$jobs"
    # One more job than there are processors, since many tests wait for an engine.
    ctest --test-dir "$1" --parallel $((jobs + 1)) --output-on-failure --no-tests=error --timeout 600
}
