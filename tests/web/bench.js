// The browser's part of ./dev bench; docs/performance.md gives the method.
const { Tab, launch, serve } = require('./browser.js');

const FRAME = 1000 / 60;
const STEPS = 40;

function report(what, figures, meetsTarget) {
    console.log(`${meetsTarget ? 'ok  ' : 'MISS'} ${what.padEnd(42)} ${figures}`);
}

const median = times => times.toSorted((one, other) => one - other)[times.length >> 1];
const newVisitor = browser => browser.newContext({
    viewport: { width: 1920, height: 1080 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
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

/** All that the page's thread does for a step, which leaves out only the wait for the screen. */
async function timePerStep(tab, size) {
    await tab.paste(Array.from({ length: size }, () => 1 + Math.floor(Math.random() * 1000)).join(' '));
    await tab.press('Home', 'ArrowRight');
    await tab.hears(`1 of ${(size + 1).toLocaleString('en')}`);
    await tab.page.mouse.click(1380, 1046); // Late on the bar of steps, where most of the table is filled.
    await tab.press('ArrowRight', 'ArrowRight');
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send('Performance.enable');
    const busy = async () => (await session.send('Performance.getMetrics')).metrics.find(each => each.name === 'TaskDuration').value;
    const times = [];
    for (let step = 0; step < STEPS; ++step) {
        const before = await busy();
        await tab.page.keyboard.press('ArrowLeft');
        await new Promise(resolve => setTimeout(resolve, 70));
        times.push(1000 * ((await busy()) - before));
    }
    await tab.hears('Length');
    return median(times);
}

(async () => {
    const [address, browser] = await Promise.all([serve(), launch()]);
    const starts = [];
    for (let run = 0; run < 5; ++run) starts.push(await timeToFirstFrame(browser, address));
    report('browser: request to first frame', `${median(starts).toFixed(0)} ms`, true);
    const tab = await Tab.open(await newVisitor(browser), address);
    for (const size of [20, 1000]) {
        const time = await timePerStep(tab, size);
        report(`browser: step, n = ${size.toLocaleString('en')}`, `${time.toFixed(1)} ms`, time <= FRAME);
    }
    await browser.close();
})();
