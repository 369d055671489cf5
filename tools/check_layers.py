#!/usr/bin/env python3
"""Checks the includes of the C++ sources below the current folder.

A folder may include only from the layers below its own, so that there is no cycle. The libraries
in NO_CONSOLE must not print, start processes or handle signals. No two headers may define the same
type.
"""

import re
import sys
from pathlib import Path
from typing import Iterator, Optional

# The folders of each library, from the bottom up. Folders in one string may not include each other,
# and "" is the library's top folder.
LAYERS = {
    "engine": ["core", "board definition", "legs", "notation", "rules",
               "position formats/common",
               "formats/diagram formats/fmax_ini formats/sjaak formats/variants_ini",
               "referee", "mechanisms fast",
               "fen", "compile generator", "perft piece_checks"],
    "variants": [""],
    "reports": ["record", "text", "formats", "comparison history", "html"],
    "analysis": ["suite", "counting", "notation pieces positions", "mutants questions",
                 "diagnosis", "searching"],
    "harness": ["system", "engines", "runs", "commands", ""],
    "workbench": ["binding"],
}
# What each library may include of the others.
DEPENDENCIES: dict[str, tuple[str, ...]] = {
    "engine": (),
    "variants": ("engine",),
    "reports": ("engine/core",),
    "analysis": ("engine", "variants", "reports"),
    "harness": ("engine", "variants", "reports", "analysis"),
    "workbench": ("engine", "variants", "reports", "analysis"),
}
# The public headers, by the folder that each belongs to.
PUBLIC_HEADERS = {
    "engine/core": "count input_error",
    "engine/board": "board piece square_set",
    "engine/definition": "setting",
    "engine/legs": "leg",
    "engine/notation": "notation",
    "engine/rules": "rules slot",
    "engine/position": "move position",
    "engine/fen": "fen",
    "engine/generator": "generator",
    "engine/perft": "duplicates perft",
    "variants/": "variants",
}
# FEN has fields of its own for these mechanisms, and knows no other.
MECHANISMS_OF_FEN = ["engine/mechanisms/castling.hpp"]
# These folders hold programs, which may use all of their library, and the console.
PROGRAMS = ["tests", "fuzz", "benchmarks"]
TOP = 99
NOT_OURS = {"samples", "node_modules"}

NO_CONSOLE = ["engine", "reports", "analysis", "workbench"]
CONSOLE_HEADERS = """iostream syncstream print cstdio stdio.h csignal signal.h unistd.h spawn.h
    fcntl.h poll.h termios.h sys/ioctl.h sys/wait.h windows.h io.h process.h conio.h
    fmt/color.h fmt/os.h fmt/printf.h""".split()
# These are declared by headers that also have other uses.
CONSOLE_CALL = re.compile(r"\b(fmt::print|std::(f?printf|f?puts|system|exit))\(")

HEIGHTS = {f"{library}/{folder}": height
           for library, layers in LAYERS.items()
           for height, line in enumerate(layers)
           for folder in line.split(" ")}
HEIGHTS.update({f"{library}/{folder}": TOP for library in LAYERS for folder in PROGRAMS})
HOMES = {f"include/legwork/{name}.hpp": folder
         for folder, names in PUBLIC_HEADERS.items() for name in names.split()}


def layer_of(path: str) -> Optional[str]:
    """Returns the key of HEIGHTS that the file belongs to, or None if there is none."""
    if path.startswith("include/"):
        return HOMES.get(path)
    library, *folders = path.split("/")[:-1] or [""]
    candidates = [f"{library}/{'/'.join(folders[:depth])}" for depth in (2, 1)]
    return next((folder for folder in candidates if folder in HEIGHTS), None)


def resolved(source: str, included: str) -> Optional[str]:
    """Returns the header's path from the root of the project, or None for another project's."""
    root = Path.cwd()
    for folder in (Path(source).parent, root, root / "include"):
        path = (folder / included).resolve()
        if path.is_relative_to(root) and path.is_file():
            return path.relative_to(root).as_posix()
    return included if included.split("/")[0] in LAYERS else None  # the build may write it


def objection(source: str, own: str, target: str) -> Optional[str]:
    """Returns why `source`, in the layer `own`, may not include `target`, or None if it may."""
    other = layer_of(target)
    if other is None:
        return "which is in no layer"
    library, other_library = own.split("/")[0], other.split("/")[0]
    if source.startswith("include/") and not target.startswith("include/"):
        return "which is not public"
    # The engine's tests write their variants in YAML.
    allowed = DEPENDENCIES[library] + (("variants",) if own == "engine/tests" else ())
    if library != other_library and not other.startswith(allowed):
        return f"but {library} may not use {other}"
    if HEIGHTS[other] == TOP:
        return None if HEIGHTS[own] == TOP else "which belongs to a program, not to a library"
    if library == other_library and own != other and HEIGHTS[other] >= HEIGHTS[own]:
        return f"but {other} is not below {own}"
    if own == "engine/fen" and other == "engine/mechanisms" and target not in MECHANISMS_OF_FEN:
        return "which has no field of its own in a FEN"
    return None


def line_fault(source: str, own: str, line: str) -> Optional[str]:
    """Returns what is wrong with one line of `source`, or None if nothing is."""
    library = own.split("/")[0]
    include = re.match(r'\s*#\s*include\s*["<]([^">]+)', line)
    if library in NO_CONSOLE and HEIGHTS[own] != TOP:
        use = include if include and include[1] in CONSOLE_HEADERS else CONSOLE_CALL.search(line)
        if use:
            return f"uses {use[1]}, but {library} must leave the console and processes to harness"
    target = resolved(source, include[1]) if include else None
    reason = objection(source, own, target) if target else None
    return f"includes {target}, {reason}" if reason else None


def shared_types(text: str) -> list[str]:
    """Returns the types that a header defines in the namespace that the libraries share."""
    if "namespace legwork {" not in text:
        return []
    return re.findall(r"^(?:struct|class|enum class) (\w+)(?: final)? [:{]", text, re.MULTILINE)


def faults() -> Iterator[str]:
    headers_of_types: dict[str, str] = {}  # the linker would silently mix two types of one name
    for path in sorted(path for top in [*LAYERS, "include"] for path in Path(top).rglob("*")):
        source = path.as_posix()
        if not re.search(r"\.(cpp|hpp|h|def|inc)(\.in)?$", source) or NOT_OURS & set(path.parts):
            continue
        own = layer_of(source)
        if own is None:
            yield f"{source}: is in no layer; add its folder to tools/check_layers.py"
            continue
        text = path.read_text("utf-8")
        for name in shared_types(text) if source.endswith(".hpp") else []:
            if headers_of_types.setdefault(name, source) != source:
                yield f"{source}: defines {name}, and so does {headers_of_types[name]}"
        for number, line in enumerate(text.splitlines(), 1):
            if fault := line_fault(source, own, line):
                yield f"{source}:{number}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
