"""What a cell prints, read from the files that `cell/watch.rs` sends it to."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from words import with_words

# How much of a cell's printing is shown. A picture counts as so many lines.
SHOWN_LINES = 1_000
SHOWN_CHARACTERS = 200_000
PICTURE_LINES = 20
CUT_SHORT = "[The cell printed more than a page can show. The rest is left out.]\n"

# evcxr's way to show a value, and what may be the start of that.
CONTENT = re.compile(
    r"EVCXR_BEGIN_CONTENT (\S+)\n(.*?)\n?EVCXR_END_CONTENT\n", re.DOTALL
)
UNFINISHED = re.compile(r"EVCXR_BEGIN_CONTENT|E[A-Z_]*\Z|\Z")


class Printing:
    """The output of one run of a cell. `show` takes the kind and the content of a message."""

    def __init__(self, folder: Path, show: Callable[[str, dict[str, Any]], None]):
        self.folder, self.show = folder, show
        for name in ("stdout", "stderr", "failure"):
            (folder / name).write_bytes(b"")
        self.taken = {"stdout": 0, "stderr": 0}
        decoder = codecs.getincrementaldecoder("utf-8")
        self.decoders = {name: decoder("replace") for name in self.taken}
        self.unread = ""
        # The forms of the latest value, which is the cell's result if no other follows.
        self.value: dict[str, Any] = {}
        self.lines = self.characters = 0
        self.is_cut_short = False

    def more(self, name: str) -> str:
        with (self.folder / name).open("rb") as file:
            file.seek(self.taken[name])
            data = file.read()
        self.taken[name] += len(data)
        return self.decoders[name].decode(data)

    def follow(self) -> None:
        """Shows what has been printed since the last call."""
        self.text("stderr", self.more("stderr"))
        *whole, rest = CONTENT.split(self.unread + self.more("stdout"))
        for text, kind, content in zip(whole[::3], whole[1::3], whole[2::3]):
            self.text("stdout", text)
            self.form(kind, content)
        held = UNFINISHED.search(rest)
        assert held
        self.text("stdout", rest[: held.start()])
        self.unread = rest[held.start() :]

    def finish(self, count: int) -> None:
        self.follow()
        self.text("stdout", self.unread)
        if self.value:
            self.show("execute_result", {**self.bundle(), "execution_count": count})

    def failure(self) -> tuple[str, str]:
        """Its line in evcxr's program, and its message. Either may be empty."""
        text = (self.folder / "failure").read_text("utf-8", "replace")
        line, is_failure, message = text.partition("\n")
        return line, message or ("The cell stopped." if is_failure else "")

    def text(self, name: str, text: str) -> None:
        if text and name == "stdout":
            self.display()
        if not text or self.is_cut_short:
            return
        lines = text.splitlines(keepends=True)[: max(SHOWN_LINES - self.lines, 0)]
        shown = "".join(lines)[: SHOWN_CHARACTERS - self.characters]
        self.lines += shown.count("\n")
        self.characters += len(shown)
        if shown:
            self.show("stream", {"name": name, "text": shown})
        if shown != text:
            self.cut_short()

    def cut_short(self) -> None:
        if not self.is_cut_short:
            self.show("stream", {"name": "stderr", "text": CUT_SHORT})
        self.is_cut_short = True

    def form(self, kind: str, content: str) -> None:
        # A `for` loop has the value `()`, and a last line that drew itself has no text.
        if kind == "text/plain" and content in ("", "()"):
            return
        if kind == "text/plain" or kind in self.value:
            self.display()
        try:
            self.value[kind] = json.loads(content) if "json" in kind else content
        except ValueError:
            self.value["text/plain"] = content

    def display(self) -> None:
        """Shows the latest value, which turned out not to be the last."""
        if self.value and self.lines < SHOWN_LINES:
            self.lines += PICTURE_LINES
            self.show("display_data", self.bundle())
        elif self.value:
            self.cut_short()
        self.value = {}

    def bundle(self) -> dict[str, Any]:
        return {"data": with_words(self.value), "metadata": {}}
