// What the folder holds besides the program.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');

const inFolder = name => path.join(process.env.STONESTEP_PAGE, name);

test('the download is at most 6 MB', () => {
    const names = fs.readdirSync(inFolder('.'), { recursive: true }).filter(name => name !== 'source.zip');
    assert.ok(names.reduce((sum, name) => sum + fs.statSync(inFolder(name)).size, 0) <= 6e6);
});

test('the source is that of the program, with nothing that was built', () => {
    const unzip = (...words) => execFileSync('unzip', words).toString();
    const names = unzip('-Z1', inFolder('source.zip')).split('\n');
    for (const name of ['CMakeLists.txt', 'LICENSE', 'dev', 'packaging/kits.sh', 'src/main.cpp', 'ui/main_window.ui'])
        assert.ok(names.includes(name), name);
    assert.deepEqual(names.filter(name => /^(build|\.git)(\/|$)/.test(name)), []);
    const scripts = fs.readdirSync(inFolder('.')).find(name => name.startsWith('stonestep-'));
    assert.equal(unzip('-p', inFolder('source.zip'), 'src/platform/web/page/main.js'),
        fs.readFileSync(inFolder(`${scripts}/main.js`), 'utf8'));
});

test('all that is built in has its notice', () => {
    const headings = fs.readFileSync(inFolder('licences.txt'), 'utf8').match(/^==== .* ====$/gm).join('\n').toLowerCase();
    for (const name of ['stonestep', 'emscripten', 'musl', 'libc++', 'isa-l', 'freetype', 'harfbuzz', 'libpng', 'pcre2',
        'zlib', 'dejavu', 'binary-decimal', 'tinycbor', 'unicode character database', 'xsvg'])
        assert.ok(headings.includes(name), name);
});
