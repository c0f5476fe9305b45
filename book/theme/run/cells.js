// Just enough of Rust's syntax to find a cell's last expression, its words, and a bracket that is not closed.

const TOKEN = new RegExp(
    [
        String.raw`\s+|//.*|/\*`,
        String.raw`[bc]?r(#*)"[^]*?"\1`,
        String.raw`[bc]?"(?:\\[^]|[^"\\])*"`,
        String.raw`b?'(?:\\.[^'\n]*|[^'\\])'`,
        String.raw`'?[\p{L}\p{N}_]+`,
        "[^]",
    ].join("|"),
    "uy",
);
const CLOSERS = new Map(["()", "[]", "{}"].map((pair) => [pair[0], pair[1]]));
/** These open a statement that ends at its closing brace, and may have a value. */
const BLOCK = /^(if|match|for|while|loop|unsafe \{|\{|'\w+ :|(\w+ : : )*\w+ ! \{)( |$)/;
/** These open a definition that ends at its closing brace. */
const ITEM = /^(pub (\( )?)?(const |async |unsafe )*(fn|struct|enum|impl|trait|mod|macro_rules) /;

/** A mistake that is found before the compiler is asked. */
export class Unbalanced extends Error {}

/** @typedef {{text: string, at: number}} Token */

/** @type {(source: string, token: Token, problem: string) => Error} */
const mistake = (source, { text, at }, problem) =>
    new Unbalanced(`The ${text} on line ${source.slice(0, at).split("\n").length} ${problem}.`);

/**
 * The tokens, less comments and spaces.
 * @param {string} source
 * @returns {Generator<Token>}
 */
function* allTokens(source) {
    for (let at = 0; at < source.length; ) {
        TOKEN.lastIndex = at;
        const token = { text: TOKEN.exec(source)?.[0] ?? source[at], at };
        const { text } = token;
        at = text === "/*" ? endOfComment(source, at + 2) : at + text.length;
        if (at < 0 || text === '"') throw mistake(source, token, "is never closed");
        if (!/^(\s|\/[/*])/.test(text)) yield token;
    }
}

/**
 * The tokens that are outside all brackets. A pair of brackets counts as its first.
 * @param {string} source
 */
function outerTokens(source) {
    /** @type {Token[]} */
    const open = [];
    const outer = [];
    for (const token of allTokens(source)) {
        const { text } = token;
        if (")]}".includes(text)) {
            const last = open.pop();
            if (!last) throw mistake(source, token, "closes nothing");
            if (CLOSERS.get(last.text) !== text) throw mistake(source, last, `is closed by ${text}`);
        } else {
            if (open.length === 0) outer.push(token);
            if (CLOSERS.has(text)) open.push(token);
        }
    }
    if (open.length > 0) throw mistake(source, open[open.length - 1], "is never closed");
    return outer;
}

/**
 * Where a comment ends, or -1. Rust's comments nest.
 * @param {string} source
 * @param {number} from
 */
function endOfComment(source, from) {
    let depth = 1;
    for (const mark of source.slice(from).matchAll(/\/\*|\*\//g)) {
        depth += mark[0] === "/*" ? 1 : -1;
        if (depth === 0) return from + mark.index + 2;
    }
    return -1;
}

/**
 * A cell with empty lines in place of its commands to evcxr, such as `:dep`.
 * @param {string} cell
 */
function withoutCommands(cell) {
    return cell.replace(/^(\s*(:[a-z_]+\b.*|\/\/.*)(\n|$))+/, (opening) => opening.replace(/^[ \t]*:.*/gm, ""));
}

/**
 * The names in a cell. One that may be a method, or another member of a type, is given as `.name`.
 * @param {string} cell
 */
export function words(cell) {
    const tokens = Array.from(allTokens(withoutCommands(cell)), ({ text }) => text);
    // A macro may be handed a method's name.
    const hasMacro = tokens.includes("macro_rules");
    return tokens.flatMap((word, index) => {
        if (!/^\w+$/.test(word)) return [];
        const before = tokens[index - 1];
        if (before === "." && tokens[index - 2] !== ".") return [`.${word}`];
        return hasMacro || before === ":" || before === "fn" ? [word, `.${word}`] : [word];
    });
}

/**
 * Splits a cell into its statements and the expression, if any, whose value it shows.
 * @param {string} cell
 * @returns {{statements: string, value: string}}
 */
export function split(cell) {
    const source = withoutCommands(cell);
    const tokens = outerTokens(source);
    let start = 0;
    tokens.forEach(({ text }, index) => {
        const words = tokens.slice(start, index + 1).map((token) => token.text);
        const statement = words.join(" ").replace(/^(# (! )?\[ )+/, "");
        const next = tokens[index + 1]?.text;
        // Braces that are followed by `=` or `in` are a pattern's.
        const goesOn = next === undefined || ["else", ".", "?", "=", "in"].includes(next);
        const ends = text === "{" && (ITEM.test(statement) || (BLOCK.test(statement) && !goesOn));
        if (text === ";" || ends) start = index + 1;
    });
    const isValue = start < tokens.length && !["let", "use"].includes(tokens[start].text);
    const at = isValue ? tokens[start].at : source.length;
    return { statements: source.slice(0, at), value: source.slice(at) };
}
