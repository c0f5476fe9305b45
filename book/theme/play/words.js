// The language of a pupil's page. English stands in the scripts, and the library has the others.

/** @type {Record<string, string>} */
let messages = {};
let asked = "";

/**
 * From now on the scripts and the library use this language.
 * @param {string} language
 * @param {Record<string, string>} words Its messages, if the library has any.
 */
export function speak(language, words) {
    [asked, messages] = [language, words];
}

/** The language that the library is to answer in. Empty on a page that has not asked for one. */
export const wantedLanguage = () => asked;

/** The language that the words are really in. */
export const spokenLanguage = () => (Object.keys(messages).length > 0 ? asked : "en");

/**
 * @param {string} id The message in a catalogue.
 * @param {string} english
 * @param {Record<string, string | number>} [values] What each `{name}` stands for.
 * @param {Record<string, string>} [words] The messages of a language other than the page's.
 */
export function translate(id, english, values = {}, words = messages) {
    return (words[id] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
