# package_linux OUTPUT: the .deb, and the archive that needs no root.
package_linux() {
    need dpkg-dev file patchelf qt6-wayland fcitx5-frontend-qt6 lintian appstream desktop-file-utils
    build test stonestep
    rm -rf "$1"/{*.deb,*-linux-*,_CPack_Packages}
    cpack --config "$root/build/release/CPackConfig.cmake" -B "$1"
    "$root/packaging/linux/make-archive" "$root/build/release" "$1"
    desktop-file-validate "$root"/build/release/packaging/*.desktop
    appstreamcli validate --no-net "$root"/build/release/packaging/*.metainfo.xml
    lintian --fail-on error "$1"/*.deb
    ls "$1"/*.deb "$1"/*.tar.gz
}
