// Copies the files that the user chooses or drops into the program's memory, and downloads what it writes.

/** One byte more than the largest file that the program reads, so that it can still refuse a larger one. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;

/** Whether the page is in a frame with a sandbox, which forbids downloads unless it says otherwise. */
function isSandboxed() {
    try {
        document.domain = document.domain;
        return false;
    } catch {
        return true;
    }
}

export class Files {
    #program;
    #tell;
    #warn;
    #batches = 0;

    /**
     * @param {Program} program
     * @param {Tell} tell
     * @param {(text: string) => void} warn
     */
    constructor(program, tell, warn) {
        this.#program = program;
        this.#tell = tell;
        this.#warn = warn;
        // Qt's own handling removes a dropped file before the user can answer a question about it.
        for (const type of ['dragenter', 'dragover', 'drop'])
            addEventListener(type, event => this.#takeDrag(/** @type {DragEvent} */ (event)), true);
    }

    /** @param {{accept?: string, webkitdirectory?: boolean}} kind */
    choose(kind) {
        const input = Object.assign(document.createElement('input'), { type: 'file', ...kind });
        input.onchange = async () => {
            const chosen = [...(input.files ?? [])];
            const path = await this.#copy(chosen);
            if (path) this.#tell('stonestepChosen', path);
        };
        input.click();
    }

    /**
     * @param {string} name
     * @param {Uint8Array} bytes
     * @returns {boolean} False if the browser may have refused. It does so in silence.
     */
    download(name, bytes) {
        const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
        const { navigation } = /** @type {{navigation?: EventTarget}} */ (window);
        let hasStarted = false;
        const notice = () => (hasStarted = true);
        navigation?.addEventListener('navigate', notice);
        Object.assign(document.createElement('a'), { href, download: name }).click();
        navigation?.removeEventListener('navigate', notice);
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        return hasStarted || !isSandboxed();
    }

    /** @param {string} name With or without its ending. */
    async openLessonBesidePage(name) {
        if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._()-]*$/u.test(name)) {
            this.#warn('After ?lesson= the address must have just the name of a lesson that lies beside this page.');
            return;
        }
        const file = name.endsWith('.stonestep') ? name : `${name}.stonestep`;
        const response = await fetch(encodeURIComponent(file), { redirect: 'error', cache: 'no-cache' }).catch(() => null);
        if (response?.ok) await this.#open(new File([await response.blob()], file));
        else this.#warn(`The lesson ${file} was not found beside this page.`);
    }

    /** @param {DragEvent} event */
    #takeDrag(event) {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        if (event.type !== 'drop') return;
        if (event.dataTransfer.files.length === 1) this.#open(event.dataTransfer.files[0]);
        else this.#warn('Drop one file: a lesson, a problem, a recurrence or a row.');
    }

    /** @param {File} file */
    async #open(file) {
        const path = await this.#copy([file]);
        if (path) this.#tell('stonestepOpenFile', path);
    }

    /**
     * @param {File[]} files One file, or all that are in one folder.
     * @returns {Promise<string | null>} The path of the file or the folder.
     */
    async #copy(files) {
        const home = `/opened/${Date.now()}-${++this.#batches}`;
        const paths = files.map(file => file.webkitRelativePath || file.name);
        for (const [index, file] of files.entries()) {
            const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => null);
            if (!bytes) {
                this.#warn(`The browser could not read ${file.name}.`);
                return null;
            }
            const path = `${home}/${paths[index]}`;
            this.#program.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            this.#program.FS.writeFile(path, new Uint8Array(bytes));
        }
        return files.length > 0 ? `${home}/${paths[0].split('/')[0]}` : null;
    }
}
