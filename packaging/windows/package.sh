# use_wine FOLDER: a new Windows there, with no display, and with a Python for the tests that check programs.
use_wine() {
    conda_environment "$cache/windows/python" --platform win-64 python=3.11
    export WINEPREFIX=$1 WINEPATH=Z:$cache/windows/python WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= # No .NET, no browser, and nothing in the host's menus.
    unset DISPLAY WAYLAND_DISPLAY
    rm -rf "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    # Wine's own processes start here and stay, so that they hold no pipe of a test's open.
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wineboot --init >/dev/null 2>&1
    wine winecfg -v win10
}

# assemble_windows OUTPUT NAME: NAME.zip and NAME-setup.exe.
assemble_windows() {
    rm -rf "$1"/*-windows-*
    cmake --install "$root/build/windows" --prefix "$1/$2" --strip >/dev/null
    add_source_and_licences "$1/$2" "The MinGW-w64 runtime:/usr/share/doc/mingw-w64-common/copyright"
    (cd "$1" && zip -qr9 "$2.zip" "$2")
    makensis -V2 -WX -DFILES="$1/$2" -DOUTPUT="$1/$2-setup.exe" "$root/build/windows/packaging/windows/installer.nsi"
    rm -r "${1:?}/$2"
}

# package_windows OUTPUT: the zip and the installer, tested under Wine.
package_windows() {
    need wine wine64 nsis zip unzip icoutils mingw-w64-common rsvg-convert:librsvg2-bin
    need_test_tools
    build_for windows -DSTONESTEP_TESTS=ON -DSTONESTEP_STRICT=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine \
        -DSTONESTEP_QT_SOURCE="$cache/sources/qt6-base"
    use_wine "$root/build/wine"
    local name
    name=$(wine "$root/build/windows/stonestep.com" --version | tr ' ' -)-windows-x64
    assemble_windows "$1" "$name"
    ctest --test-dir "$root/build/windows" --output-on-failure --parallel "$jobs"
    "$root/tests/platform/windows/try-packages" "$1/$name.zip" "$1/$name-setup.exe"
    du -h "$1"/*-windows-*
}
