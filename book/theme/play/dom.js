// Making elements. Strings always go in as text; only `drawn` takes HTML, and only the library's.

import { translate } from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
}

/** @param {...(Node | string)} children Controls that sit side by side. */
export function row(...children) {
    return make("div", { class: "play-row" }, ...children);
}

/**
 * A button that does nothing while `enable` has turned it off.
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action) {
    const element = make("button", { type: "button" }, label);
    element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
    return element;
}

/** @param {HTMLButtonElement} element The button that is plainly the next step. */
export function primary(element) {
    element.classList.add("primary");
    return element;
}

/**
 * @param {string} name
 * @param {...(Node | string)} children
 */
export function folded(name, ...children) {
    return make("details", {}, make("summary", {}, name), ...children);
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {HTMLElement} element
 * @param {boolean} isOn
 */
export function enable(element, isOn) {
    element.setAttribute("aria-disabled", String(!isOn));
}

/**
 * @param {[value: string, label: string][]} options
 */
export function choice(options) {
    return make("select", {}, ...options.map(([value, label]) => make("option", { value }, label)));
}

/**
 * HTML from the library, which escapes all the text that it is given.
 * @param {string} html
 */
export function drawn(html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    return template.content;
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/**
 * Copies a field's text or, if the browser will not, selects it. Gives a sentence on which.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(
    field,
    copied = translate("board-copied", "Copied."),
    selected = translate("board-selected", "The text is selected. Copy it with your browser."),
) {
    try {
        await navigator.clipboard.writeText(field.value);
        return copied;
    } catch {
        // A school's own server often has no HTTPS, and then only the older way works.
        field.select();
        return document.execCommand("copy") ? copied : selected;
    }
}
