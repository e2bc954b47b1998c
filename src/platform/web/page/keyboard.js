// Keeps the browser's own keys from the program; system.cpp has their replacements.

/** With Ctrl, the program gets only the keys that edit, open and save. It hears of V as a paste. */
const PROGRAMS_WITH_CTRL = /^(Key[ACOSXYZ]|Arrow\w+|Home|End|Backspace|Delete|Enter)$/;
const SIGNS = { Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Period: '.' };

/** @param {KeyboardEvent} event */
function isBrowsers(event) {
    const name = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code.replace('NumpadEnter', 'Enter');
    if (/^F\d+$/.test(event.key)) return event.key !== 'F2' && event.key !== 'F8';
    if (event.ctrlKey && event.altKey) return false; // AltGr, which types brackets on many keyboards.
    if (event.ctrlKey || event.metaKey)
        return !PROGRAMS_WITH_CTRL.test(name) || (event.shiftKey && /^Key[^Z]/.test(name));
    return event.altKey && !event.shiftKey && /^(\d|d|ArrowLeft|ArrowRight|Home)$/.test(event.key);
}

/** Qt takes all keys through a hidden field. */
const hiddenField = () => /** @type {HTMLInputElement} */ (document.querySelector('body > input'));

export class Keyboard {
    /** @type {KeyboardEvent | null} */
    #latest = null;

    /** @param {Tell} tell */
    constructor(tell) {
        addEventListener('paste', event => {
            event.preventDefault();
            event.stopImmediatePropagation();
            tell('stonestepPaste', /** @type {ClipboardEvent} */ (event).clipboardData?.getData('text/plain'));
        }, true);
        addEventListener('keydown', event => {
            this.#latest = event;
            if (isBrowsers(event)) event.stopImmediatePropagation();
        }, true);
        // A click that Qt does not take, as beside a dialog, moves the browser's focus out of the field.
        addEventListener('click', () => hiddenField()?.focus({ preventScroll: true }), true);
    }

    /** The code of the character that a US keyboard has on the key being pressed, or 0. */
    usKey() {
        const code = this.#latest?.eventPhase ? this.#latest.code : '';
        const character = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS[/** @type {keyof SIGNS} */ (code)];
        return character?.charCodeAt(0) ?? 0;
    }

    /**
     * On a tablet the hidden field would keep the keyboard on screen.
     * @param {boolean} isOn
     */
    expectText(isOn) {
        const field = hiddenField();
        field.inputMode = isOn ? 'text' : 'none';
        field.autocapitalize = field.autocomplete = 'off';
        field.spellcheck = false;
    }
}
