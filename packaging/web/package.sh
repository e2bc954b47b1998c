# assemble_web FOLDER: all that a web server needs.
assemble_web() {
    need zopfli
    build_for web -DCMAKE_EXE_LINKER_FLAGS_RELEASE='-Oz -Wl,--fatal-warnings'
    rm -rf "$1"
    cmake --install "$root/build/web" --prefix "$1" >/dev/null
    local emscripten
    emscripten=$(em-config EMSCRIPTEN_ROOT)
    add_source_and_licences "$1" "Emscripten:$emscripten/LICENSE" "musl:$emscripten/system/lib/libc/musl/COPYRIGHT" \
        "libc++:$emscripten/system/lib/libcxx/LICENSE.TXT" "libc++abi:$emscripten/system/lib/libcxxabi/LICENSE.TXT" \
        "libunwind:$emscripten/system/lib/libunwind/LICENSE.TXT" "compiler-rt:$emscripten/system/lib/compiler-rt/LICENSE.TXT"
}

# Playwright's library drives the system's browser, and lives in the cache.
use_playwright() {
    need node:nodejs npm:npm chromium:chromium unzip pdftotext:poppler-utils
    once "$cache/playwright" npm install --silent --prefix "$cache/playwright" playwright-core@1
    export NODE_PATH=$cache/playwright/node_modules
} >&2

package_web() {
    assemble_web "$1/web"
    use_playwright
    STONESTEP_PAGE=$1/web node --test "$root"/tests/web/*.test.js
    du -sh --apparent-size "$1/web"
}

serve_web() {
    need python3:python3
    assemble_web "$root/build/package/web"
    exec python3 -m http.server --bind 127.0.0.1 --directory "$root/build/package/web" "${PORT:-8000}"
}

bench_web() {
    assemble_web "$root/build/package/web"
    use_playwright
    STONESTEP_PAGE=$root/build/package/web node "$root/tests/web/bench.js"
}
