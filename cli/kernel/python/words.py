"""A plain-text form for an output that is HTML, for viewers that show nothing else."""

from __future__ import annotations

from html.parser import HTMLParser
from typing import Any

BLOCKS = {"div", "p", "br", "tr", "li", "figure", "caption", "table", "pre"}
UNSEEN = {"svg", "style", "script", "details", "label"}


def with_words(data: dict[str, Any]) -> dict[str, Any]:
    html = data.get("text/html")
    return {"text/plain": Words(html).text(), **data} if isinstance(html, str) else data


class Words(HTMLParser):
    """The text of some HTML. An image gives its description, and what is folded stays hidden."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.parts: list[str] = []
        # The open elements whose content is left out.
        self.unseen: list[str] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "svg" and given.get("aria-hidden") != "true":
            # A chart that plotters drew has no description of its own.
            self.handle_data(f" {given.get('aria-label') or 'A drawing'} ")
        self.handle_data("\n" if tag in BLOCKS else given.get("alt") or "")
        if tag in UNSEEN or (tag == "div" and (self.unseen or "hidden" in given)):
            self.unseen.append(tag)

    def handle_endtag(self, tag: str) -> None:
        if self.unseen[-1:] == [tag]:
            self.unseen.pop()
        ends = {"td": " | ", "th": " | ", "figcaption": ": ", "span": " "}
        self.handle_data("\n" if tag in BLOCKS else ends.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if not self.unseen:
            self.parts.append(data)

    def text(self) -> str:
        lines = (" ".join(line.split()) for line in "".join(self.parts).splitlines())
        return "\n".join(filter(None, (line.removesuffix(" |") for line in lines)))
