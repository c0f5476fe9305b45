// The cards of a strategy or a proof, which are put in order by choosing them one after another.

import { button, make } from "./dom.js";
import { translate } from "./words.js";

/**
 * Makes each card a button that adds its name to the answer, or takes it out. A proof is written out below its cards.
 * @param {HTMLElement} root A `.frogs-question`.
 * @param {HTMLInputElement | HTMLTextAreaElement} field The answer.
 */
export function dealCards(root, field) {
    const items = [...root.querySelectorAll("[data-card]")];
    const names = items.map((item) => item.getAttribute("data-card") ?? "");
    const spellings = items.map((item, index) => [names[index].toLowerCase(), item.getAttribute("data-english")]);
    const spelled = (/** @type {string} */ word) => names.find((_, index) => spellings[index].includes(word.toLowerCase())) ?? word;
    const chosen = () => (field.value.match(/\p{L}+/gu) ?? []).map(spelled);
    const cards = items.map((item, index) => {
        const name = names[index];
        const card = button("", () => {
            const others = chosen().filter((other) => other !== name);
            field.value = (chosen().includes(name) ? others : [...others, name]).join(", ");
            field.dispatchEvent(new Event("input", { bubbles: true }));
        });
        card.append(...item.childNodes);
        return item.appendChild(card);
    });
    const steps = make("ol");
    const proof = make("div", { class: "play-proof" }, make("b", {}, translate("board-your-proof", "Your proof:")), steps);
    root.querySelector(".frogs-choices.frogs-cards")?.after(proof);
    const show = () => {
        const order = chosen().flatMap((name) => cards[names.indexOf(name)] ?? []);
        for (const card of cards) {
            card.ariaPressed = String(order.includes(card));
            card.dataset.place = String(order.indexOf(card) + 1 || "");
        }
        steps.replaceChildren(...order.map((card) => make("li", {}, ...card.cloneNode(true).childNodes)));
        proof.hidden = order.length === 0;
    };
    field.addEventListener("input", show);
    show();
}
