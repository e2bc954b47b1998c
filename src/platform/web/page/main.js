// Loads the program, and joins it to the page.
import { Clipboard } from './clipboard.js';
import { Files } from './files.js';
import { Keyboard } from './keyboard.js';
import { Projector } from './projector.js';
import { PageStorage } from './storage.js';

/** @param {string} selector */
const element = selector => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} reason */
function stop(reason) {
    element('#status').textContent = reason;
    element('#progress').hidden = true;
    element('#splash').hidden = false;
}

/** @param {string} text */
function warn(text) {
    element('#banner span').textContent = text;
    element('#banner').hidden = false;
}

async function compile() {
    const response = await fetch(new URL('program.bin', import.meta.url));
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const size = Number(response.headers.get('Content-Length'));
    const bar = /** @type {HTMLProgressElement} */ (element('#progress'));
    let loaded = 0;
    const counting = new TransformStream({
        transform(chunk, output) {
            if (size > 0) bar.value = (loaded += chunk.length) / size;
            output.enqueue(chunk);
        },
    });
    const bytes = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream('gzip'));
    return WebAssembly.compileStreaming(new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } }));
}

/**
 * Opens what the address names, and takes that out of it, so that a reload keeps the user's place.
 * @param {Files} files
 * @param {Tell} tell
 */
async function followAddress(files, tell) {
    const lesson = new URLSearchParams(location.search).get('lesson');
    const fragment = location.hash.slice(1);
    history.replaceState(null, '', location.pathname);
    if (lesson !== null) await files.openLessonBesidePage(lesson);
    if (fragment) tell('stonestepOpenLink', fragment);
}

async function start() {
    const compiled = await compile();
    const page = {};
    const program = await stonestep_entry({
        page,
        noInitialRun: true,
        qtContainerElements: [element('#screen')],
        /** @type {(imports: WebAssembly.Imports, take: (made: WebAssembly.Instance) => void) => void} */
        instantiateWasm: (imports, take) => void WebAssembly.instantiate(compiled, imports).then(take, fail),
    });
    /** @type {Tell} */
    const tell = (name, text = '') => {
        const copy = program.stringToNewUTF8(text);
        program[`_${name}`](copy);
        program._free(copy);
    };
    const files = new Files(program, tell, warn);
    Object.assign(page, {
        files,
        clipboard: new Clipboard(tell),
        storage: new PageStorage(),
        projector: new Projector(tell),
        keyboard: new Keyboard(tell),
        announce: (/** @type {string} */ text) => text && (element('#speech').textContent = text),
    });
    addEventListener('error', event => {
        if (event.error instanceof WebAssembly.RuntimeError)
            stop('Stonestep has stopped because of a fault. Reload the page to get your work back.');
    });
    program.callMain([]);
    element('#qt-shadow-container').shadowRoot?.append(/** @type {HTMLTemplateElement} */ (element('#frames')).content);
    element('#splash').hidden = true;
    for (const type of ['pagehide', 'visibilitychange', 'focus', 'blur'])
        addEventListener(type, () => tell('stonestepComingOrGoing'));
    addEventListener('hashchange', () => followAddress(files, tell));
    await followAddress(files, tell);
}

/** @param {Error} error */
function fail(error) {
    stop(
        error instanceof WebAssembly.CompileError
            ? 'This browser cannot run Stonestep. Use a current Chrome, Edge, Firefox or Safari.'
            : `Stonestep could not be loaded. ${error.message} Reload the page to try again.`,
    );
}

element('#banner button').addEventListener('click', () => (element('#banner').hidden = true));
if (!element('#progress').hidden) start().catch(fail);
