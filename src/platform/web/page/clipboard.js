// Copies for the program, and tells it whether that worked. Qt's own copying only logs a refusal.

/**
 * The older way, which also works over plain HTTP and inside another site's page.
 * @param {string} text
 */
function copyByCommand(text) {
    let isFilled = false;
    /** @param {Event} event */
    const fill = event => {
        // Qt would answer by pressing Ctrl+C, which copies the table.
        event.stopImmediatePropagation();
        event.preventDefault();
        /** @type {ClipboardEvent} */ (event).clipboardData?.setData('text/plain', text);
        isFilled = true;
    };
    addEventListener('copy', fill, true);
    const isAllowed = document.execCommand('copy');
    removeEventListener('copy', fill, true);
    if (!isAllowed || !isFilled) throw new Error('The browser did not copy.');
}

export class Clipboard {
    #tell;
    #copies = 0;

    /** @param {Tell} tell */
    constructor(tell) {
        this.#tell = tell;
    }

    /** @param {string} text */
    copyText(text) {
        this.#report(async () => {
            try {
                await navigator.clipboard.writeText(text);
            } catch {
                copyByCommand(text);
            }
        });
    }

    /** @param {Uint8Array} png */
    copyImage(png) {
        const type = 'image/png';
        this.#report(async () => navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([png], { type }) })]));
    }

    /** @param {() => Promise<void>} copy */
    async #report(copy) {
        const turn = ++this.#copies;
        const success = await copy().then(() => 'copied', () => '');
        if (turn === this.#copies) this.#tell('stonestepCopied', success);
    }
}
