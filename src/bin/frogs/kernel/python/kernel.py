"""The kernel that Jupyter talks to. It hands cells to evcxr, and looks after the learner.

Arguments: a connection file, then the command that starts evcxr. With `-` in place of the
file it is a spare: it warms up, prints a line, and waits for the file's name on stdin.
An empty line there asks it to give way for a moment.
"""

from __future__ import annotations

import os
import re
import sys
import threading
import time
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import cells
from evcxr import Content, Evcxr, Lost
from ipykernel.kernelapp import IPKernelApp
from ipykernel.kernelbase import Kernel
from pictures import portable

PAUSE_SECONDS = 0.3
# How long evcxr has to obey Stop.
STOP_SECONDS = 2
# evcxr forwards printing from another thread, so the last lines can follow a cell's reply. The
# cell ends once it has been quiet this long, or after the longest wait if a thread prints on.
QUIET_SECONDS = 0.05
LONGEST_WAIT_SECONDS = 2
# How many lines and characters of a cell's printing are shown.
SHOWN_LINES = 1_000
SHOWN_CHARACTERS = 200_000
# evcxr queues all that is printed, so an endless loop would fill the memory.
MOST_LINES = 20_000

CUT_SHORT = "[The cell printed more than a page can show. The rest is left out.]\n"
STOPPED = "You stopped this cell."
FLOODED = f"This cell printed over {MOST_LINES:,} lines, so it was stopped. Does its loop ever end?"
CRASHED = "This cell crashed."
FORGOTTEN = [
    "Rust has forgotten the variables of the cells above. What you typed is safe.",
    "To get them back, click this cell and choose Run > Run All Above Selected Cell.",
]


class Cell:
    """One run of a cell, and what it has shown."""

    def __init__(self, kernel: Rust, silent: bool) -> None:
        self.kernel, self.silent = kernel, silent
        self.request, self.count = kernel.get_parent("shell"), kernel.execution_count
        self.errors: list[Content] = []
        self.lines = self.characters = 0
        self.stopped_at: float | None = None

    def show(self, kind: str, content: Content) -> None:
        if not self.silent and self.kernel.session:
            self.kernel.session.send(
                self.kernel.iopub_socket, kind, content, self.request
            )

    def is_cut_short(self) -> bool:
        return self.lines > SHOWN_LINES or self.characters > SHOWN_CHARACTERS

    def hear(self, kind: str, content: Content) -> None:
        if kind == "execute_result":
            data = portable(content["data"])
            self.show(kind, {**content, "data": data, "execution_count": self.count})
        elif kind == "error":
            # evcxr names a cell by its own count, which includes the warm-up.
            lines = [re.sub(r"command_\d+", "cell", it) for it in content["traceback"]]
            self.errors.append({**content, "traceback": lines})
        elif kind == "stream":
            was_cut_short = self.is_cut_short()
            self.lines += 1
            self.characters += len(content["text"])
            if not self.is_cut_short():
                self.show(kind, content)
            elif not was_cut_short:
                self.show(kind, {"name": "stderr", "text": CUT_SHORT})

    def run(self, evcxr: Evcxr, code: str, allow_stdin: bool) -> None:
        if cells.CLEAR.search(code):
            evcxr.load()
        code = cells.without_old_set_up(code, Path(evcxr.facts["library"]))
        code = cells.with_named_impl(cells.CLEAR.sub("", code))
        request = {"code": code, "allow_stdin": allow_stdin}
        evcxr.ask("execute_request", request, self.hear, partial(self.watch, evcxr))
        self.wait_for_printing()
        if self.stopped_at:
            self.fail([STOPPED, *FORGOTTEN])
            evcxr.adopt()
        elif not evcxr.has_its_variables():
            # With no error, the cell asked for this with `:restart`.
            if said := [error["evalue"][-SHOWN_CHARACTERS:] for error in self.errors]:
                self.fail([CRASHED, *said, *FORGOTTEN])
            evcxr.adopt()

    def wait_for_printing(self) -> None:
        deadline, heard = time.monotonic() + LONGEST_WAIT_SECONDS, None
        while heard != self.lines and time.monotonic() < deadline:
            heard = self.lines
            time.sleep(QUIET_SECONDS)

    def watch(self, evcxr: Evcxr) -> None:
        """Called again and again while the cell runs."""
        if self.kernel.stop.is_set() and self.stopped_at is None:
            self.stopped_at = time.monotonic()
            evcxr.interrupt()
        # Only a new evcxr is rid of what the old one has queued.
        if self.stopped_at and time.monotonic() > self.stopped_at + STOP_SECONDS:
            raise Lost(STOPPED)
        if self.lines > MOST_LINES:
            raise Lost(FLOODED)
        if question := evcxr.receive("stdin", 0):
            answer = self.kernel.raw_input(question["content"]["prompt"])
            evcxr.send("stdin", "input_reply", {"value": answer})

    def fail(self, lines: list[str]) -> None:
        self.errors = [{"ename": "Stopped", "evalue": lines[0], "traceback": lines}]


class Rust(Kernel):
    implementation = "frogs"
    implementation_version = "1"
    banner = "Rust, through evcxr, with the frogs library loaded."
    language_info: ClassVar[Content] = {  # type: ignore[misc]
        "codemirror_mode": "rust",
        "file_extension": ".rs",
        "mimetype": "text/rust",
        "name": "Rust",
        "pygment_lexer": "rust",
        "version": "",
    }
    command: ClassVar[list[str]]
    evcxr: ClassVar[Evcxr]
    stop = threading.Event()

    @classmethod
    def start_again(cls) -> None:
        cls.evcxr.close()
        cls.evcxr = Evcxr(cls.command)

    async def do_execute(
        self,
        code: str,
        silent: bool,
        store_history: bool = True,
        user_expressions: Any = None,
        allow_stdin: bool = False,
        **_: Any,
    ) -> Content:
        self.stop.clear()
        self._allow_stdin = allow_stdin
        cell = Cell(self, silent)
        try:
            if self.wait_for_evcxr():
                cell.run(self.evcxr, code, allow_stdin)
            else:
                cell.fail(["You stopped this cell before it began."])
        except Lost as reason:
            never_started = self.evcxr.failure is not None
            cell.fail([str(reason), *([] if never_started else FORGOTTEN)])
            if not never_started:
                self.start_again()
        for error in cell.errors:
            cell.show("error", error)
        ending = (
            {"status": "error", **cell.errors[0]} if cell.errors else {"status": "ok"}
        )
        return {"execution_count": cell.count, "user_expressions": {}, **ending}

    def wait_for_evcxr(self) -> bool:
        # Whatever kept it from starting may have been mended since.
        if self.evcxr.failure is not None:
            self.start_again()
        while not self.evcxr.is_ready(0.1):
            if self.stop.is_set():
                return False
        return True

    async def interrupt_request(self, stream: Any, ident: Any, parent: Any) -> None:
        """evcxr would forget every variable, so it is told only if a cell is running."""
        self.stop.set()
        if self.session:
            self.session.send(
                stream, "interrupt_reply", {"status": "ok"}, parent, ident
            )

    def pass_on(self, kind: str, request: Content) -> Content:
        try:
            if self.evcxr.is_ready(0):
                return self.evcxr.ask(kind, request)
        except Lost:
            pass
        return {"status": "error", "ename": "Busy", "evalue": "", "traceback": []}

    async def do_complete(self, code: str, cursor_pos: int) -> Content:
        return self.pass_on(
            "complete_request", {"code": code, "cursor_pos": cursor_pos}
        )

    async def do_inspect(
        self, code: str, cursor_pos: int, *_: Any, **__: Any
    ) -> Content:
        return self.pass_on("inspect_request", {"code": code, "cursor_pos": cursor_pos})

    async def do_shutdown(self, restart: bool) -> Content:
        self.evcxr.close()
        return {"status": "ok", "restart": restart}


def wait_to_be_needed() -> str:
    """Returns a connection file, or nothing if JupyterLab has ended."""
    warming = Rust.evcxr

    def report() -> None:
        warming.started.wait()
        os.write(1, b"\n")

    threading.Thread(target=report, daemon=True).start()
    while (line := sys.stdin.readline()) == "\n":
        warming.pause(PAUSE_SECONDS)
    if line and not warming.is_current():
        Rust.start_again()
    return line.rstrip("\n")


def main() -> None:
    connection, *Rust.command = sys.argv[1:]
    Rust.evcxr = Evcxr(Rust.command, rehearse=connection == "-")
    if connection == "-":
        connection = wait_to_be_needed()
    if connection:
        IPKernelApp.launch_instance(
            argv=[],
            connection_file=connection,
            kernel_class=Rust,
            outstream_class=None,
        )
    Rust.evcxr.close()
