// Dialogs, menus, the clipboard and downloads, where the page has to do what a desktop does by itself.
const assert = require('node:assert/strict');
const { Tab } = require('./browser.js');
const { host } = require('./visit.js');

const framed = sandbox => `<body style="margin: 0">
    <iframe src="./" sandbox="allow-scripts allow-same-origin ${sandbox}" width="1270" height="700"></iframe>`;
const { site, visit } = host({ 'strict.html': framed(''), 'lenient.html': framed('allow-downloads') });

const FILE_MENU = [20, 12];
const BESIDE = [4, 400];

const windows = tab => tab.page.locator('.qt-window:visible');

async function click(tab, [x, y]) {
    await tab.page.mouse.click(x, y);
    await tab.settle();
}

/** The title of the window that is drawn at the middle of the page. The main window has none. */
function titleInFront(tab) {
    return windows(tab).evaluateAll(all => {
        const front = all.sort((one, other) => other.style.zIndex - one.style.zIndex)[0];
        return front.classList.contains('has-title') ? front.querySelector('.window-name').textContent : '';
    });
}

async function stepsByKey(tab) {
    await tab.press('End');
    await tab.hears('= 6');
    await tab.press('Home', 'ArrowRight');
    await tab.hears('P[0] = 0');
}

visit('Enter on “Save them?” saves, under the name that is typed', async tab => {
    await tab.press('Alt+f', 'p');
    await tab.type('# mine\n');
    await tab.press('Escape', 'Enter');
    await tab.type('week 4');
    const saved = await tab.download('Enter');
    assert.equal(saved.name, 'week 4.toml');
    assert.match(saved.bytes.toString(), /# mine/);
    assert.equal(await titleInFront(tab), '');
    await tab.enterRow('3 4');
    await tab.press('End');
    await tab.hears('dp[0][1]');
});

visit('a dialog takes what is typed at once, also after a click beside it', async tab => {
    await tab.press('Shift+G');
    await tab.type('1,3\n');
    await tab.hears('dp[1][3]');
    await tab.press('Shift+G');
    await click(tab, BESIDE);
    await tab.type('2,4\n');
    await tab.hears('dp[2][4]');
    await stepsByKey(tab);
});

visit('the problem editor stays in front, and either window takes keys after a click on it', async tab => {
    await tab.press('Alt+f', 'p');
    await click(tab, BESIDE);
    assert.match(await titleInFront(tab), /Problem Editor/);
    await stepsByKey(tab);
    await click(tab, [400, 300]);
    await tab.press('Control+a');
    await tab.type('mine');
    await tab.press('Control+a', 'Control+c');
    assert.equal(await tab.clipboard(), 'mine');
    await tab.press('Escape', 'Tab', 'Enter');
    assert.equal(await windows(tab).count(), 1);
    await stepsByKey(tab);
});

visit('keys work however a click closes a menu', async tab => {
    const firstItem = async () => {
        const box = await windows(tab).last().boundingBox();
        return [box.x + 40, box.y + 16];
    };
    for (const closingPlace of [() => FILE_MENU, () => [1000, 12], () => [900, 600], firstItem]) {
        await click(tab, FILE_MENU);
        assert.equal(await windows(tab).count(), 2);
        await click(tab, await closingPlace());
        assert.equal(await windows(tab).count(), 1);
        await stepsByKey(tab);
    }
});

visit('the right thing is copied without the clipboard API', async (reader, context) => {
    const tab = new Tab(await context.newPage());
    await tab.page.addInitScript(() => delete Navigator.prototype.clipboard);
    await tab.page.goto(site.address);
    await tab.loaded();
    const copiedBy = async (...keys) => {
        await tab.page.bringToFront();
        await tab.press(...keys);
        await reader.page.bringToFront();
        return reader.clipboard();
    };
    assert.ok((await copiedBy('Alt+e', 'k')).startsWith(`${site.address}#`));
    assert.match(await copiedBy('Control+c'), /^0\t5\t3\t7\t6/);
    assert.match(await copiedBy('End', 'Shift+E', 'Alt+o', ...Array(5).fill('ArrowDown'), 'Alt+p'), /tabular/);
    assert.equal(await copiedBy('Shift+L', 'Control+c'), '5, 3, 1, 4, 2');
});

visit('a link is copied where only the older way is allowed, and a refusal is told', async tab => {
    await tab.page.evaluate(() => {
        navigator.clipboard.write = navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    await tab.press('Alt+e', 'k');
    assert.ok((await tab.clipboard()).startsWith(`${site.address}#`));
    await tab.press('Shift+C');
    await tab.hears('Nothing was copied');
    await stepsByKey(tab);
    await tab.page.evaluate(() => (document.execCommand = () => false));
    await tab.press('Alt+e', 'k');
    await tab.hears('Nothing was copied');
});

visit('an image is copied', async tab => {
    await tab.press('Shift+C');
    await tab.page.waitForFunction(async () => (await navigator.clipboard.read())[0]?.types.includes('image/png'));
});

visit('a lesson counts as saved only where the frame allows downloads', async tab => {
    const startSaving = async name => {
        await tab.page.goto(site.address + name);
        const frame = tab.page.frames()[1];
        await frame.waitForSelector('#splash', { state: 'hidden' });
        await click(tab, BESIDE);
        await tab.press('Shift+D');
        await tab.type('Scene\n');
        await tab.press('Control+s');
        return frame;
    };
    const frame = await startSaving('strict.html');
    await tab.press('Enter');
    await frame.locator('#speech', { hasText: 'did not start the download' }).waitFor({ state: 'attached' });
    await tab.press('Alt+f', 'n');
    assert.equal(await frame.locator('.qt-window:visible').count(), 2, 'It asks before the lesson is given up.');

    await startSaving('lenient.html');
    assert.equal((await tab.download('Enter')).name, 'lesson.stonestep');
});
