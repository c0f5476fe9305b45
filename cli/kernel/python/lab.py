"""Runs JupyterLab for `frogs lab`.

Reads a job from the first line of stdin, prints the address once it is listening, and shuts
down, kernels included, when stdin closes.
"""

import json
import os
import sys
import threading
import time
from urllib.parse import quote

import nbformat
from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp  # type: ignore[import-untyped]
from nbformat.sign import NotebookNotary
from spare import Spare, provide
from tornado.ioloop import PeriodicCallback
from traitlets.config import Config

# While a cell runs, the spare is asked this often to pause, which leaves it a quarter of the time.
GIVE_WAY_MS = 400


def stop_when_stdin_closes(server: ServerApp, stdin: int, grace: float) -> None:
    while os.read(stdin, 1024):
        pass
    # Open pages may have a change that they are about to save.
    time.sleep(grace)
    server.stop(from_signal=True)


def main() -> None:
    job = json.loads(sys.stdin.readline())
    # Nothing that Jupyter starts gets the two pipes to `frogs`.
    stdin, stdout = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    config = Config()
    spare = Spare(job["kernel"], job["folder"])
    if job["spare"]:
        spare.start()
        config.KernelProvisionerFactory.default_provisioner_name = provide(spare)

    for path in job["trust"]:
        NotebookNotary().sign(nbformat.read(path, as_version=4))

    config.ServerApp.ip = "127.0.0.1"
    config.ServerApp.root_dir = job["folder"]
    config.ServerApp.open_browser = config.LabApp.open_browser = False
    config.ServerApp.allow_root = True
    if job["port"] is not None:
        config.ServerApp.port = job["port"]
        config.ServerApp.port_retries = 0
    config.MappingKernelManager.default_kernel_name = "rust"
    config.KernelSpecManager.allowed_kernelspecs = {"rust"}
    config.LabApp.app_settings_dir = job["settings"]
    config.LabApp.extension_manager = "readonly"
    config.ServerApp.tornado_settings = {"page_config_data": {"frogsBook": job["book"]}}
    server = LabApp.initialize_server(argv=[], config=config)

    page = f"lab/tree/{quote(job['first'])}" if job["first"] else "lab"
    token = server.identity_provider.token
    address = f"http://127.0.0.1:{server.port}/{page}?token={token}\n"

    def make_way() -> None:
        kernels = server.kernel_manager
        running = map(kernels.get_kernel, kernels.list_kernel_ids())
        if any(getattr(it, "execution_state", None) == "busy" for it in running):
            spare.give_way()

    def ready() -> None:
        watch = (server, stdin, job["grace"])
        threading.Thread(target=stop_when_stdin_closes, args=watch, daemon=True).start()
        os.write(stdout, address.encode())
        PeriodicCallback(make_way, GIVE_WAY_MS).start()

    server.io_loop.add_callback(ready)
    server.start()
    spare.dismiss()
