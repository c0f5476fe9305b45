"""Forms of an output that show wherever its notebook is opened.

Jupyter removes `svg` and `style` tags from a notebook that it does not trust, and keeps what is
between them. So each drawing becomes `<svg><a hidden>SHAPES</a><desc><img></desc></svg>`. As it
stands, that shows the shapes. Once cleaned, it shows the image: a standalone copy of the drawing.
`book/chapter.rs` undoes this for the book.
"""

from __future__ import annotations

import re
from html.parser import HTMLParser
from typing import Any
from urllib.parse import quote

SVG = re.compile(r"<svg ([^>]*)>(.*?)</svg>", re.DOTALL)
SHAPE = re.compile(r'<g id="(\w+)">.*?</g>(?=<g id=|</defs>)')
# Some viewers' style sheets apply `hidden` to SVG too.
UNHIDE = "<style>.frogs svg>a[hidden]{display:inline!important}</style>"
AXES = re.compile(
    r'(?:<div class="frogs-key">(?:(?!</div>).)*</div>)?'
    r'<div class="frogs-plot[^>]*><div>[^<]*</div>(<svg .*?</svg>)<div>[^<]*</div></div>'
)
CHART_DATA = re.compile(
    r"<details><summary>The data as a table</summary>(.*?)</details>"
)
BLOCKS = {"div", "p", "tr", "li", "figure", "caption", "table", "pre"}


def portable(data: dict[str, Any]) -> dict[str, Any]:
    """Adds a plain-text form to an output, and images to the library's drawings."""
    html = data.get("text/html")
    if not isinstance(html, str):
        return data
    if 'class="frogs' not in html:
        return {"text/plain": Words(html).text(), **data}
    return {**data, "text/plain": Words(html).text(), "text/html": with_images(html)}


def with_images(html: str) -> str:
    shapes = {shape[1]: shape[0] for shape in SHAPE.finditer(html)}

    def wrap(svg: re.Match[str]) -> str:
        copy = UNHIDE if "<defs>" in svg[2] else image(svg[1], svg[2], shapes)
        drawn = f'<a hidden="hidden">{svg[2]}</a>'
        return f"<svg {svg[1]}>{drawn}<desc>{copy}</desc></svg>"

    return SVG.sub(wrap, html)


def image(attributes: str, content: str, shapes: dict[str, str]) -> str:
    def find(pattern: str) -> str:
        found = re.search(pattern, attributes)
        return found[1] if found else ""

    used = re.findall(r'href="#(\w+)"', content)
    for name in used:
        used += re.findall(r'href="#(\w+)"', shapes.get(name, ""))
    definitions = "".join(shapes.get(name, "") for name in sorted(set(used)))
    view, label = find(r'viewBox="([^"]*)"'), find(r'aria-label="([^"]*)"')
    width = find(r"width\D+(\d+)")
    # An image cannot take its ink from the page, so it brings its own paper.
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" font-family="sans-serif" '
        f'style="background:#fff"><defs>{definitions}</defs>{content}</svg>'
    )
    # The library writes a quotation mark in text as an entity, so all of these are syntax.
    address = quote(document.replace('"', "'"), safe=" '<>=/:;,()")
    return f'<img alt="{label}" width="{width}" src="data:image/svg+xml,{address}">'


class Words(HTMLParser):
    """The text of some HTML. A drawing gives its description, and what is folded stays hidden.

    A chart gives its table, in place of the words round its edges.
    """

    def __init__(self, html: str) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.unseen = 0
        self.feed(CHART_DATA.sub(r"\1", AXES.sub(r"<p>\1</p>", html)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "svg" and given.get("aria-hidden") != "true":
            # A chart that plotters drew has no description of its own.
            self.handle_data(f" {given.get('aria-label') or 'A drawing'} ")
        self.separate(tag)
        self.unseen += tag in ("svg", "style", "script", "details", "label")

    def handle_endtag(self, tag: str) -> None:
        self.unseen -= tag in ("svg", "style", "script", "details", "label")
        self.separate(tag)
        self.handle_data({"td": " | ", "th": " | ", "figcaption": ": "}.get(tag, ""))

    def separate(self, tag: str) -> None:
        if tag in BLOCKS or tag == "br":
            self.handle_data("\n")
        elif tag == "span":
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if not self.unseen:
            self.parts.append(data)

    def text(self) -> str:
        lines = (" ".join(line.split()) for line in "".join(self.parts).splitlines())
        return "\n".join(filter(None, (line.removesuffix(" |") for line in lines)))
