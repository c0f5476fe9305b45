"""A running `frogs lab`, and its kernels as a browser reaches them. The tests use this too."""

from __future__ import annotations

import json
import signal
import subprocess
import uuid
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from websocket import create_connection


def cells(notebook: Path) -> list[str]:
    everything = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    return ["".join(it["source"]) for it in everything if it["cell_type"] == "code"]


def send(address: str, method: str, path: str, scheme: str, body: object = None) -> Any:
    """Calls one of the two servers, with the token from the address that it printed."""
    parts = urlsplit(address)
    origin, token = f"http://{parts.netloc}", parse_qs(parts.query)["token"][0]
    headers = {"Authorization": f"{scheme} {token}", "Origin": origin}
    request = Request(origin + path, json.dumps(body).encode(), headers, method=method)
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.loads(response.read() or "null")


class Ran:
    """What a cell did, from the messages that it caused."""

    def __init__(self, messages: list[dict[str, Any]]) -> None:
        contents = [message["content"] for message in messages]
        self.count = next(it["execution_count"] for it in contents if "code" in it)
        self.printed = "".join(it.get("text", "") for it in contents)
        self.error = "\n".join(
            line for it in contents for line in it.get("traceback", [])
        )
        shown: dict[str, str] = next(
            (it["data"] for it in contents if "data" in it), {}
        )
        self.html, self.text = shown.get("text/html", ""), shown.get("text/plain", "")


class Lab:
    def __init__(self, frogs: str, *options: str) -> None:
        command = [frogs, "lab", "--no-open", "--port=0", "--lab-port=0", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        with self.process.stdout as output:
            self.book = output.readline().split()[-1]
            self.jupyter = output.readline().split()[-1]

    def api(self, method: str, path: str, body: object = None) -> Any:
        return send(self.jupyter, method, f"/api/{path}", "token", body)

    def stop(self) -> None:
        """Presses Ctrl-C."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait()


class Kernel:
    def __init__(self, lab: Lab, notebook: str) -> None:
        self.lab = lab
        self.path = "kernels/" + lab.api("POST", "kernels", {"path": notebook})["id"]
        self.connect()

    def connect(self) -> None:
        parts = urlsplit(self.lab.jupyter)
        address = f"ws://{parts.netloc}/api/{self.path}/channels?{parts.query}"
        self.socket = create_connection(address, 600, http_no_proxy=["127.0.0.1"])

    def run(self, code: str) -> Ran:
        name = uuid.uuid4().hex
        header = {"msg_id": name, "msg_type": "execute_request", "version": "5.3"}
        content = {"code": code, "silent": False, "stop_on_error": False}
        request = {
            "header": header,
            "parent_header": {},
            "metadata": {},
            "content": content,
        }
        self.socket.send(json.dumps({**request, "channel": "shell"}))
        messages: list[dict[str, Any]] = []
        while not messages or messages[-1]["content"].get("execution_state") != "idle":
            message = json.loads(self.socket.recv())
            if (
                message["channel"] == "iopub"
                and message["parent_header"].get("msg_id") == name
            ):
                messages.append(message)
        return Ran(messages)

    def restart(self) -> None:
        self.socket.close()
        self.lab.api("POST", f"{self.path}/restart")
        self.connect()

    def close(self) -> None:
        self.socket.close()
        self.lab.api("DELETE", self.path)
