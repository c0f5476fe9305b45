// The library, compiled to WebAssembly. It holds every rule; the scripts hold none.

import { translate, wantedLanguage } from "./words.js";

/** @import { Requests } from "./types.js" */
/** @typedef {(positions: number, depth: number) => void} Listener */
/** @typedef {Awaited<ReturnType<typeof load>>} Engine */

/**
 * Starts the module, and gives a function from a request to its reply. A worker is made from this
 * function's text, so it uses nothing outside itself.
 * @param {ArrayBuffer} bytes
 * @param {Listener} progress
 */
async function connect(bytes, progress) {
    const module = await WebAssembly.compile(bytes);
    /** @type {WebAssembly.Imports} */
    const imports = { page: { progress } };
    // plotters asks for a browser's functions to measure text, which no chart of ours calls.
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
        (imports[from] ??= {})[name] ??= () => {};
    }
    const instance = await WebAssembly.instantiate(module, imports);
    const wasm = /** @type {{ memory: WebAssembly.Memory, frogs_buffer(length: number): number, frogs_respond(): number }} */ (
        instance.exports
    );
    const buffer = (/** @type {number} */ length) => {
        const address = wasm.frogs_buffer(length) >>> 0;
        return new Uint8Array(wasm.memory.buffer, address, length);
    };
    return (/** @type {string} */ request) => {
        const encoded = new TextEncoder().encode(request);
        buffer(encoded.length).set(encoded);
        return new TextDecoder().decode(buffer(wasm.frogs_respond()));
    };
}

/**
 * All that a worker does.
 * @param {typeof connect} start
 */
function work(start) {
    self.onmessage = async ({ data: { bytes, request } }) => {
        try {
            const respond = await start(bytes, (...progress) => self.postMessage({ progress }));
            self.postMessage({ reply: respond(request) });
        } catch (error) {
            self.postMessage({ failure: String(error) });
        }
    };
}

/**
 * The request `class.mark` is `{"class": {"mark": …}}`.
 * @param {string} kind
 * @param {unknown} details
 */
function wrap(kind, details) {
    const request = kind.split(".").reduceRight((inner, name) => ({ [name]: inner }), details);
    return JSON.stringify(wantedLanguage() ? { in: [wantedLanguage(), request] } : request);
}

/** @param {string} reply */
function unwrap(reply) {
    const { ok, error } = JSON.parse(reply);
    if (error !== undefined) throw new Error(error);
    return ok;
}

/**
 * A module's bytes.
 * @param {"frogs" | "full" | "charts"} name The first knows only the requests whose kinds have no dot.
 */
export async function fetchModule(name) {
    try {
        const reply = await fetch(new URL(`${name}.wasm`, import.meta.url));
        if (reply.ok) return await reply.arrayBuffer();
    } catch {
        // The message below covers this too.
    }
    throw new Error("Part of this page did not load. Check the connection, and try again.");
}

/**
 * Makes an engine from a module's bytes, wherever they came from.
 * Its methods throw an Error whose message is meant for the reader.
 * @param {ArrayBuffer} bytes
 * @param {boolean} isFull If it is not, the full module is fetched for the first search that needs it.
 */
export async function load(bytes, isFull) {
    if (bytes.byteLength === 0) throw new Error("The book was built without WebAssembly.");
    const respond = await connect(bytes, () => {});
    const script = URL.createObjectURL(new Blob([`(${work})(${connect})`], { type: "text/javascript" }));
    /** @type {Promise<ArrayBuffer> | undefined} */
    let full = isFull ? Promise.resolve(bytes) : undefined;
    const fullModule = () =>
        (full ??= fetchModule("full").catch((error) => {
            full = undefined;
            throw error;
        }));
    return {
        fullModule,

        /**
         * Answers at once. For requests that do not search.
         * @template {keyof Requests} K
         * @param {K} kind
         * @param {Requests[K][0]} details
         * @returns {Requests[K][1]}
         */
        ask: (kind, details) => unwrap(respond(wrap(kind, details))),

        /**
         * Answers in a worker of its own, which gives its memory back when it ends or is cancelled.
         * @template {keyof Requests} K
         * @param {K} kind
         * @param {Requests[K][0]} details
         * @param {{ signal?: AbortSignal, onProgress?: Listener }} [options]
         * @returns {Promise<Requests[K][1]>}
         */
        async search(kind, details, { signal, onProgress } = {}) {
            signal?.throwIfAborted();
            const worker = new Worker(script);
            /** @type {Promise<string>} */
            const reply = new Promise((resolve, reject) => {
                const fail = (/** @type {string} */ cause) =>
                    reject(new Error(translate("board-failed", "The browser could not finish this, perhaps for lack of memory ({cause}).", { cause })));
                signal?.addEventListener("abort", () => reject(signal.reason));
                worker.onerror = (event) => fail(event.message);
                worker.onmessage = ({ data }) => {
                    if (data.progress) onProgress?.(data.progress[0], data.progress[1]);
                    else if (data.failure) fail(data.failure);
                    else resolve(data.reply);
                };
                const module = kind.includes(".") ? fullModule() : Promise.resolve(bytes);
                module.then((bytes) => worker.postMessage({ bytes, request: wrap(kind, details) }), reject);
            });
            return unwrap(await reply.finally(() => worker.terminate()));
        },
    };
}
