// Showing a snippet's output. It may hold any HTML, and none of that may act or load anything.

import { make } from "../play/dom.js";
import "../vendor/purify.min.js";

/** @type {import("dompurify").DOMPurify} */
const purify = Reflect.get(globalThis, "DOMPurify");

/** CSS that could fetch something. A backslash could disguise it. */
const FETCHES = /url\((?!\s*["']?#)|image-set\(|@import|\\/i;

/** Addresses that load nothing. */
const INSIDE = /^(#|data:image\/(png|jpeg);base64,)/;

purify.addHook("uponSanitizeElement", (node, { tagName }) => {
    if (tagName === "style" && FETCHES.test(node.textContent ?? "")) node.textContent = "";
});
purify.addHook("uponSanitizeAttribute", (node, attribute) => {
    const { attrName: name, attrValue: value } = attribute;
    // In an `img`, and only there, an SVG can neither act nor fetch.
    const isStill = node.nodeName === "IMG" && value.startsWith("data:image/svg+xml,");
    if (/(href|src)$/.test(name)) attribute.keepAttr = isStill || INSIDE.test(value);
    // Untrimmed, since a game is kept under its puzzle's exact text.
    else if (name === "data-puzzle") attribute.forceKeepAttr = true;
    else if (!/^(data-|aria-|title$|alt$)/.test(name) && FETCHES.test(value)) attribute.keepAttr = false;
});

/**
 * DOMPurify removes whatever could act. The hooks and lists here remove whatever could load.
 * @param {string} html
 */
function harmless(html) {
    const fragment = purify.sanitize(html, {
        RETURN_DOM_FRAGMENT: true,
        FORCE_BODY: true,
        ADD_TAGS: ["use"],
        FORBID_TAGS: ["a", "form"],
        FORBID_ATTR: ["action", "background", "poster", "srcset"],
    });
    return fragment ?? new DocumentFragment();
}

/**
 * @param {import("./reply.js").Part} part
 * @returns {Node}
 */
export function render({ type, text }) {
    if (type === "text/html" || type === "image/svg+xml") return harmless(text);
    if (type !== "image/png" && type !== "image/jpeg") return make("pre", {}, make("samp", {}, text));
    const picture = new Image();
    picture.alt = "The cell's picture";
    picture.src = `data:${type};base64,${text.replace(/\s/g, "")}`;
    return picture;
}
