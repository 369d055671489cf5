# shellcheck shell=bash disable=SC2034  # the scripts that source this use the lists
# The Debian and Ubuntu packages that each job needs, and a way to get those that are missing.

build_packages=(g++ cmake ninja-build libcli11-dev libfmt-dev libkainjow-mustache-dev
    libpugixml-dev libutf8proc-dev libutfcpp-dev libyaml-cpp-dev nlohmann-json3-dev)
test_packages=(libbenchmark-dev libgmock-dev libgtest-dev python3-jsonschema
    ethereal-chess fairy-stockfish fairymax glaurung hoichess phalanx sjaakii sjeng stockfish toga2
    libopenmpi-dev openmpi-bin curl git git-lfs make unzip valgrind zip)
lint_packages=(clang-format clang-tidy git shellcheck flake8 mypy g++-mingw-w64-x86-64-posix)
# For the adapters. These are often installed by other means, and Debian's would then be in the way.
command -v node >/dev/null || test_packages+=(nodejs)
command -v rustc >/dev/null || test_packages+=(rustc)
command -v npm >/dev/null || lint_packages+=(npm)
command -v clippy-driver >/dev/null || lint_packages+=(rust-clippy)
command -v rustfmt >/dev/null || lint_packages+=(rustfmt)
clang_packages=(clang libclang-rt-dev lld llvm)
release_packages=(dpkg-dev g++-aarch64-linux-gnu g++-mingw-w64-x86-64-posix zip)
emulator_packages=(qemu-user unzip wine wine64)
web_packages=(chromium dpkg-dev)
packaging_packages=(dpkg-dev file git groff-base)

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you."
        echo "If a step fails, install your system's equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing the missing packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}"
}
