// Full screen, and a screen that stays on. Where the browser refuses either, presenting goes on in the tab.

export class Projector {
    /** @type {Promise<{release(): void} | undefined> | undefined} */
    #wakeLock;

    /** @param {Tell} tell */
    constructor(tell) {
        document.addEventListener('fullscreenchange', () => {
            if (!document.fullscreenElement) tell('stonestepLeftFullScreen');
        });
        // The browser drops the lock whenever the tab is hidden.
        document.addEventListener('visibilitychange', () => {
            if (this.#wakeLock && !document.hidden) this.keepAwake(true);
        });
    }

    /** @param {boolean} isOn */
    setFullScreen(isOn) {
        if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
        else if (document.fullscreenElement) document.exitFullscreen();
    }

    /** @param {boolean} isOn */
    keepAwake(isOn) {
        this.#wakeLock?.then(lock => lock?.release());
        const { wakeLock } = /** @type {{wakeLock?: {request(): Promise<{release(): void}>}}} */ (navigator);
        this.#wakeLock = isOn ? wakeLock?.request().catch(() => undefined) : undefined;
    }
}
