const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { test } = require('node:test');
const { Tab } = require('./browser.js');
const { host } = require('./visit.js');

const WRONG = 'dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) + dp[i+1][j], sum(i, j-1) + dp[i][j-1])';
const RIGHT = WRONG.replaceAll(') + dp', ') - dp');
const LESSON = JSON.stringify({ format: 'stonestep-lesson', version: 1, scenes: [{ title: 'Week 3', row: [9, 2, 6] }] });
const PRACTICE = 'Alt+Shift+Digit2';
const WRITE = 'Alt+Shift+Digit7';
const PNG = '89504e47';

const { site, visit } = host({ 'week 3.stonestep': LESSON, 'blank.html': '' });

async function textInEditor(tab) {
    await tab.press('Control+a', 'Control+c');
    return tab.clipboard();
}

async function copyLink(tab) {
    await tab.press('Alt+e', 'k');
    return tab.clipboard();
}

const run = (...words) => execFileSync(words[0], words.slice(1)).toString();

visit('keys step, and a row can be typed or pasted', async tab => {
    await tab.press('ArrowRight', 'ArrowRight');
    await tab.hears('P[1] = 0 + 5 = 5');
    await tab.enterRow('7 90 5 1 100 10 10 2');
    await tab.press('End');
    await tab.hears('= 122');
    await tab.paste('8\t9\t1\t7\n');
    await tab.hears('= 16');
});

visit('a recurrence is checked, and an exercise marked', async tab => {
    await tab.press(WRITE);
    await tab.type(WRONG);
    await tab.press('Control+Enter');
    await tab.hears("Adding the opponent's lead");
    await tab.press('Control+a');
    await tab.paste(RIGHT);
    await tab.press('Control+Enter');
    await tab.hears('No difference');
    await tab.press('F8');
    await tab.hears('Hint 1');
    await tab.press('Alt+Shift+Digit2');
    await tab.type('0,1\n');
    await tab.hears('dp[0][1]');
});

visit('every format of figure downloads', async tab => {
    await tab.press('End');
    const checks = {
        png: file => assert.equal(file.bytes.toString('hex', 0, 4), PNG),
        svg: file => assert.match(file.bytes.toString(), /<svg[^]*Stone Game VII[^]*<\/svg>/),
        pdf: file => assert.match(run('pdftotext', file.path, '-'), /Stone Game VII/),
        csv: file => assert.match(file.bytes.toString(), /0,5,3,7,6/),
        md: file => assert.match(file.bytes.toString(), /\| +7 \| +6 \|/),
        tex: file => assert.match(file.bytes.toString(), /begin\{tabular\}/),
    };
    for (const [place, [ending, check]] of Object.entries(checks).entries()) {
        await tab.press('Shift+E', 'Alt+o', ...Array(place).fill('ArrowDown'), 'Alt+s');
        const file = await tab.download('Enter');
        assert.equal(file.name, `stone-game-vii-table.${ending}`);
        check(file);
    }
});

visit('slides, animations and worksheets download', async tab => {
    await tab.enterRow('5 3 1');
    const slides = async place => {
        await tab.press('Alt+f', 'l', 'Alt+m', ...Array(place).fill('ArrowDown'), 'Enter');
        return tab.download('Enter');
    };
    assert.match(run('pdftotext', (await slides(0)).path, '-'), /dp\[0\]\[2\] = 3/);
    assert.match(run('unzip', '-t', (await slides(1)).path), /stone-game-vii-010.png +OK/);
    assert.match(run('unzip', '-t', (await slides(2)).path), /stone-game-vii-010.svg +OK/);
    assert.equal((await slides(3)).bytes.toString('latin1', 0, 6), 'GIF89a');
    await tab.press('Alt+f', 'w', 'Alt+s');
    const sheets = await tab.download('Enter');
    assert.equal(run('unzip', '-Z1', sheets.path).split('\n').sort().join(' ').trim(),
        'worksheet-key.csv worksheet-key.pdf worksheet.pdf');
});

visit('files are opened, dropped and marked', async tab => {
    await tab.press('End');
    await tab.choose({ name: 'Höhe.csv', mimeType: 'text/csv', buffer: Buffer.from('8;9;1;7') }, 'Control+o');
    await tab.hears('= 16');
    await tab.drop('broken.stonestep', '{');
    await tab.hears('Cannot open broken.stonestep.');
    await tab.drop('week.stonestep', LESSON);
    await tab.hears('The rules');
    const saved = await tab.download('Control+s');
    assert.equal(saved.name, 'week.stonestep');
    assert.equal(JSON.parse(saved.bytes).scenes[0].title, 'Week 3');

    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stonestep-'));
    fs.writeFileSync(path.join(folder, 'a.txt'), WRONG);
    fs.writeFileSync(path.join(folder, 'b.txt'), RIGHT);
    await tab.press('Alt+f', 'h');
    await tab.choose(folder, 'Alt+f');
    await tab.page.waitForTimeout(1500);
    await tab.press('Alt+s');
    assert.match((await tab.download('Enter')).bytes.toString(), /a.txt,differs[^]*b.txt,agrees/);
    fs.rmSync(folder, { recursive: true });
});

visit('a long solve goes on between frames, and a new row ends it', async tab => {
    await tab.drop('slow.txt', 'dp[i][i] = 0\ndp[i][j] = min(dp[i][k] + dp[k+1][j] + (a[k] * a[j]) % 7 for i <= k < j)');
    await tab.press('End');
    await tab.paste(Array.from({ length: 2000 }, (_, index) => 1 + ((index * 37) % 91)).join(' '));
    await tab.hears('Solving');
    await tab.enterRow('3 4');
    await tab.hears('dp[0][1]');
});

visit('an older tab keeps its text beside that of a newer one', async (first, context) => {
    await first.press(WRITE);
    await first.type('first');
    await first.reload();
    assert.equal(await textInEditor(first), 'first');
    const second = await Tab.open(context, site.address);
    assert.equal(await textInEditor(second), 'first');
    await second.type('second');
    await second.reload();
    await first.page.bringToFront();
    await first.press('End');
    await first.type(' again');
    await first.reload();
    await first.hasHeard('Also yours: second');
    assert.equal(await textInEditor(first), 'first again');
    await second.reload();
    await second.page.bringToFront();
    await second.hasHeard('Also yours: first again');
    assert.equal(await textInEditor(second), 'second');
});

visit('each of two tabs keeps its exercise', async (first, context) => {
    await first.press(PRACTICE, 'Shift+F8');
    await first.reload();
    const second = await Tab.open(context, site.address);
    await second.press(...Array(5).fill('Shift+F8'));
    await second.reload();
    const further = await second.speech();
    await second.page.close();
    await first.press('Shift+F8');
    await first.reload();
    assert.notEqual(await first.speech(), further);
    await first.press('Alt+f', 'm', 'ArrowDown', 'Enter');
    await first.hears(further);
});

visit('a link leaves a way back to an exercise', async tab => {
    await tab.enterRow('8 9 1 7');
    const link = await copyLink(tab);
    await tab.enterRow('4 4 9');
    await tab.press(PRACTICE, 'Shift+F8', 'Shift+F8');
    await tab.reload();
    const question = await tab.speech();
    await tab.page.goto(link);
    await tab.hears('exercise that you were doing is kept');
    await tab.reload();
    await tab.press('Alt+f', 'm', 'Enter');
    await tab.hears(question);
});

visit('a problem stays in the list after a reload', async tab => {
    await tab.drop('own.toml', 'name = "Ones"\nrules = "Count the items."\nrecurrence = "dp[i][j] = j - i + 1"');
    await tab.press('Control+z');
    await tab.reload();
    await tab.page.mouse.click(100, 48);
    await tab.press('End', 'Enter');
    await tab.hears('Count the items.');
});

visit('all that release 2.0.0 stored is found', async (usual, context) => {
    const stored = Object.fromEntries([1, 2].map(tab => {
        const text = fs.readFileSync(path.join(__dirname, `../lessons/saved-by-2.0.0/workspace-${tab}.json`), 'utf8');
        return [`workspace tab${tab}`, { owner: `owner${tab}`, time: 1000 - tab, text }];
    }));
    stored.attempts = { 'stone-game-vii': { text: 'newest', hint: 0 } };
    await usual.page.close();
    const page = await context.newPage();
    await page.goto(`${site.address}blank.html`);
    await page.evaluate(entries => {
        localStorage.clear();
        for (const [name, value] of Object.entries(entries))
            localStorage.setItem(`stonestep ${new URL('.', location.href).pathname} ${name}`, JSON.stringify(value));
    }, stored);
    const tab = await Tab.open(context, site.address);
    await tab.hears('left unsaved work');
    await tab.press(WRITE);
    await tab.hasHeard('first window');
    assert.equal(await textInEditor(tab), 'newest');
    await tab.page.waitForFunction(() => !Object.keys(localStorage).some(key => / (workspace|attempts)/.test(key)));
    assert.match(await tab.page.evaluate(() => Object.values(localStorage).join()), /second window/);
});

visit('storage that is full is reported', async tab => {
    await tab.page.evaluate(() => {
        Storage.prototype.setItem = () => {
            throw new DOMException('', 'QuotaExceededError');
        };
    });
    await tab.press('ArrowRight');
    await tab.hears('storage is full');
});

visit("a tab's unsaved lesson is offered after another tab has saved", async (first, context) => {
    const second = await Tab.open(context, site.address);
    await first.press('Shift+D');
    await first.type('Unsaved\n');
    await first.reload();
    await first.hears('Your lesson is back');
    await second.enterRow('1 2');
    await second.reload();
    await second.hears('left unsaved work');
});

visit('a link shows its step, and its attempt beside your own', async (tab, context) => {
    await tab.enterRow('8 9 1 7');
    await tab.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    const step = await copyLink(tab);
    await tab.press(WRITE);
    await tab.type('theirs');
    const attempt = await copyLink(tab);
    await tab.page.goto(`${site.address}blank.html`);
    await tab.page.evaluate(() => localStorage.clear());

    const visitor = await Tab.open(context, step);
    await visitor.hears('P[2] = 8 + 9 = 17');
    assert.equal(visitor.page.url(), site.address);
    await visitor.page.goto(attempt);
    await visitor.settle();
    assert.equal(await textInEditor(visitor), 'theirs');
    await visitor.type('mine');
    await visitor.page.goto(attempt);
    await visitor.hasHeard('From the link: theirs');
    assert.equal(await textInEditor(visitor), 'mine');
    await visitor.page.goto(step.slice(0, -9));
    await visitor.hasHeard('This link is damaged');
    await visitor.page.goto(step + 'A'.repeat(90_000));
    await visitor.hasHeard('more than a link may');
});

visit('?lesson= opens a lesson beside the page, and nothing else', async (_, context) => {
    const tab = await Tab.open(context, `${site.address}?lesson=week 3`);
    await tab.page.waitForFunction(() => Object.values(localStorage).join().includes('Week 3'));
    await tab.press('End');
    await tab.hears('dp[0][2]');
    for (const name of ['../secret', '//127.0.0.1:1/a', 'data:,{}', '%2e%2e%2fsecret', 'a\\..\\..\\b']) {
        const refused = await Tab.open(context, `${site.address}?lesson=${name}`);
        assert.match(await refused.page.textContent('#banner'), /just the name/);
    }
    const missing = await Tab.open(context, `${site.address}?lesson=week4`);
    await missing.page.getByText('week4.stonestep was not found').waitFor();
});

visit("presenting takes the whole screen, and the browser's keys stay its own", async tab => {
    await tab.press('f');
    await tab.page.waitForFunction(() => document.fullscreenElement);
    await tab.press('ArrowDown');
    await tab.hears('P[0] = 0');
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.settle();
    await tab.press('ArrowDown', 'f'); // Down steps only while presenting.
    await tab.page.waitForFunction(() => document.fullscreenElement);
    await tab.hears('P[0] = 0');

    const isTaken = settings => tab.page.evaluate(key => {
        const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
        return !focused.dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true, cancelable: true, composed: true }));
    }, settings);
    assert.ok(await isTaken({ key: 'ArrowRight', code: 'ArrowRight' }));
    for (const key of ['F1', 'F5', 'F11', 'F12']) assert.ok(!(await isTaken({ key, code: key })), key);
    for (const key of 'lrdkhg1+-0') assert.ok(!(await isTaken({ key, ctrlKey: true })), key);
});

visit('a finger steps and plays', async tab => {
    await tab.page.touchscreen.tap(136, 1153);
    await tab.hears('P[0] = 0');
    assert.equal(await tab.page.evaluate(() => document.querySelector('body > input').inputMode), 'none');
}, { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 2, hasTouch: true });

test('a browser that cannot run it is told so', async () => {
    const page = await site.browser.newPage();
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(site.address);
    assert.match(await page.textContent('#status'), /cannot run Stonestep/);
});
