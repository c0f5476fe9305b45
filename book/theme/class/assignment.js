// What a class is given, in a link or in an offline file.

import { damaged, pack, unpack } from "../play/link.js";
import { translate } from "../play/words.js";

/**
 * @typedef {object} Assignment
 * @property {string} exercise An exercise file with no answers in it.
 * @property {string[]} sheets The labels to choose from. An exercise of one sheet has the label "".
 * @property {string[]} help Which of "check", "counts", "lost" and "hint" the teacher allows.
 */

const KIND = "class";

/** @type {(assignment: Assignment, language: string) => string} */
export const write = ({ exercise, sheets, help }, language) => pack(KIND, JSON.stringify({ exercise, sheets, help }), language);

/**
 * Throws an Error whose message is meant for the pupil.
 * @param {string} hash
 * @returns {Assignment}
 */
export function read(hash) {
    const text = unpack(KIND, hash);
    if (text === undefined) throw new Error(translate("board-link-empty", "This link holds no exercise. Ask your teacher for the whole link."));
    const isWords = (/** @type {unknown} */ list) => Array.isArray(list) && list.every((item) => typeof item === "string");
    try {
        const { exercise, sheets, help } = JSON.parse(text);
        if ([[exercise], sheets, help].every(isWords) && sheets.length > 0) return { exercise, sheets, help };
    } catch {
        // The message below covers this too.
    }
    throw damaged();
}
