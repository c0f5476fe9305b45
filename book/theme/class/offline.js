// The pupil's page as one file, with its styles, its scripts and the library inside it.

import { make } from "../play/dom.js";
import { toBase64 } from "../play/link.js";
import { translate } from "../play/words.js";

const STYLES = ["../play/play.css", "pupil.css"];
const ENTRY = "entry.js";
/** What the lexer says of an `import` statement, as against `import()` and `import.meta`. */
const STATIC = -1;

const encoded = (/** @type {string} */ text) => toBase64(new TextEncoder().encode(text));
/** A module in a `data:` address has no folder, so the modules find each other by bare names. */
const nameOf = (/** @type {URL} */ url) => url.pathname.split("/").slice(-2).join("/");

/** @param {URL} url */
async function fetchText(url) {
    const reply = await fetch(url).catch(() => undefined);
    if (!reply?.ok) throw new Error(`The file cannot be made, because ${nameOf(url)} did not load. Check the connection.`);
    return reply.text();
}

/**
 * What a module imports, and where it says so. The lexer is left out of the page's first load.
 * @param {string} source
 */
async function importsOf(source) {
    const { init, parse } = await import("../vendor/lexer.minimal.js");
    await init();
    return parse(source)[0];
}

/** An import map of the entry module and all that it imports. */
async function modules() {
    /** @type {Record<string, string>} */
    const imports = {};
    const wanted = new Set([new URL(ENTRY, import.meta.url).href]);
    for (const address of wanted) {
        let source = await fetchText(new URL(address));
        // The last is renamed first, so that the others keep their places.
        for (const { n: path, s: start, e: end, d: kind } of (await importsOf(source)).toReversed()) {
            if (kind !== STATIC || !path) continue;
            const other = new URL(path, address);
            wanted.add(other.href);
            source = source.slice(0, start) + nameOf(other) + source.slice(end);
        }
        imports[nameOf(new URL(address))] = `data:text/javascript;charset=utf-8;base64,${encoded(source)}`;
    }
    return { imports };
}

/**
 * The teacher's words go in only as base64 or as text, and the file's policy lets it reach no address.
 * @param {string} assignment As a link holds it.
 * @param {ArrayBuffer} wasm
 * @param {import("../play/types.js").Cover} cover
 */
export async function offlineFile(assignment, wasm, { title, language, words }) {
    const help = translate("board-no-scripts", "If it does not appear, save this file and open it in a browser that runs scripts.", {}, words);
    const styles = STYLES.map((path) => fetchText(new URL(path, import.meta.url)));
    const [map, ...css] = await Promise.all([modules(), ...styles]);
    const zipped = await new Response(new Blob([wasm]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
    const nonce = toBase64(crypto.getRandomValues(new Uint8Array(18)));
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-${nonce}' data: 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'">
${make("title", {}, title).outerHTML}
<link rel="icon" href="data:,">
<style>
${css.join("\n")}</style>
<script type="importmap" nonce="${nonce}">${JSON.stringify(map)}</script>
</head>
<body>
${make("main", { lang: language }, make("h1", {}, title), make("p", {}, help)).outerHTML}
<script type="text/plain" id="frogs-wasm" data-assignment="${assignment.replaceAll("&", "&amp;")}">${toBase64(new Uint8Array(zipped))}</script>
<script type="module" nonce="${nonce}">import "${Object.keys(map.imports)[0]}";</script>
</body>
</html>
`;
}
