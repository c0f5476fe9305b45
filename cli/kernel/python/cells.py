"""What is changed in a cell before evcxr gets it."""

from __future__ import annotations

import json
import re
from pathlib import Path

# Notebooks from earlier releases open with this line.
OLD_SET_UP = re.compile(
    r'^:dep frogs = \{ path = ("(?:[^"\\]|\\.)*"), '
    r'default-features = false, features = \["plot"\] \}[ \t]*$',
    re.MULTILINE,
)
CLEAR = re.compile(r"^:clear[ \t]*$", re.MULTILINE)
IMPL = re.compile(r"^impl\b([^{]*)\{(.*?)(?=^\w|\Z)", re.MULTILINE | re.DOTALL)
FIRST_CODE = re.compile(r"^[a-z]", re.MULTILINE)
TYPE = re.compile(r"^(?:pub )?(?:struct|enum) (\w+)", re.MULTILINE)


def without_old_set_up(code: str, library: Path) -> str:
    """Drops the line that names the library, which is loaded already, unless it names another copy."""

    def replace(line: re.Match[str]) -> str:
        named = Path(json.loads(line[1]))
        is_library = (named / "src/exercise/mod.rs").is_file()
        return line[0] if is_library and not named.samefile(library) else ""

    return OLD_SET_UP.sub(replace, code)


class Impls:
    """Lets an `impl` be edited and run again.

    evcxr replaces an item by its name. An `impl` has none, and is kept with the item before it.
    So each gets a constant before it, and that constant alone takes it away again.
    """

    def __init__(self) -> None:
        self.seen: dict[str, tuple[str, set[str]]] = {}

    def named(self, code: str) -> tuple[str, list[int]]:
        """The code, and the numbers of the lines that were added to it."""
        earlier, own_types = dict(self.seen), set(TYPE.findall(code))

        def name_it(block: re.Match[str]) -> str:
            header = " ".join(block[1].split())
            words = set(re.findall(r"\w+", header))
            # A type implements a trait once, but may have many plain blocks.
            found = re.findall(r"\b(?:fn|const(?! fn)) (\w+)", block[2])
            members = {""} if "for" in words else set(found)
            for name, (old_header, old_members) in earlier.items():
                if old_header == header and old_members & members:
                    replaced.add(name)
            # Beside its type, it is replaced with that.
            if words & own_types:
                return block[0]
            name = f"_IMPL_{len(self.seen)}"
            self.seen[name] = header, members
            return f"const {name}: () = ();\n{block[0]}"

        replaced: set[str] = set()
        code = IMPL.sub(name_it, code)
        if replaced and (first := FIRST_CODE.search(code)):
            gone = "".join(f"const {name}: () = ();" for name in replaced)
            code = f"{code[: first.start()]}{gone}\n{code[first.start() :]}"
        lines = enumerate(code.split("\n"), 1)
        return code, [at for at, line in lines if line.startswith("const _IMPL_")]
