# Builds Qt and the other libraries for the browser and for Windows, once, into a cache outside the checkout.
# Read by ./dev, which calls use_kit.

cache=${STONESTEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stonestep-kits}
qt_version=6.8.2
qt_sources_release=trixie # The Debian release that has this Qt.

# once FOLDER COMMAND...: runs the command to make the folder, unless an earlier run finished it.
once() {
    [[ ! -e $1/.finished ]] || return 0
    rm -rf "$1"
    "${@:2}"
    touch "$1/.finished"
}

conda_environment() {
    command -v micromamba >/dev/null || { echo "This needs micromamba: see docs/installing.md." >&2; return 1; }
    once "$1" micromamba create --quiet --yes --root-prefix "$cache/conda" --override-channels -c conda-forge -p "$@"
}

# Uses lists of its own, so that the system's stay as they are.
fetch_sources() (
    mkdir -p "$cache"/sources/apt/{lists/partial,parts,cache}
    cd "$cache/sources"
    local mirror package
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u | head -n 1)
    [[ -n $mirror ]] || { echo "Qt's source comes from Debian, and apt knows no Debian mirror." >&2; return 1; }
    echo "deb-src $mirror $qt_sources_release main" >apt/sources.list
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/apt/sources.list" -o "Dir::Etc::sourceparts=$PWD/apt/parts"
        -o "Dir::State::lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    for package in qt6-base qt6-svg cgif libisal tomlplusplus; do
        "${apt[@]}" source --download-only $package
        mkdir $package
        tar -C $package --strip-components=1 -xf ${package}_*.orig.tar.?z
    done
)

patches_for() {
    find "$root/packaging/$1" -name 'qt-*.patch' -print0 | sort -z | xargs -0r cat
}

# build_qt TARGET OPTIONS...
build_qt() (
    local kit=$cache/$1/qt work=$cache/$1/work
    rm -rf "$work"
    mkdir -p "$work"/{base,svg}
    cp -r "$cache/sources/qt6-base" "$work/source"
    patches_for "$1" | patch --quiet -p1 -d "$work/source"
    cd "$work/base"
    "$work/source/configure" -prefix "$kit" -qt-host-path "$cache/host" -release -unity-build \
        -nomake examples -nomake tests -no-warnings-are-errors -no-libjpeg -no-gif -no-ico \
        -no-feature-{sql,network,dbus,printsupport,xml,concurrent} \
        -no-feature-{graphicsview,mdiarea,wizard,calendarwidget,colordialog,fontdialog,lcdnumber,dial} \
        -no-feature-{textmarkdownreader,textmarkdownwriter,textodfwriter} "${@:2}"
    cmake --build . --parallel "$jobs"
    cmake --install .
    cd ../svg
    "$kit/bin/qt-configure-module" "$cache/sources/qt6-svg"
    cmake --build . --parallel "$jobs"
    cmake --install .
    rm -rf "$work"
    patches_for "$1" >"$kit/patches" # To tell when it is out of date.
)

build_libraries() {
    local source
    for source in "$cache/sources/tomlplusplus" "$root/packaging/compressors"; do
        "$kit/bin/qt-cmake" -S "$source" -B "$libraries/work" -G Ninja --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$libraries" -DSOURCES="$cache/sources"
        cmake --build "$libraries/work" --target install
        rm -rf "$libraries/work"
    done
    cp "$root/packaging/compressors/CMakeLists.txt" "$libraries" # To tell when they are out of date.
}

use_web_compiler() {
    local compiler=$cache/web/compiler
    conda_environment "$compiler" emscripten=3.1.58
    # Qt looks for the layout of Emscripten's own installer.
    export EMSDK=$cache/web/emsdk PATH=$compiler/bin:$PATH
    mkdir -p "$EMSDK"
    ln -sfn "$compiler"/lib/emscripten-* "$EMSDK/emscripten"
    echo "EMSCRIPTEN_ROOT = 'emscripten'" >"$EMSDK/.emscripten"
}

use_windows_compiler() {
    conda_environment "$cache/windows/compiler" gxx_win-64=15
    export PATH=$cache/windows/compiler/bin:$PATH
    cp "$root/packaging/windows-toolchain.cmake" "$cache/windows/toolchain.cmake"
}

# use_kit web|windows: sets $kit to the target's Qt and $libraries to the rest, and puts its compiler on the path.
# STONESTEP_QT_WEB or STONESTEP_QT_WINDOWS names a Qt to use instead, with the compiler that it was made for.
use_kit() {
    local named=STONESTEP_QT_${1^^} options
    kit=${!named:-$cache/$1/qt}
    libraries=$cache/$1/libraries${!named:+-for-named-qt}
    once "$cache/sources" fetch_sources
    if [[ -z ${!named:-} ]]; then
        conda_environment "$cache/host" qt6-main=$qt_version
        "use_$1_compiler"
        case $1 in
        web) options=(-platform wasm-emscripten -optimize-size -feature-wasm-{exceptions,simd128} -no-feature-testlib) ;;
        windows) options=(-static -xplatform win32-g++ -device-option CROSS_COMPILE=x86_64-w64-mingw32- -no-opengl
            -no-feature-{style-windowsvista,style-windows11,tabletevent,stack_protector,stack_clash_protection}
            -- -DCMAKE_TOOLCHAIN_FILE="$cache/windows/toolchain.cmake") ;;
        esac
        patches_for "$1" | cmp -s - "$kit/patches" || rm -rf "$kit"
        once "$kit" build_qt "$1" "${options[@]}"
    fi
    cmp -s {"$root/packaging/compressors","$libraries"}/CMakeLists.txt || rm -rf "$libraries"
    once "$libraries" build_libraries
} >&2

# build_for web|windows [CMAKE OPTIONS...]: builds Stonestep in build/web or build/windows, with its fonts built in.
build_for() {
    need cmake:cmake ninja:ninja-build xz-utils patch:patch fonts-inter fonts-jetbrains-mono
    use_kit "$1"
    local fonts
    fonts=$(dpkg -L fonts-inter fonts-jetbrains-mono | grep -E '/(Inter|JetBrainsMono)-(Regular|Bold)\.[ot]tf$' | paste -sd ';')
    "$kit/bin/qt-cmake" -S "$root" -B "$root/build/$1" -G Ninja -DCMAKE_BUILD_TYPE=Release -DSTONESTEP_FONTS="$fonts" \
        -DCMAKE_FIND_ROOT_PATH="$libraries" -DCMAKE_PREFIX_PATH="$libraries" "${@:2}" >/dev/null
    cmake --build "$root/build/$1" --parallel "$jobs"
} >&2

# The project's own files, without what was built. An unpacked source.zip has no repository to ask.
list_source() {
    if [[ -e .git ]]; then
        git ls-files --cached --others --exclude-standard
    else
        find . -path ./build -prune -o -type f -print | sort
    fi
}

# add_source_and_licences FOLDER [NAME:FILE...]: for a package that build_for made. The files are the licences of
# what its compiler builds in.
add_source_and_licences() {
    need zip python3:python3
    (cd "$root" && list_source | zip -q9X "$1/source.zip" -@)
    local entry sources=$cache/sources
    {
        cat "$root/packaging/licences.txt"
        for entry in "Stonestep:$root/LICENSE" "Qt $qt_version:$sources/qt6-base/LICENSES/"{LGPL,GPL}-3.0-only.txt \
            "The FreeType licence:$sources/qt6-base/src/3rdparty/freetype/docs/FTL.TXT" "ISA-L:$sources/libisal/LICENSE" \
            "cgif:$sources/cgif/LICENSE" "toml++:$sources/tomlplusplus/LICENSE" \
            Inter:/usr/share/doc/fonts-inter/copyright "JetBrains Mono:/usr/share/doc/fonts-jetbrains-mono/copyright" \
            "${@:2}"; do
            printf '\n\n==== %s ====\n\n' "${entry%%:*}"
            cat "${entry#*:}"
        done
        python3 "$root/packaging/qt_notices.py" "$sources"/qt6-{base,svg}
    } >"$1/licences.txt"
}
