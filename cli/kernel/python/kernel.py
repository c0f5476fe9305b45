"""The kernel that Jupyter talks to. It hands cells to evcxr, and looks after the learner.

Arguments: a connection file, then the command that starts evcxr. With `-` in place of the
file it is a spare: it warms up, and waits for the file's name on stdin.
An empty line there asks it to give way for a moment.
"""

from __future__ import annotations

import sys
import threading
import time
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import advice
from evcxr import Content, Evcxr, Lost
from ipykernel.kernelapp import IPKernelApp
from ipykernel.kernelbase import Kernel
from printing import Printing

PAUSE_SECONDS = 0.3
# How long evcxr has to obey Stop.
STOP_SECONDS = 2
# An endless loop would fill the disk.
MOST_MEGABYTES = 20
# evcxr's ports are chosen before it listens, so another program can take one in between.
PORT_TAKEN, PORT_TRIES = "Network Error", 3

STOPPED = "You stopped this cell."
FLOODED = f"This cell printed over {MOST_MEGABYTES} MB, so it was stopped. Does its loop ever end?"
CRASHED = "This cell crashed."


class Cell:
    """One run of a cell, and what it has shown."""

    def __init__(self, kernel: Rust, silent: bool) -> None:
        self.kernel, self.silent = kernel, silent
        self.request, self.count = kernel.get_parent("shell"), kernel.execution_count
        self.errors: list[Content] = []
        self.stopped: tuple[float, str] | None = None

    def show(self, kind: str, content: Content) -> None:
        if not self.silent and self.kernel.session:
            self.kernel.session.send(
                self.kernel.iopub_socket, kind, content, self.request
            )

    def hear(self, kind: str, content: Content) -> None:
        """Takes what evcxr says itself, and what a thread prints after its cell."""
        if kind == "execute_result":
            self.show(kind, {**content, "execution_count": self.count})
        elif kind == "error":
            self.errors.append(content)
        elif kind == "stream":
            self.printing.text(content["name"], content["text"])

    def run(self, evcxr: Evcxr, typed: str) -> None:
        cell = evcxr.prepare(typed)
        if cell["clears"]:
            evcxr.load()
            self.kernel.memory = advice.Memory()
        self.printing = Printing(Path(evcxr.private.name), self.show)
        request = {"code": cell["code"]}
        evcxr.ask("execute_request", request, self.hear, partial(self.watch, evcxr))
        self.printing.finish(self.count)
        line, message = self.printing.failure()
        has_crashed = not evcxr.has_its_variables()
        if self.stopped:
            self.fail([self.stopped[1], *advice.FORGOTTEN])
        elif has_crashed and self.errors:
            # With no error, the cell asked for this with `:restart`.
            self.fail([CRASHED, self.errors[0]["evalue"], *advice.FORGOTTEN])
        elif message:
            lines = advice.at_its_line(typed, evcxr.program(), line, message)
            self.fail(lines, "Failed")
        elif self.errors:
            for error in self.errors:
                error["traceback"] = advice.uncoloured(
                    error["traceback"], cell["added"]
                )
            pointers = (self.kernel.memory.pointers(it["evalue"]) for it in self.errors)
            self.errors[-1]["traceback"] += next(filter(None, pointers), [])
        if self.stopped or has_crashed:
            evcxr.revive()
        failed = has_crashed or bool(self.errors)
        self.kernel.memory.note(typed, self.count, evcxr.variables(), failed)

    def watch(self, evcxr: Evcxr) -> None:
        """Called again and again while the cell runs."""
        self.printing.follow()
        is_flooded = sum(self.printing.taken.values()) > MOST_MEGABYTES << 20
        if not self.stopped and (is_flooded or self.kernel.stop.is_set()):
            self.stopped = time.monotonic(), FLOODED if is_flooded else STOPPED
            evcxr.interrupt()
        # It does not obey while it is compiling.
        if self.stopped and time.monotonic() > self.stopped[0] + STOP_SECONDS:
            raise Lost(self.stopped[1])

    def fail(self, lines: list[str], name: str = "Stopped") -> None:
        self.errors = [{"ename": name, "evalue": "\n".join(lines), "traceback": lines}]


class Rust(Kernel):
    implementation = "frogs"
    implementation_version = "1"
    banner = "Rust, through evcxr, with the frogs library loaded."
    language_info: ClassVar[Content] = {  # type: ignore[misc]
        "codemirror_mode": "rust",
        "file_extension": ".rs",
        "mimetype": "text/rust",
        "name": "Rust",
        "pygments_lexer": "rust",
        "version": "",
    }
    command: ClassVar[list[str]]
    evcxr: ClassVar[Evcxr]
    stop = threading.Event()
    memory = advice.Memory()

    @classmethod
    def start_again(cls) -> None:
        cls.evcxr.close()
        cls.evcxr = Evcxr(cls.command)

    async def do_execute(self, code: str, silent: bool, *_: Any, **__: Any) -> Content:
        self.stop.clear()
        cell = Cell(self, silent)
        try:
            if self.wait_for_evcxr():
                cell.run(self.evcxr, code)
            else:
                cell.fail(["You stopped this cell before it began."])
        except Lost as reason:
            never_started = self.evcxr.failure is not None
            cell.fail([str(reason), *([] if never_started else advice.FORGOTTEN)])
            self.memory = advice.Memory()
            if not never_started:
                self.start_again()
        for error in cell.errors:
            cell.show("error", error)
        ending = (
            {"status": "error", **cell.errors[0]} if cell.errors else {"status": "ok"}
        )
        return {"execution_count": cell.count, "user_expressions": {}, **ending}

    def wait_for_evcxr(self, tries: int = PORT_TRIES) -> bool:
        # Whatever kept it from starting may have been mended since.
        if self.evcxr.failure is not None:
            self.start_again()
        self.evcxr.is_wanted = True
        try:
            while not self.evcxr.is_ready(0.1):
                if self.stop.is_set():
                    return False
        except Lost as reason:
            if PORT_TAKEN in str(reason) and tries > 1:
                return self.wait_for_evcxr(tries - 1)
            raise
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
    while (line := sys.stdin.readline()) == "\n":
        warming.pause(PAUSE_SECONDS)
    if line and not warming.is_current():
        Rust.start_again()
    return line.rstrip("\n")


def main() -> None:
    connection, *Rust.command = sys.argv[1:]
    Rust.evcxr = Evcxr(Rust.command)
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
