// Starts a server and a browser for the test file that asks for it.
const assert = require('node:assert/strict');
const { after, before, test } = require('node:test');
const { Tab, launch, serve } = require('./browser.js');

/** `extras` are as for serve(). `site` has the address and the browser once the tests have begun. */
function host(extras) {
    const site = {};
    before(async () => Object.assign(site, { address: await serve(extras), browser: await launch() }));
    after(() => site.browser.close());

    /** Each test is a new visitor. It fails if the page throws, or asks anything of another place. */
    function visit(name, body, options = {}) {
        test(name, async () => {
            const context = await site.browser.newContext({
                viewport: { width: 1280, height: 720 },
                permissions: ['clipboard-read', 'clipboard-write'],
                reducedMotion: 'reduce',
                ...options,
            });
            context.setDefaultTimeout(15_000);
            const faults = [];
            context.on('weberror', fault => faults.push(fault.error().message));
            context.on('request', request => {
                if (!request.url().startsWith(site.address) && !/^(data|blob):/.test(request.url())) faults.push(request.url());
            });
            try {
                await body(await Tab.open(context, site.address), context);
                assert.deepEqual(faults, []);
            } finally {
                await context.close();
            }
        });
    }
    return { site, visit };
}

module.exports = { host };
