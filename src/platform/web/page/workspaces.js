// Keeps the program's workspace files in localStorage.
//
// Pages cannot lock anything on a plain http site, so tabs go by ownership. A new tab takes over the newest
// workspace, and a reloaded one takes back its own. A tab that finds its workspace taken saves under a new
// name, so nothing is written over by a tab that has not read it.

const FOLDER = '/home/web_user/.local/share/stonestep';
const OWN_FILE = 'workspace-1.json';
/** Older workspaces are dropped, unless they hold unsaved work. */
const MOST_KEPT = 8;
/** Two courses on one site keep their work apart. */
const PREFIX = `stonestep ${new URL('.', location.href).pathname} `;

/** @typedef {{owner: string, time: number, text: string}} Entry */

const newName = () => Math.random().toString(36).slice(2);

/** @param {string | null | undefined} text */
function parsed(text) {
    try {
        return JSON.parse(text ?? '') ?? {};
    } catch {
        return {};
    }
}

/** @param {string} text */
function holdsUnsavedWork(text) {
    const { lesson, lessonAsSaved, problemDraft } = parsed(text);
    return JSON.stringify(lesson) !== JSON.stringify(lessonAsSaved) || problemDraft?.text !== problemDraft?.saved;
}

/**
 * @param {string} key
 * @returns {Entry}
 */
const entryAt = key => ({ owner: '', time: 0, text: '', ...parsed(localStorage.getItem(key)) });

export class Workspaces {
    #files;
    #tab = newName();
    #key = '';
    /** What this tab last read or wrote, and when that last changed. */
    #last = { text: '', time: 0 };
    /** @type {Map<string, {key: string, text: string}>} Other tabs' unsaved work, by the name of its file. */
    #others = new Map();

    /** @param {Program} program */
    constructor(program) {
        this.#files = program.FS;
        this.#files.mkdirTree(FOLDER);
        try {
            this.#load();
        } catch {
            // Storage is turned off. The program says so when it first fails to save.
        }
    }

    /** Stores what the program has written. Returns false if the browser refuses. */
    keep() {
        try {
            const names = this.#files.readdir(FOLDER);
            for (const name of names.filter(each => each.includes('.damaged')))
                localStorage.setItem(`${PREFIX}${this.#tab} ${name}`, this.#read(name));
            if (names.includes(OWN_FILE)) this.#save(this.#read(OWN_FILE));
            for (const [name, { key, text }] of this.#others) {
                if (!names.includes(name) && entryAt(key).text === text) localStorage.removeItem(key);
            }
            return true;
        } catch {
            return false;
        }
    }

    /** @param {string} name */
    #read(name) {
        return this.#files.readFile(`${FOLDER}/${name}`, { encoding: 'utf8' });
    }

    #load() {
        const keys = Object.keys(localStorage).filter(key => key.startsWith(`${PREFIX}workspace `));
        keys.sort((one, other) => entryAt(other).time - entryAt(one).time);
        const before = keys.find(key => key === sessionStorage.getItem(PREFIX));
        const own = before ?? keys[0];
        if (!own) return;
        this.#last = entryAt(own);
        const workspace = parsed(this.#last.text);
        if (!before && workspace.attempts) {
            // The newest workspace need not have the newest of every attempt in Write.
            Object.assign(workspace.attempts, parsed(localStorage.getItem(`${PREFIX}attempts`)));
            this.#last.text = JSON.stringify(workspace);
        }
        this.#files.writeFile(`${FOLDER}/${OWN_FILE}`, this.#last.text);
        for (const [place, key] of keys.entries()) {
            const { text } = entryAt(key);
            if (key !== own && holdsUnsavedWork(text)) {
                const name = `workspace-${this.#others.size + 2}.json`;
                this.#others.set(name, { key, text });
                this.#files.writeFile(`${FOLDER}/${name}`, text);
            } else if (key !== own && place >= MOST_KEPT) {
                localStorage.removeItem(key);
            }
        }
        this.#store(own);
    }

    /** @param {string} text */
    #save(text) {
        const before = parsed(this.#last.text).attempts ?? {};
        const changed = Object.entries(parsed(text).attempts ?? {}).filter(
            ([id, attempt]) => JSON.stringify(attempt) !== JSON.stringify(before[id]),
        );
        const key = `${PREFIX}attempts`;
        if (changed.length > 0)
            localStorage.setItem(key, JSON.stringify({ ...parsed(localStorage.getItem(key)), ...Object.fromEntries(changed) }));
        if (text !== this.#last.text) this.#last = { text, time: Date.now() };
        this.#store(entryAt(this.#key).owner === this.#tab ? this.#key : `${PREFIX}workspace ${newName()}`);
    }

    /** @param {string} key */
    #store(key) {
        localStorage.setItem(key, JSON.stringify({ ...this.#last, owner: this.#tab }));
        sessionStorage.setItem(PREFIX, (this.#key = key));
    }
}
