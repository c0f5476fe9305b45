// Mends to the frame that mdBook puts round every page.

import { make } from "../play/dom.js";

/**
 * mdBook's switches are bare elements, which a keyboard cannot reach.
 * @param {Element} element
 */
function asButton(element) {
    if (!(element instanceof HTMLElement)) return;
    Object.assign(element, { role: "button", tabIndex: 0 });
    element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        element.click();
    });
}

export function mendFrame() {
    document.body.prepend(make("a", { class: "skip-link", href: "#mdbook-content" }, "Skip to the content"));
    document.getElementById("mdbook-content")?.setAttribute("tabindex", "-1");
    document.querySelectorAll("#mdbook-sidebar-toggle").forEach(asButton);
    for (const title of document.querySelectorAll(".chapter-link-wrapper > span:has(+ .chapter-fold-toggle)")) {
        const [switcher, item] = [/** @type {HTMLElement} */ (title.parentElement), title.closest("li")];
        const showState = () => (switcher.ariaExpanded = String(item?.classList.contains("expanded")));
        asButton(switcher);
        showState();
        switcher.addEventListener("click", ({ target }) => {
            if (!title.nextElementSibling?.contains(/** @type {Node} */ (target))) item?.classList.toggle("expanded");
            showState();
        });
    }

    // Here the arrow keys move over boards and scroll pictures. They must not turn the page.
    document.body.addEventListener("keydown", (event) => /^Arrow(Left|Right)$/.test(event.key) && event.stopPropagation());
    document.querySelector("#mdbook-help-popup p")?.remove();
    for (const link of document.querySelectorAll("a[aria-keyshortcuts]")) link.removeAttribute("aria-keyshortcuts");

    // The book has two themes, and gives mdBook's other names to them too. Arrow keys stop at an empty row of the menu.
    const dark = document.getElementById("mdbook-theme-navy");
    dark?.replaceChildren("Dark");
    for (const other of document.querySelectorAll("#mdbook-theme-rust, #mdbook-theme-coal, #mdbook-theme-ayu")) {
        other.parentElement?.remove();
        dark?.after(Object.assign(other, { hidden: true }));
    }
}
