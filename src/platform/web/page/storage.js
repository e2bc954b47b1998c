// The browser's side of platform/storage.h.

/** Two courses on one site keep their work apart. */
const PREFIX = `stonestep ${new URL('.', location.href).pathname} `;

/**
 * Where storage is full or turned off, any use of it may throw.
 * @template T
 * @param {() => T} use
 * @param {T} otherwise
 */
function tried(use, otherwise) {
    try {
        return use();
    } catch {
        return otherwise;
    }
}

export class PageStorage {
    tab = tried(() => sessionStorage.getItem(`${PREFIX}tab`), null) ?? Math.random().toString(36).slice(2, 12);

    constructor() {
        tried(() => sessionStorage.setItem(`${PREFIX}tab`, this.tab), undefined);
    }

    names() {
        const keys = tried(() => Object.keys(localStorage), []);
        return keys.filter(key => key.startsWith(PREFIX)).map(key => key.slice(PREFIX.length));
    }

    /** @param {string} name */
    read(name) {
        return tried(() => localStorage.getItem(PREFIX + name), null);
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    write(name, text) {
        return tried(() => {
            localStorage.setItem(PREFIX + name, text);
            return true;
        }, false);
    }

    /** @param {string} name */
    remove(name) {
        tried(() => localStorage.removeItem(PREFIX + name), undefined);
    }
}
