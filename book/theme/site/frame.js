// Mends to the frame that mdBook puts round every page.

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

    // The book has two themes, and gives mdBook's other names to them too.
    document.getElementById("mdbook-theme-navy")?.replaceChildren("Dark");
    for (const name of ["rust", "coal", "ayu"]) document.getElementById(`mdbook-theme-${name}`)?.parentElement?.toggleAttribute("hidden", true);
}
