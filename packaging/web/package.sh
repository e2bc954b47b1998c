# assemble_web FOLDER: all that a web server needs.
assemble_web() {
    need zopfli
    build_for web -DCMAKE_EXE_LINKER_FLAGS_RELEASE=-Oz
    rm -rf "$1"
    cmake --install "$root/build/web" --prefix "$1" >/dev/null
    write_licences "$1/licences.txt"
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
    STONESTEP_PAGE=$1/web node --test "$root/tests/web/page.test.js"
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
