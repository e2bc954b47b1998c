// Linked into the program: the functions of imports.h, which Module.page answers.
addToLibrary({
    pageAddress__deps: ['$stringToNewUTF8'],
    pageAddress: () => stringToNewUTF8(location.origin + location.pathname),
    pageIsSecure: () => isSecureContext,
    pagePrefersLessMotion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
    pageAnnounce: text => Module.page.announce(UTF8ToString(text)),
    pageChooseFile: endings => Module.page.files.choose({ accept: UTF8ToString(endings) }),
    pageChooseFolder: () => Module.page.files.choose({ webkitdirectory: true }),
    pageCopyText: text => Module.page.clipboard.copyText(UTF8ToString(text)),
    pageCopyImage: (png, size) => Module.page.clipboard.copyImage(HEAPU8.slice(png >>> 0, (png >>> 0) + size)),
    pageDownload: (name, bytes, size) =>
        Module.page.files.download(UTF8ToString(name), HEAPU8.slice(bytes >>> 0, (bytes >>> 0) + size)),
    pageTab: () => stringToNewUTF8(Module.page.storage.tab),
    pageStoredNames: () => stringToNewUTF8(Module.page.storage.names().join('\n')),
    pageStored: name => {
        const text = Module.page.storage.read(UTF8ToString(name));
        return text === null ? 0 : stringToNewUTF8(text);
    },
    pageStore: (name, text) => Module.page.storage.write(UTF8ToString(name), UTF8ToString(text)),
    pageUnstore: name => Module.page.storage.remove(UTF8ToString(name)),
    pageSetFullScreen: isOn => Module.page.projector.setFullScreen(isOn),
    pageKeepScreenAwake: isOn => Module.page.projector.keepAwake(isOn),
    pageExpectText: isOn => Module.page.keyboard.expectText(isOn),
    pageUsKey: () => Module.page.keyboard.usKey(),
});
