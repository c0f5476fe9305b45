"""Runs cells in one kernel, with no notebook.

Reads a job from the first line of stdin, and stops early if stdin closes.
Prints one JSON list: for each cell that was started, the outputs that it gave.
"""

import json
import os
import sys
import threading
import time
from _thread import interrupt_main
from queue import Empty
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import KernelManager

# The outputs of each cell, by the id of its request.
Outputs = dict[str, list[dict[str, Any]]]

KINDS = ("stream", "execute_result", "display_data", "error")
POLL_SECONDS = 0.1
START_SECONDS = 600


def execute(
    client: BlockingKernelClient, code: str, seconds: int, outputs: Outputs
) -> bool:
    """Files each output under the cell that caused it. Returns whether the kernel can go on."""
    request = client.execute(code, allow_stdin=False, stop_on_error=False)
    outputs[request] = []
    deadline = time.monotonic() + seconds
    reason = f"It was still running after {seconds} seconds."
    while time.monotonic() < deadline:
        try:
            message = client.get_iopub_msg(timeout=POLL_SECONDS)
        except Empty:
            if client.is_alive():
                continue
            reason = "The kernel died."
            break
        kind, content = message["msg_type"], message["content"]
        cause = message["parent_header"].get("msg_id")
        if cause == request and content.get("execution_state") == "idle":
            return True
        if cause in outputs and kind in KINDS:
            outputs[cause].append({"output_type": kind, **content})
    lost = {"ename": "Error", "evalue": reason, "traceback": [reason]}
    outputs[request].append({"output_type": "error", **lost})
    return False


def watch_stdin() -> None:
    while os.read(0, 1024):
        pass
    interrupt_main()


def main() -> None:
    job = json.loads(sys.stdin.readline())

    class Manager(KernelManager):
        kernel_spec = KernelSpec(**job["kernel"])

    manager = Manager(connection_file=job["connection_file"])
    manager.start_kernel(cwd=job["folder"], stdout=sys.stderr)
    client = manager.client()
    outputs: Outputs = {}
    try:
        threading.Thread(target=watch_stdin, daemon=True).start()
        client.start_channels(hb=False)
        client.wait_for_ready(START_SECONDS)
        # The kernel answers before evcxr is ready, and that wait is no cell's fault.
        execute(client, "", START_SECONDS, outputs)
        for output in outputs.popitem()[1]:
            if output["output_type"] == "error":
                raise RuntimeError(output["evalue"])
        for code in job["cells"]:
            if not execute(client, code, job["timeout"], outputs):
                break
    except RuntimeError as reason:
        sys.exit(f"The kernel did not start. {reason}")
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
    print(json.dumps(list(outputs.values())))
