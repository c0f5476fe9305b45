"""One evcxr, started through `frogs kernel`, with the library loaded."""

from __future__ import annotations

import faulthandler
import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import zmq
from jupyter_client.connect import write_connection_file
from jupyter_client.session import Session

Content = dict[str, Any]
Listener = Callable[[str, Content], None]

POLL_MS = 20
# A start that lasts this long after the library is compiled logs where it stands.
STUCK_SECONDS = 300
CHANNELS = {"shell": zmq.DEALER, "control": zmq.DEALER, "iopub": zmq.SUB}

# From its first `?` on, evcxr writes the program that `cell/mod.rs` amends.
QUESTION_MARK = "Ok::<(), std::fmt::Error>(())?;"
# Most of a new kernel's time goes on its first `let`, in which rust-analyzer reads the library.
REHEARSAL = "let it = { use frogs::prelude::*; Puzzle::classic(1)? }; drop(it);"


class Lost(Exception):
    """evcxr did not start, or has ended."""


class Evcxr:
    """It starts in the background. Only `is_ready`, `pause` and `close` work until it is ready."""

    def __init__(self, command: list[str]) -> None:
        self.private = tempfile.TemporaryDirectory()
        self.log = Path(self.private.name, "log")
        self.session = Session()
        connection, self.address = write_connection_file(
            os.path.join(self.private.name, "evcxr.json"),
            ip="127.0.0.1",
            key=self.session.key,
        )
        # An editor may lack the PATH that `frogs` was set up with.
        paths = filter(None, map(os.environ.get, ["FROGS_PATH", "PATH"]))
        env = {"PATH": os.pathsep.join(paths), "FROGS_CELL": self.private.name}
        with self.log.open("wb") as log:
            # In a session of its own, it outlives a kill of this process, and stops evcxr.
            self.keeper = subprocess.Popen(
                [*command, connection],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, **env},
                bufsize=0,
                start_new_session=True,
            )
        self.process: psutil.Process | None = None
        self.listeners: dict[str, Listener] = {}
        self.failure: str | None = None
        self.is_wanted = False
        self.has_spoken, self.started = threading.Event(), threading.Event()
        threading.Thread(target=self.start, daemon=True).start()

    def start(self) -> None:
        try:
            self.facts = self.hear()
            self.has_spoken.set()
            faulthandler.dump_traceback_later(STUCK_SECONDS, file=2)
            self.wait_for_its_ports()
            self.connect()
            self.load()
            if not self.is_wanted:
                self.run_unseen(REHEARSAL)
        except (Lost, OSError, psutil.Error) as reason:
            self.failure = str(reason)
        finally:
            faulthandler.cancel_dump_traceback_later()
            self.started.set()

    def is_ready(self, seconds: float) -> bool:
        """Waits this long for it to start."""
        is_over = self.started.wait(seconds)
        if is_over and self.failure is not None:
            raise Lost(self.failure)
        return is_over

    def hear(self) -> Content:
        assert self.keeper.stdout
        line: bytes = self.keeper.stdout.readline()
        if not line:
            raise self.last_words()
        return dict(json.loads(line))

    def consult(self, line: str) -> Content:
        """The answer of `frogs kernel` to a line."""
        assert self.keeper.stdin
        with suppress(OSError):
            self.keeper.stdin.write(f"{line}\n".encode(errors="replace"))
        return self.hear()

    def prepare(self, typed: str) -> Content:
        """A cell as `cell/prepare.rs` changes it."""
        return self.consult(json.dumps(typed, ensure_ascii=False))

    def last_words(self) -> Lost:
        self.keeper.wait()
        words = (
            self.log.read_text(errors="replace").strip() if self.log.exists() else ""
        )
        return Lost(words or "The Rust kernel ended.")

    def is_current(self) -> bool:
        """Whether it is alive, and has the library as that is now."""
        try:
            self.is_ready(0)
            if not self.has_spoken.is_set():
                # It is compiling the library at this moment.
                return True
            return bool(self.consult("")["is_current"]) and self.has_its_variables()
        except Lost:
            return False

    def wait_for_its_ports(self) -> None:
        """A port may have been taken, and a word to its owner can block either side for ever."""
        with suppress(psutil.NoSuchProcess):
            self.process = psutil.Process(self.facts["pid"])
            while self.keeper.poll() is None:
                # evcxr starts no process until it holds them all.
                if self.process.children():
                    return
                time.sleep(POLL_MS / 1000)
        raise self.last_words()

    def connect(self) -> None:
        self.sockets: dict[str, zmq.Socket[bytes]] = {}
        for name, kind in CHANNELS.items():
            self.sockets[name] = zmq.Context.instance().socket(kind)
            socket = self.sockets[name]
            socket.identity, socket.linger, socket.rcvhwm = self.session.bsession, 0, 0
            socket.connect(f"tcp://127.0.0.1:{dict(self.address)[name + '_port']}")
        self.sockets["iopub"].subscribe(b"")
        # What evcxr broadcasts is dropped until the subscription has reached it.
        while not self.sockets["iopub"].poll(POLL_MS):
            self.send("shell", "kernel_info_request", {})
            while not self.receive("shell"):
                pass
        threading.Thread(target=self.listen, daemon=True).start()

    def send(self, channel: str, kind: str, content: Content) -> None:
        self.session.send(self.sockets[channel], kind, content)

    def receive(self, channel: str, wait: int = POLL_MS) -> Content | None:
        if self.keeper.poll() is not None:
            raise self.last_words()
        socket = self.sockets[channel]
        return self.session.recv(socket)[1] if socket.poll(wait) else None

    def listen(self) -> None:
        """Passes on each broadcast, even one that comes after its cell has ended."""
        with suppress(Lost), self.sockets["iopub"]:
            while True:
                if message := self.receive("iopub", 1000):
                    request = message["parent_header"].get("msg_id")
                    if listener := self.listeners.get(request):
                        listener(message["msg_type"], message["content"])

    def ask(
        self,
        kind: str,
        content: Content,
        listener: Listener = lambda *_: None,
        meanwhile: Callable[[], None] = lambda: None,
    ) -> Content:
        """Returns the reply to a request, once `listener` has heard what it caused."""
        idle = threading.Event()

        def hear(kind: str, content: Content) -> None:
            if content.get("execution_state") == "idle":
                idle.set()
            listener(kind, content)

        request = self.session.msg(kind, content)
        self.listeners = {
            **dict(list(self.listeners.items())[-2:]),
            request["msg_id"]: hear,
        }
        self.session.send(self.sockets["shell"], request)
        while not (reply := self.receive("shell")):
            meanwhile()
        # evcxr drops broadcasts that it cannot send at once, so this one may never come.
        idle.wait(10)
        return dict(reply["content"])

    def run_unseen(self, code: str) -> str:
        """Runs a cell, and returns its errors."""
        errors: list[str] = []
        self.ask(
            "execute_request",
            {"code": code},
            lambda _, content: errors.extend(content.get("traceback", [])),
        )
        return "\n".join(errors)

    def load(self) -> None:
        """Forgets everything, and loads the crates as they were compiled."""
        errors = self.run_unseen(f":clear\n:linker system\n{self.facts['others']}")
        # evcxr has just dropped from Cargo.lock whatever it did not need.
        shutil.copyfile(self.facts["versions"], self.facts["lock"])
        errors += self.run_unseen(f"{self.facts['frogs']}\n{QUESTION_MARK}")
        if errors:
            raise Lost(errors)
        self.adopt()

    def adopt(self) -> None:
        """Notes the process in which evcxr runs cells and keeps variables."""
        assert self.process
        self.runtime = self.process.children()

    def revive(self) -> None:
        """If that process was killed between cells, evcxr starts another only after a failure."""
        self.run_unseen("();")
        self.adopt()

    def variables(self) -> set[str]:
        shown: Content = {}
        request = {"code": ":vars"}
        self.ask(
            "execute_request", request, lambda _, it: shown.update(it.get("data", {}))
        )
        return {line.split(":")[0] for line in shown.get("text/plain", "").splitlines()}

    def program(self) -> str:
        """What it last compiled."""
        return (
            Path(self.facts["lock"])
            .with_name("src")
            .joinpath("lib.rs")
            .read_text("utf-8")
        )

    def has_its_variables(self) -> bool:
        """Whether the process that `adopt` set up is still there."""
        if not self.started.is_set():
            return True
        try:
            return any(it.status() != psutil.STATUS_ZOMBIE for it in self.runtime)
        except psutil.Error:
            return False

    def interrupt(self) -> None:
        self.send("control", "interrupt_request", {})
        while not self.receive("control"):
            pass

    def pause(self, seconds: float) -> None:
        """Holds up the start. Its compilers go on, since they hold locks that others need."""
        if self.process and not self.started.is_set():
            with suppress(psutil.Error):
                self.process.suspend()
                time.sleep(seconds)
                self.process.resume()

    def close(self) -> None:
        assert self.keeper.stdin
        self.keeper.stdin.close()
        self.keeper.wait()
        # It is still running only if its keeper was killed.
        with suppress(psutil.Error):
            if self.process:
                for process in [*self.process.children(recursive=True), self.process]:
                    process.kill()
        self.private.cleanup()
