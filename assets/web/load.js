// Fetches the program, showing how much has come. tri.js then runs it, and reads Module.
'use strict';

const programAddress = 'tri.wasm' + new URL(document.currentScript.src).search;

/** @param {string} message */
function complain(message) {
    document.getElementById('state').textContent = message;
    document.getElementById('loading').hidden = false;
}

/**
 * A plain host may not give the file the type that streaming compilation insists on.
 * @return {!Promise<!ArrayBuffer>}
 */
async function fetchProgram() {
    const progress = document.querySelector('progress');
    const response = await fetch(programAddress);
    if (!response.ok)
        throw new Error(`tri.wasm: ${response.status} ${response.statusText}`);
    const counter = new TransformStream({
        transform(part, next) {
            progress.value += part.length;
            next.enqueue(part);
        },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

var Module = {
    canvas: document.getElementById('canvas'),
    complain,
    onAbort: cause => complain(`Tri has stopped (${cause}). Reload the page to go on.`),
    instantiateWasm(imports, start) {
        fetchProgram()
            .then(bytes => WebAssembly.instantiate(bytes, imports))
            .then(made => start(made.instance), cause => complain(`Tri could not start. ${cause}`));
        return {};
    },
};
