"""Runs cells in one kernel, with no notebook.

Reads a job from the first line of stdin, and stops early if stdin closes.
Prints one JSON list: for each cell that was started, the outputs that it gave.
"""

import json
import os
import sys
import threading
import time
from queue import Empty
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import KernelManager

Output = dict[str, Any]

POLL_SECONDS = 0.1
START_SECONDS = 600

abandoned = threading.Event()


class KernelLost(Exception):
    """The kernel will run no more cells."""


class Session:
    """Sends cells to a kernel and files each output under the cell that caused it."""

    def __init__(self, manager: KernelManager) -> None:
        self.manager = manager
        self.client: BlockingKernelClient = manager.client()
        self.allow(START_SECONDS)
        self.outputs: dict[str, list[Output]] = {}
        self.finished: set[str] = set()

    def allow(self, seconds: float) -> None:
        self.allowed = seconds
        self.since = time.monotonic()

    def receive(self) -> None:
        """Handles the next message, if one comes soon."""
        if abandoned.is_set():
            sys.exit(1)
        if time.monotonic() - self.since > self.allowed:
            raise KernelLost(f"It was still running after {self.allowed:g} seconds.")
        try:
            message = self.client.get_iopub_msg(timeout=POLL_SECONDS)
        except Empty:
            if not self.manager.is_alive():
                raise KernelLost("The kernel died.") from None
            return
        kind, content = message["msg_type"], message["content"]
        request = message["parent_header"].get("msg_id")
        if kind == "status" and content["execution_state"] == "idle":
            self.finished.add(request)
        elif request in self.outputs and kind in (
            "stream",
            "execute_result",
            "display_data",
            "error",
        ):
            self.outputs[request].append({"output_type": kind, **content})

    def connect(self) -> None:
        """Waits until the kernel's broadcasts reach us."""
        self.client.start_channels(hb=False)
        while not self.finished:
            self.client.kernel_info()
            ask_again = time.monotonic() + 1
            while not self.finished and time.monotonic() < ask_again:
                self.receive()
        # The kernel answers before evcxr is ready, and that wait is no cell's fault.
        self.execute("", START_SECONDS)
        for output in self.outputs.popitem()[1]:
            if output["output_type"] == "error":
                raise KernelLost(output["evalue"])

    def execute(self, code: str, seconds: float) -> None:
        self.allow(seconds)
        request = self.client.execute(code, allow_stdin=False, stop_on_error=False)
        self.outputs[request] = []
        while request not in self.finished:
            self.receive()


def watch_stdin() -> None:
    while os.read(0, 1024):
        pass
    abandoned.set()


def main() -> None:
    job = json.loads(sys.stdin.readline())
    threading.Thread(target=watch_stdin, daemon=True).start()

    class Manager(KernelManager):
        kernel_spec = KernelSpec(**job["kernel"])

    manager = Manager(connection_file=job["connection_file"])
    manager.start_kernel(cwd=job["folder"], stdout=sys.stderr)
    session = Session(manager)
    try:
        session.connect()
        for code in job["cells"]:
            session.execute(code, job["timeout"])
    except KernelLost as reason:
        if not session.outputs:
            sys.exit(f"The kernel did not start. {reason}")
        lost = {"ename": "Error", "evalue": str(reason), "traceback": [str(reason)]}
        last = list(session.outputs.values())[-1]
        last.append({"output_type": "error", **lost})
    finally:
        session.client.stop_channels()
        manager.shutdown_kernel()
    print(json.dumps(list(session.outputs.values())))
