# shellcheck shell=bash disable=SC2154 # common.sh sets $top
# Builds the libraries for Windows or the browser from Debian's source packages, in
# build-libraries. It is sourced after common.sh.

sources=$top/build-libraries/sources

# unpack_sources PACKAGE...: fetches those that are missing, each into a folder of its name, with
# Debian's patches. apt keeps lists of its own for this, so the system's stay as they are.
unpack_sources() (
    mkdir -p "$sources/lists/partial"
    cd "$sources" || exit
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
    updated=false
    for package in "$@"; do
        [ ! -d "$package" ] || continue
        if ! $updated; then
            # shellcheck disable=SC1091,SC2016 # the file is the system's, and the fields are apt's
            apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
                "Codename: $(source /etc/os-release && echo "$VERSION_CODENAME")" |
                sort -u >sources.list
            "${apt[@]}" update
            updated=true
        fi
        rm -rf unpacking "$package"_*
        # Mirrors have been seen to lack Debian's part of these two, so only their authors' is used.
        if [[ $package == @(qrencode|wslay) ]]; then
            "${apt[@]}" source --download-only --tar-only "$package"
            tar -xf "$package"_*.orig.tar.* --one-top-level=unpacking --strip-components=1
        else
            "${apt[@]}" source --download-only "$package"
            dpkg-source -q --no-check --no-copy -x "$package"_*.dsc unpacking
        fi
        mv unpacking "$package"
    done
)

# cross_configure PLATFORM FOLDER [CMAKE_OPTION...]: builds the platform's libraries, and configures
# Tri with them.
cross_configure() {
    local work=$top/build-libraries/$1
    local options=("-DCMAKE_TOOLCHAIN_FILE=$top/scripts/cross/$1.cmake" "-DTRI_LIBRARIES=$work/usr"
        -G Ninja -Wno-dev --no-warn-unused-cli)
    cmake -S "$top/scripts/cross" -B "$work" --log-level=WARNING "${options[@]}" "-DSOURCES=$sources"
    cmake --build "$work" --parallel "$jobs" --target install -- --quiet -k 0
    configure "$2" "${options[@]}" "${@:3}"
}

cross_packages=('cmake>=3.19' ninja-build pkg-config dpkg-dev patch xz-utils bzip2 gettext
    libcglm-dev fonts-dejavu-core 'fonts-inter>=4~' fonts-jetbrains-mono
    fonts-material-design-icons-iconfont)
windows_packages=("${cross_packages[@]}" g++-mingw-w64-x86-64-posix nsis)
web_packages=("${cross_packages[@]}" emscripten libharfbuzz-bin)
common_sources=(libsdl2 libsdl2-ttf freetype harfbuzz fribidi libpng1.6 zlib mbedtls mosquitto qrencode)
export windows_packages web_packages common_sources
