"""Keeps one kernel warm, and hands it to the next notebook that asks for one."""

from __future__ import annotations

import asyncio
import os
import subprocess
from contextlib import suppress
from importlib.metadata import EntryPoint
from typing import Any, ClassVar

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.launcher import launch_kernel
from jupyter_client.provisioning.factory import KernelProvisionerFactory
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

# The next spare lets the learner's first cells go first.
DELAY_SECONDS = 2


class Spare:
    """A kernel that has no notebook yet. `kernel.py` has its side of the talk."""

    def __init__(self, spec: dict[str, Any], folder: str) -> None:
        self.spec, self.folder = spec, folder
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        if not self.process:
            self.process = launch_kernel(
                [part.replace("{connection_file}", "-") for part in self.spec["argv"]],
                stdin=subprocess.PIPE,
                env={**os.environ, **self.spec["env"]},
                cwd=self.folder,
                bufsize=0,
            )

    def tell(self, line: str) -> bool:
        with suppress(OSError):
            if self.process and self.process.stdin and self.process.poll() is None:
                return bool(self.process.stdin.write(f"{line}\n".encode()))
        return False

    def give_way(self) -> None:
        """Lowering its priority would not do: only root could raise that again."""
        self.tell("")

    def take(self, connection_file: str, folder: str) -> subprocess.Popen[bytes] | None:
        """The kernel, if it is alive and in this folder. The next is warmed there."""
        fits = os.path.realpath(folder) == os.path.realpath(self.folder)
        taken = self.process if fits and self.tell(connection_file) else None
        self.dismiss()
        self.folder = folder
        asyncio.get_running_loop().call_later(DELAY_SECONDS, self.start)
        return taken

    def dismiss(self) -> None:
        if self.process and self.process.stdin:
            self.process.stdin.close()
        self.process = None


class Provisioner(LocalProvisioner):
    spare: ClassVar[Spare]

    async def launch_kernel(
        self, cmd: list[str], **kwargs: Any
    ) -> KernelConnectionInfo:
        assert self.parent
        file = self.parent.connection_file
        process = self.spare.take(file, str(kwargs.get("cwd") or os.getcwd()))
        if not process:
            return await super().launch_kernel(cmd, **kwargs)
        self.process, self.pid, self.cwd = process, process.pid, self.spare.folder
        self.pgid = process.pid if hasattr(os, "killpg") else None
        return self.connection_info


def provide(spare: Spare) -> str:
    """Returns the name by which Jupyter is told to use this spare."""
    Provisioner.spare = spare
    group = KernelProvisionerFactory.GROUP_NAME
    KernelProvisionerFactory.provisioners["spare"] = EntryPoint(
        "spare", f"{__name__}:Provisioner", group
    )
    return "spare"
