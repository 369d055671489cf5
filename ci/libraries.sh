# shellcheck shell=bash disable=SC2154  # common.sh sets the other variables
# Builds legwork's libraries for another target, from Debian's source packages.

compiled=(fmtlib pugixml utf8proc yaml-cpp)
header_only=(libcli11-dev libkainjow-mustache-dev libutfcpp-dev nlohmann-json3-dev)
sources=$(realpath -m "$build_dir/library-sources")

# apt-get for source packages, with lists of its own, so that the system's are left as they are.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$sources/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$sources/lists" -o "Dir::Cache=$sources" -o "APT::Sandbox::User=$(id -un)" "$@"
}

fetch_sources() (
    rm -rf "$sources"
    mkdir -p "$sources/lists/partial"
    cd "$sources" || exit
    # shellcheck disable=SC2016  # apt expands these
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' | sort -u >sources.list
    source_apt update
    source_apt source "${compiled[@]}"
    touch complete
)

# build_libraries FOLDER CMAKE_ARGUMENT...: builds in that folder, and installs into its prefix/.
build_libraries() {
    local library folder=$1 prefix=$1/prefix
    shift
    [[ -e $sources/complete ]] || fetch_sources
    mkdir -p "$prefix"
    dpkg -L "${header_only[@]}" | sed -n 's,^/usr/\(include/.*\|share/cmake/.*\),\1,p' |
        tar -C /usr --no-recursion -cf - -T - | tar -C "$prefix" -xf -
    for library in "${compiled[@]}"; do
        cmake -S "$sources/$library"-*/ -B "$folder/$library" "$@" \
            --fresh --no-warn-unused-cli -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_TESTING=OFF \
            -DBUILD_SHARED_LIBS=OFF -DFMT_DOC=OFF -DFMT_TEST=OFF -DYAML_CPP_BUILD_TESTS=OFF \
            -DYAML_CPP_BUILD_TOOLS=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
        cmake --build "$folder/$library" --parallel "$jobs"
        cmake --install "$folder/$library" --prefix "$prefix"
    done
}

# copy_library_licences FOLDER
copy_library_licences() {
    local name
    mkdir -p "$1"
    for name in "${compiled[@]}"; do cp "$sources/$name"-*/debian/copyright "$1/$name.txt"; done
    for name in "${header_only[@]}"; do cp "/usr/share/doc/$name/copyright" "$1/${name%-dev}.txt"; done
}
