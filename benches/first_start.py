"""Times a first start from a fresh clone and an empty cache, for an old commit and for HEAD.

Run it from the project's root, on Linux or macOS: `python3 benches/first_start.py COMMIT`.
Each start compiles everything. A cache of downloads, such as cargo's, serves both alike.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
import time


def first_start(commit: str) -> tuple[float, float]:
    """The seconds until the book's address is printed, and until JupyterLab's is."""
    with tempfile.TemporaryDirectory() as folder:
        clone = os.path.join(folder, "frogs")
        subprocess.run(["git", "clone", "--quiet", ".", clone], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=clone, check=True)
        options = ["--no-open", "--port=0", "--lab-port=0"]
        began = time.perf_counter()
        with subprocess.Popen(
            ["cargo", "run", "--release", "--quiet", "--", "lab", *options],
            cwd=clone,
            env={**os.environ, "FROGS_CACHE": os.path.join(folder, "cache")},
            stdout=subprocess.PIPE,
            text=True,
        ) as lab:

            def wait_for(label: str) -> float:
                if not (lab.stdout and lab.stdout.readline().startswith(label)):
                    raise RuntimeError(f"{commit} printed no address for {label}")
                return time.perf_counter() - began

            times = wait_for("The book"), wait_for("JupyterLab")
            lab.send_signal(signal.SIGINT)
    return times


def main() -> None:
    old, new = first_start(sys.argv[1]), first_start("HEAD")
    print(f"| Until | {sys.argv[1]} | Now | Ratio |\n|---|--:|--:|--:|")
    for what, then, now in zip(["The book", "JupyterLab"], old, new):
        print(f"| {what} | {then:.0f} s | {now:.0f} s | {now / then:.2f} |")


main()
