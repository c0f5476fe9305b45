"""Failures, in words from which a learner can mend them."""

from __future__ import annotations

import re

RUN_ABOVE = "click this cell and choose Run > Run All Above Selected Cell."
FORGOTTEN = [
    "Rust has forgotten the variables of the cells above. What you typed is safe.",
    f"To get them back, {RUN_ABOVE}",
]
NO_KEYBOARD = 'A cell cannot read the keyboard. Put the text in the cell, as in: let line = "2-3";'
# Each is for the compiler's messages that match.
POINTERS = {
    "`plotters`": "plotters comes with the library. Write: use frogs::plotters::prelude::*;",
    "is a closure": "Or write it as a function, such as: fn square(n: i32) -> i32 { n * n }",
}
MISSING = re.compile(r"(?:cannot find [\w ,]+|use of undeclared type) `(\w+)`")
COLOUR = re.compile(r"\x1b\[[\d;]*m")


def at_its_line(code: str, program: str, line: str, message: str) -> list[str]:
    """A failure at a line of the program that evcxr made of this code, if that is known."""
    lines = message.splitlines()
    if re.search(r"\bstdin\b", code) and "os error" in message.lower().replace(
        "{ code", "error"
    ):
        lines = [NO_KEYBOARD]
    if not line:
        return lines
    # evcxr starts a new line at each statement, and puts functions before the rest.
    *before, text = (it.strip() for it in program.split("\n")[: int(line)])
    earlier = "\n".join(before).partition("frogs_watch::")[2].count(text)
    places = [
        number
        for number, typed in enumerate(code.split("\n"), 1)
        for _ in range(typed.count(text))
    ]
    if not places:
        return [f"This line of an earlier cell failed: {text}", *lines]
    return [f"Line {places[min(earlier, len(places) - 1)]} failed: {text}", *lines]


def uncoloured(report: list[str], added: list[int]) -> list[str]:
    """The compiler's report, without the colours that suit only a white page.

    `added` holds the numbers of the lines that the learner did not type.
    """

    def as_typed(number: re.Match[str]) -> str:
        typed = int(number[0]) - sum(line < int(number[0]) for line in added)
        return str(typed).rjust(len(number[0]))

    lines = (COLOUR.sub("", line) for line in report)
    lines = (re.sub(r"\[ ?command_\d+:1:1 ?\]", "", line) for line in lines)
    return [re.sub(r"^ *\d+(?= │)", as_typed, line) for line in lines]


class Memory:
    """What became of the variables, so that "not found" can say why."""

    def __init__(self) -> None:
        self.variables: set[str] = set()
        self.gone: dict[str, str] = {}
        self.has_prelude = False

    def note(self, code: str, count: int, variables: set[str], failed: bool) -> None:
        """A cell has run, and these variables are left."""
        self.has_prelude |= "frogs::prelude" in code and not failed
        for name in self.variables - variables:
            self.gone[name] = (
                f"`{name}` was lost when cell [{count}] failed. Run the cell that makes it again."
                if failed
                else f"Cell [{count}] used up `{name}`: Rust says that it was moved. Run the cell "
                f"that makes it again. To use it and keep it, write `{name}.clone()`."
            )
        self.variables = variables

    def pointers(self, message: str) -> list[str]:
        """What to try, given one of the compiler's messages."""
        found = [text for words, text in POINTERS.items() if words in message]
        missing = MISSING.search(message)
        if found or not missing:
            return found
        if missing[1] in self.gone.keys() - self.variables:
            return [self.gone[missing[1]]]
        if not self.has_prelude:
            return [
                "The first cell, which loads the library, has not been run since Rust started.",
                f"To run it and those after it, {RUN_ABOVE}",
            ]
        return [
            f"Check the spelling. If a cell above makes `{missing[1]}`, run that first."
        ]
