"""What is changed in a cell before evcxr gets it."""

from __future__ import annotations

import hashlib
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
COMMANDS = re.compile(r"(?:\s*(?::|//).*\n)*")
ITEM = re.compile(
    r"^(?:pub )?(?:(impl\b[^{]*)\{(?:.*?\bfn (\w+))?|(?:struct|enum|fn|const|static|type|trait|mod) )",
    re.MULTILINE | re.DOTALL,
)


def without_old_set_up(code: str, library: Path) -> str:
    """Drops the line that names the library, which is loaded already, unless it names another copy."""

    def replace(line: re.Match[str]) -> str:
        named = Path(json.loads(line[1]))
        is_library = (named / "src/exercise/mod.rs").is_file()
        return line[0] if is_library and not named.samefile(library) else ""

    return OLD_SET_UP.sub(replace, code)


def with_named_impl(code: str) -> str:
    """Lets an `impl` in a cell of its own be edited and run again.

    evcxr replaces an item by its name. An `impl` has none, and is kept with the item before it.
    """
    item = ITEM.search(code)
    if not item or not item[1]:
        return code
    header = item[1].split()
    # A type implements a trait once, but may have many plain blocks.
    identity = " ".join(header if "for" in header else [*header, item[2] or ""])
    name = hashlib.sha256(identity.encode()).hexdigest()[:12].upper()
    commands = COMMANDS.match(code)
    start = commands.end() if commands else 0
    return f"{code[:start]}const _IMPL_{name}: () = ();\n{code[start:]}"
