// What the reader has done, kept in the browser. Everything still works where that is forbidden.

const PREFIX = "frogs-1:";

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
    try {
        // Work on the front page may be under either of its addresses.
        const kept = localStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key.replace("/:", "/introduction:"));
        return JSON.parse(kept ?? "null");
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {unknown} value `null` forgets it.
 * @returns {boolean} False if the storage is full or switched off.
 */
export function keep(key, value) {
    try {
        if (value === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, JSON.stringify(value));
        return true;
    } catch {
        return false;
    }
}

/** @param {string} start Gives every key in use that starts with this. */
export function keysFrom(start) {
    try {
        return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
    } catch {
        return [];
    }
}

/**
 * A short key for some content on this page (FNV-1a), so that a changed puzzle starts afresh.
 * @param {string} content
 */
export function keyFor(content) {
    return keyOn(location.pathname, content);
}

/**
 * The same for another page.
 * @param {string} path
 * @param {string} content
 */
export function keyOn(path, content) {
    let hash = 0x811c9dc5;
    for (const byte of new TextEncoder().encode(content)) hash = Math.imul(hash ^ byte, 0x01000193);
    const page = path.replace(/(index)?\.html$/, "").replace(/\/introduction$/, "/");
    return `${page}:${(hash >>> 0).toString(16)}`;
}
