// A file in a link: `#v=1&bytes=LENGTH&KIND=BASE64URL`. A browser sends that part to no server.
// A `lang=es` comes before the rest, so that it outlasts a cut.

import { translate } from "./words.js";

const VERSION = 1;

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} base64 */
export function fromBase64(base64) {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/**
 * The part of an address from its `#`.
 * @param {string} kind Such as "puzzle".
 * @param {string} text
 */
export function pack(kind, text, language = "en") {
    const bytes = new TextEncoder().encode(text);
    const base64 = toBase64(bytes);
    const lang = language === "en" ? "" : `&lang=${encodeURIComponent(language)}`;
    return `#v=${VERSION}${lang}&bytes=${bytes.length}&${kind}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * The text in a link, or nothing if it has none of this kind. Throws if the link cannot be trusted.
 * @param {string} kind
 * @param {string} hash
 */
export function unpack(kind, hash) {
    const fields = new URLSearchParams(hash.slice(1));
    if (Number(fields.get("v")) > VERSION) {
        const [version, newest] = [Number(fields.get("v")), VERSION];
        throw new Error(translate("board-link-newer", "This link is in version {version}, and this book reads up to version {newest}.", { version, newest }));
    }
    const base64 = fields.get(kind);
    if (base64 === null) return undefined;
    try {
        const bytes = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
        // Part of a file is often a whole file, for a different puzzle.
        if (String(bytes.length) === fields.get("bytes")) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
        // The message below covers this too.
    }
    throw damaged();
}

export const damaged = () => new Error(translate("board-link-cut", "This link is damaged or cut short. Ask for it again."));
