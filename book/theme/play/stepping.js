// Finding one's way round a search's tree, and any other drawing that is wider than the page.

import { button, enable, make } from "./dom.js";

/** A wide drawing opens at its middle, as soon as it is shown. */
const centring = new ResizeObserver((changes) => {
    for (const { target } of changes) target.scrollLeft = (target.scrollWidth - target.clientWidth) / 2;
});

/**
 * Gives each search Back and Next, which work the choice of steps that it has without scripts.
 * @param {Element} place
 */
export function equip(place) {
    for (const wide of place.querySelectorAll(".frogs-wide")) centring.observe(wide);
    for (const group of place.querySelectorAll(".frogs-steps [role=radiogroup]:not([hidden])")) {
        const steps = [...group.querySelectorAll("input")];
        const slider = make("input", { type: "range", max: String(steps.length - 1), "aria-label": group.ariaLabel ?? "" });
        const go = (/** @type {number} */ step) => {
            [steps[step].checked, slider.valueAsNumber] = [true, step];
            enable(back, step > 0);
            enable(next, step < steps.length - 1);
        };
        const [back, next] = [button("Back", () => go(slider.valueAsNumber - 1)), button("Next", () => go(slider.valueAsNumber + 1))];
        slider.addEventListener("input", () => go(slider.valueAsNumber));
        // A search that answers a prediction opens finished.
        go(group.closest(".reveal") ? steps.length - 1 : Math.max(0, steps.findIndex(({ checked }) => checked)));
        group.toggleAttribute("hidden");
        group.after(make("div", { class: "play-row play-steps" }, back, slider, next));
    }
}
