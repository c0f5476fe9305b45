"""Times the notebooks under `frogs lab`, against the cell `1 + 1` in the same run.

Run it from the project's root with the Python in the tool cache, on Linux or macOS.
The reference page on speed has the command.
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from running_lab import Kernel, Lab, cells, send

NOTEBOOKS = sorted(Path("notebooks").glob("*.ipynb"))
READING_SECONDS = 30
# Prints, for each chapter, the programs that its Run buttons send.
PROGRAMS = """
import { program } from "./book/theme/run/program.js";
import { chapters } from "./book/tests/run/snippets.mjs";
const programs = ({ snippets }) => snippets.map((it) => program(it.earlier, it.source).code);
console.log(JSON.stringify(chapters().map(programs)));
"""


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def shows_a_picture(kernel: Kernel, code: str) -> bool:
    ran = kernel.run(code)
    if ran.error:
        raise RuntimeError(ran.error)
    return "<svg" in ran.html


def first_picture(start: Callable[[], Kernel], notebook: Path) -> tuple[Kernel, float]:
    """The time runs from the request for a kernel."""
    began = time.perf_counter()
    kernel = start()
    if not any(shows_a_picture(kernel, code) for code in cells(notebook)):
        raise RuntimeError(f"{notebook.name} showed no picture")
    return kernel, time.perf_counter() - began


def report(what: str, seconds: float, against: float) -> None:
    print(f"| {what} | {seconds:.2f} s | {seconds / against:.1f} |", flush=True)


def openings(lab: Lab) -> float:
    """Returns the time of `1 + 1`."""

    def restart() -> Kernel:
        first.restart()
        return first

    def new() -> Kernel:
        return Kernel(lab, NOTEBOOKS[0].name)

    times: dict[str, float] = {}
    # JupyterLab opens while the first kernel warms.
    time.sleep(READING_SECONDS)
    first, times["First picture of lesson 1"] = first_picture(new, NOTEBOOKS[0])
    for what, start, notebook, wait in [
        ("Lesson 2, half a minute later", new, NOTEBOOKS[1], READING_SECONDS),
        ("Lesson 1 after Restart", restart, NOTEBOOKS[0], READING_SECONDS),
        ("One more at once, with no spare ready", new, NOTEBOOKS[0], 0),
    ]:
        time.sleep(wait)
        _, times[what] = first_picture(start, notebook)
    time.sleep(READING_SECONDS)
    unit = median(timed(partial(first.run, "1 + 1")) for _ in range(9))
    report("The cell `1 + 1`", unit, unit)
    for what, seconds in times.items():
        report(what, seconds, unit)
    return unit


def run_button(lab: Lab, program: str) -> None:
    reply = send(lab.book, "POST", "/evaluate.json", "Bearer", {"code": program})
    if reply["error"]:
        raise RuntimeError(reply["error"])


def cells_and_runs(lab: Lab, unit: float) -> None:
    made = subprocess.check_output(["node", "--input-type=module", "-e", PROGRAMS])
    lessons: list[float] = []
    runs: list[float] = []
    for notebook, programs in zip(NOTEBOOKS, json.loads(made)):
        kernel = Kernel(lab, notebook.name)
        times = [
            timed(partial(shows_a_picture, kernel, code)) for code in cells(notebook)
        ]
        kernel.close()
        lessons += times[1:]
        runs += [timed(partial(run_button, lab, program)) for program in programs[1:]]
    report(f"The median of {len(lessons)} cells", median(lessons), unit)
    report(f"The median of {len(runs)} Runs in the served book", median(runs), unit)


def main() -> None:
    frogs, *options = sys.argv[1:]
    # This does whatever set-up is missing.
    Lab(frogs, "--author").stop()
    start = time.perf_counter()
    lab = Lab(frogs, "--author")
    try:
        print(
            f"A second `frogs lab` was ready in {time.perf_counter() - start:.1f} s.\n"
        )
        print("| Work | Time | Times `1 + 1` |\n|---|--:|--:|")
        unit = openings(lab)
        if "--all" in options:
            cells_and_runs(lab, unit)
    finally:
        lab.stop()


main()
