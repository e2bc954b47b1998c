// Not a module, and in old syntax, so that it runs where the rest cannot.
(function () {
    var reason =
        location.protocol === 'file:'
            ? 'This page was opened as a file. Put its folder on a web server, and open it from there.'
            : typeof WebAssembly === 'undefined' || typeof DecompressionStream === 'undefined'
              ? 'This browser cannot run Stonestep. Use a current Chrome, Edge, Firefox or Safari.'
              : '';
    if (!reason) return;
    /** @type {HTMLElement} */ (document.getElementById('status')).textContent = reason;
    /** @type {HTMLElement} */ (document.getElementById('progress')).hidden = true;
})();
