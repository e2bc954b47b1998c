// Serves the built page on loopback, under a sub-path and with no special headers, and drives it in Chromium.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { chromium } = require('playwright-core');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
const PLACE = '/courses/algorithms 2/';

/** `extras` are more files to lie beside the page, by name. */
async function serve(extras = {}) {
    const server = http.createServer((request, response) => {
        const wanted = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
        const name = wanted.startsWith(PLACE) ? wanted.slice(PLACE.length) || 'index.html' : 'missing';
        const file = path.join(process.env.STONESTEP_PAGE, name);
        const body = extras[name] ?? (fs.existsSync(file) ? fs.readFileSync(file) : null);
        if (body === null) return response.writeHead(404).end();
        response.setHeader('Content-Type', TYPES[path.extname(name)] ?? 'application/octet-stream');
        response.end(body);
    });
    await new Promise(resolve => server.listen(0, '127.0.0.1', resolve));
    server.unref();
    return encodeURI(`http://127.0.0.1:${server.address().port}${PLACE}`);
}

function launch() {
    const found = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
    return chromium.launch({ executablePath: found });
}

/** One tab of Stonestep. */
class Tab {
    constructor(page) {
        this.page = page;
    }

    static async open(context, address) {
        const tab = new Tab(await context.newPage());
        await tab.page.addInitScript(() => {
            window.said = [];
            addEventListener('DOMContentLoaded', () => {
                const note = changes => said.push(...changes.map(change => change.addedNodes[0]?.textContent ?? ''));
                const speech = document.querySelector('#speech');
                if (speech) new MutationObserver(note).observe(speech, { childList: true });
            });
        });
        await tab.page.goto(address);
        await tab.loaded();
        return tab;
    }

    async loaded() {
        await this.page.waitForSelector('#splash', { state: 'hidden' });
        await this.settle();
    }

    async reload() {
        await this.page.reload();
        await this.loaded();
    }

    /** Lets the program handle what it has queued, and paint. */
    settle() {
        return this.page.evaluate(async () => {
            for (let frame = 0; frame < 4; ++frame) await new Promise(requestAnimationFrame);
        });
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            if (key.startsWith('Alt+')) await this.page.waitForTimeout(200); // A button's key holds it down a moment.
            await this.settle();
        }
    }

    async type(text) {
        await this.page.keyboard.type(text);
        await this.settle();
    }

    async paste(text) {
        await this.page.evaluate(pasted => navigator.clipboard.writeText(pasted), text);
        await this.press('Control+v');
    }

    async enterRow(text) {
        await this.press('Shift+L');
        await this.type(text);
        await this.press('Enter');
    }

    speech() {
        return this.page.textContent('#speech');
    }

    /** Waits until what a screen reader was last told has these words. */
    async hears(words) {
        const speech = this.page.locator('#speech');
        await speech.filter({ hasText: words }).waitFor({ state: 'attached' }).catch(async () => {
            throw new Error(`Expected to hear “${words}”, but heard “${await speech.textContent()}”.`);
        });
    }

    /** The same for anything that it was told since the page was loaded. */
    async hasHeard(words) {
        await this.page.waitForFunction(wanted => said.some(text => text.includes(wanted)), words);
    }

    clipboard() {
        return this.page.evaluate(() => navigator.clipboard.readText());
    }

    /** Presses the keys, and gives the file that they download. */
    async download(...keys) {
        const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(...keys)]);
        await this.settle();
        const saved = await file.path();
        return { name: file.suggestedFilename(), path: saved, bytes: fs.readFileSync(saved) };
    }

    async choose(files, ...keys) {
        const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(...keys)]);
        await chooser.setFiles(files);
        await this.settle();
    }

    async drop(name, text) {
        const dataTransfer = await this.page.evaluateHandle(([fileName, content]) => {
            const data = new DataTransfer();
            data.items.add(new File([content], fileName));
            return data;
        }, [name, text]);
        await this.page.dispatchEvent('#screen', 'drop', { dataTransfer });
        await this.settle();
    }
}

module.exports = { Tab, launch, serve };
