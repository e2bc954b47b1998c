// The browser's part of ./dev bench; docs/performance.md gives the method.
const { Tab, launch, serve } = require('./browser.js');

const FRAME = 1000 / 60;
const STEPS = 21;
const BAR = 1046; // The height at which the bar of steps lies.

function report(what, figures, meetsTarget) {
    console.log(`${meetsTarget ? 'ok  ' : 'MISS'} ${what.padEnd(42)} ${figures}`);
}

const median = times => times.toSorted((one, other) => one - other)[times.length >> 1];
const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));
const newVisitor = (browser, options = {}) => browser.newContext({
    viewport: { width: 1920, height: 1080 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    ...options,
});

async function timeToFirstFrame(browser, address) {
    const context = await newVisitor(browser);
    await context.addInitScript(() => {
        const put = CanvasRenderingContext2D.prototype.putImageData;
        CanvasRenderingContext2D.prototype.putImageData = function (...values) {
            put.apply(this, values);
            window.firstFrame ??= performance.now();
        };
    });
    const { page } = await Tab.open(context, address);
    const time = await (await page.waitForFunction(() => window.firstFrame)).jsonValue();
    await context.close();
    return time;
}

/** A tab late in the run on a new row, where most of the table is filled. */
async function tabWithRow(context, address, size) {
    const tab = await Tab.open(context, address);
    await tab.paste(Array.from({ length: size }, () => 1 + Math.floor(Math.random() * 1000)).join(' '));
    await tab.press('Home', 'ArrowRight');
    await tab.hears(`1 of ${(size + 1).toLocaleString('en')}`);
    await tab.page.mouse.click(size < 10 ? 600 : 1380, BAR);
    await tab.press('ArrowRight', 'ArrowRight');
    await tab.hears('Length');
    return tab;
}

/** Gives the seconds for which the page's thread has been busy, which leaves out only the wait for the screen. */
async function clockOf(tab, slowedBy = 1) {
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send('Performance.enable', { timeDomain: slowedBy > 1 ? 'timeTicks' : 'threadTicks' });
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowedBy });
    return async () => (await session.send('Performance.getMetrics')).metrics.find(each => each.name === 'TaskDuration').value;
}

async function timeInputs(tab) {
    const busy = await clockOf(tab);
    const timeOf = async input => {
        const times = [];
        for (let count = 0; count < STEPS; ++count) {
            const before = await busy();
            await input(count);
            await pause(90);
            times.push(1000 * ((await busy()) - before));
        }
        return median(times);
    };
    const { keyboard, mouse } = tab.page;
    const step = await timeOf(() => keyboard.press('ArrowRight'));
    const back = await timeOf(() => keyboard.press('ArrowLeft'));
    await mouse.move(680, BAR);
    await mouse.down();
    const seek = await timeOf(count => mouse.move(700 + 30 * count, BAR));
    await mouse.up();
    return { step, back, seek };
}

/** The thread's time for each frame that is shown while numbers move. */
async function timeMotion(tab) {
    await tab.page.evaluate(() => {
        const put = CanvasRenderingContext2D.prototype.putImageData;
        window.shownFrames = new Set();
        CanvasRenderingContext2D.prototype.putImageData = function (...values) {
            put.apply(this, values);
            window.shownFrames.add(document.timeline.currentTime);
        };
    });
    const busy = await clockOf(tab, 2);
    const before = await busy();
    for (let step = 0; step < 5; ++step) {
        await tab.page.keyboard.press('ArrowRight');
        await pause(1200);
    }
    return (1000 * ((await busy()) - before)) / (await tab.page.evaluate(() => window.shownFrames.size));
}

(async () => {
    const [address, browser] = await Promise.all([serve(), launch()]);
    const starts = [];
    for (let run = 0; run < 5; ++run) starts.push(await timeToFirstFrame(browser, address));
    report('browser: request to first frame', `${median(starts).toFixed(0)} ms`, true);
    for (const deviceScaleFactor of [1, 2]) {
        for (const size of [5, 20, 1000]) {
            const context = await newVisitor(browser, { deviceScaleFactor });
            const times = Object.entries(await timeInputs(await tabWithRow(context, address, size)));
            report(`browser: n = ${size.toLocaleString('en')}, scale ${deviceScaleFactor}`,
                `${times.map(([input, time]) => `${input} ${time.toFixed(1)}`).join(', ')} ms`, times.every(([, time]) => time <= FRAME));
            await context.close();
        }
        const context = await newVisitor(browser, { deviceScaleFactor, reducedMotion: 'no-preference' });
        const frame = await timeMotion(await tabWithRow(context, address, 20));
        report(`browser: motion at half speed, scale ${deviceScaleFactor}`, `${frame.toFixed(1)} ms a frame`, frame <= FRAME);
        await context.close();
    }
    await browser.close();
})();
