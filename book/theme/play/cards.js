// The cards of a strategy or a proof, which are put in order by choosing them one after another.

import { button } from "./dom.js";

/**
 * Makes each card a button that adds its name to the answer, or takes it out.
 * @param {HTMLElement} root A `.frogs-question`.
 * @param {HTMLInputElement | HTMLTextAreaElement} field The answer.
 */
export function dealCards(root, field) {
    const items = [...root.querySelectorAll("[data-card]")];
    const names = items.map((item) => item.getAttribute("data-card") ?? "");
    const spelled = (/** @type {string} */ word) => names.find((name) => name.toLowerCase() === word.toLowerCase()) ?? word;
    const chosen = () => (field.value.match(/\p{L}+/gu) ?? []).map(spelled);
    for (const [index, item] of items.entries()) {
        const name = names[index];
        const card = button("", () => {
            const others = chosen().filter((other) => other !== name);
            field.value = (chosen().includes(name) ? others : [...others, name]).join(", ");
            field.dispatchEvent(new Event("input", { bubbles: true }));
        });
        const showPlace = () => {
            const place = chosen().indexOf(name) + 1;
            card.ariaPressed = String(place > 0);
            card.dataset.place = place > 0 ? String(place) : "";
        };
        card.append(...item.childNodes);
        item.append(card);
        field.addEventListener("input", showPlace);
        showPlace();
    }
}
