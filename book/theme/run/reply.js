// Reading what came back from a run.

import { CONTENT, MARKS } from "./program.js";

/**
 * @typedef {import("./program.js").Program} Program
 * @typedef {{type: string, text: string}} Part
 * @typedef {object} Outcome
 * @property {Part[]} parts what the snippet printed, then what it showed
 * @property {"compile" | "earlier" | "run" | "slow" | "killed"} [failure] where it went wrong
 * @property {string} [reason] the compiler's or the program's own words
 */

const BLOCK = /^EVCXR_BEGIN_CONTENT (\S+)\n([^]*?)\nEVCXR_END_CONTENT$\n?/gm;
/** A line of source in the compiler's message, with the gap before it and the marks under it. */
const QUOTED = /^(?:\.\.\.\n)? *(\d+) \|.*\n(?: +\|.*\n)*/gm;
/** What cargo and rustc say that is of no use to the reader. */
const NOISE =
    /^( +(Compiling|Finished|Running) |error: (could not compile|aborting due to)|For more information about|Some errors have detailed).*\n?/gm;

/**
 * @param {{result: string, error: string | null}} reply
 * @param {Program} program
 * @returns {Outcome}
 */
export function read({ result, error }, program) {
    // After a failure, what went to stderr comes before the program's output.
    const [complaints, output] = cut(result.replaceAll("\r\n", "\n"), `${MARKS.start}\n`);
    const stderr = renumber(complaints.replace(NOISE, ""), program).trim();
    if (output === undefined) return { parts: [], failure: "compile", reason: stderr };
    const [unseen, own] = cut(output, `\n${MARKS.snippet}\n`);
    const all = parts(own ?? unseen);
    const isEnding = (/** @type {Part} */ part) => Object.values(CONTENT).includes(part.type);
    const shown = own === undefined ? [] : all.filter((part) => !isEnding(part));
    const ending = all.find(isEnding);
    if (!ending && !error && own !== undefined) return { parts: shown };
    if (ending?.type === CONTENT.slow) return { parts: [], failure: "slow" };
    if (!ending) return { parts: shown, failure: "killed", reason: stderr };
    return { parts: shown, failure: own === undefined ? "earlier" : "run", reason: explain(ending, program) };
}

/**
 * @param {string} text
 * @param {string} mark
 * @returns {[string, string?]}
 */
function cut(text, mark) {
    const at = text.indexOf(mark);
    return at < 0 ? [text] : [text.slice(0, at), text.slice(at + mark.length)];
}

/**
 * Splits output into plain text and evcxr's blocks of content, in order.
 * @param {string} output
 * @returns {Part[]}
 */
function parts(output) {
    const pieces = output.split(BLOCK);
    const found = [];
    for (let index = 0; index < pieces.length; index += 3) {
        if (pieces[index].trim()) found.push({ type: "text/plain", text: pieces[index].trimEnd() });
        if (pieces[index + 1]) found.push({ type: pieces[index + 1], text: pieces[index + 2] });
    }
    return found;
}

/**
 * @param {string} line a line's number in the program
 * @param {Program} program
 */
function place(line, { origins }) {
    const origin = origins[Number(line) - 1];
    if (origin === undefined) return "the library";
    if (origin === null) return "the edge of a cell";
    return `line ${origin.line}${origin.earlier ? " of an earlier cell" : ""}`;
}

/**
 * @param {Part} ending
 * @param {Program} program
 */
function explain({ type, text }, program) {
    if (type !== CONTENT.panic) return text;
    return text.replace(/^panicked at (.*):(\d+):\d+:/, (_, file, line) =>
        `Stopped at ${file === "src/main.rs" ? place(line, program) : "the library"}:`,
    );
}

/**
 * Makes the compiler's messages count the reader's own lines.
 * @param {string} messages
 * @param {Program} program
 */
function renumber(messages, program) {
    let inProgram = true;
    /** @param {string} text */
    const mend = (text) => {
        const [, arrow, file, line, column] = /^( *(?:-->|:::) )(.*):(\d+):(\d+)$/.exec(text) ?? [];
        if (arrow) {
            inProgram = file === "src/main.rs";
            if (!inProgram) return text;
            const where = program.origins[Number(line) - 1] ? `, column ${column}` : "";
            return arrow + place(line, program) + where;
        }
        if (/^(error|help)/.test(text)) inProgram = true;
        return text.replace(/^ *\d+(?= [|+~-])/, (number) => {
            const own = String(program.origins[Number(number) - 1]?.line ?? "");
            return inProgram ? own.padStart(number.length) : number;
        });
    };
    // The bundled library's source has lost its layout, and would only be in the way.
    const isBundled = (/** @type {string} */ line) => Number(line) > program.origins.length;
    const own = messages.replace(QUOTED, (quoted, line) => (isBundled(line) ? "" : quoted));
    return own.split("\n").map(mend).join("\n");
}

/**
 * The lines of the compiler's first error that a reader needs: what is wrong, where, and what would help.
 * @param {string} messages
 */
export function gist(messages) {
    const first = messages.split(/^(?=error)/m).find((message) => message.startsWith("error")) ?? "";
    const what = /^error(?:\[\w+\])?: (.*)/.exec(first)?.[1];
    const where = /--> (line [^,\n]*)/.exec(first)?.[1];
    const found = (/** @type {RegExp} */ pattern) => [...first.matchAll(pattern)].map(([, words]) => words);
    // A change to the reader's code is worth more than a general remark, which starts with "=".
    const changes = found(/(?<!= )help: (.+)/g);
    const details = [...found(/\^ (?!help: )(.+)/g), ...(changes.length > 0 ? changes : found(/= help: (.+)/g))];
    return what ? [where ? `At ${where}: ${what}` : what, ...details].join("\n") : "";
}
