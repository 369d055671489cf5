#!/usr/bin/env python3
"""Checks that each folder includes only from the layers below it, so that there is no cycle."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator, Optional

# From the bottom up. Folders on one line do not see each other.
LAYERS = {
    "engine": ["core", "board definition", "legs", "notation", "rules",
               "position formats/common",
               "formats/diagram formats/fmax_ini formats/sjaak formats/variants_ini",
               "referee", "mechanisms fast",
               "fen", "compile generator", "perft piece_checks"],
    "variants": [""],
    "reports": ["record", "text", "formats", "comparison html"],
    "harness": ["platform", "io", "cli suite play pieces",
                "importers engines long_runs uci mutants",
                "running history", "authoring timing learning", "diagnosis", "compare",
                "commands", ""],
}
LIBRARIES_USED: dict[str, list[str]] = {
    "engine": [],
    "variants": ["engine"],
    "reports": [],
    "harness": ["engine", "variants", "reports"],
}
# The folder that each public header belongs to.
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
PROGRAMS = ["tests", "fuzz", "benchmarks"]  # these may use all of their library

HEIGHTS = {f"{library}/{folder}": height
           for library, layers in LAYERS.items()
           for height, line in enumerate(layers)
           for folder in line.split(" ")}
HEIGHTS.update({f"{library}/{folder}": 99 for library in LAYERS for folder in PROGRAMS})
HOMES = {f"include/legwork/{name}.hpp": folder
         for folder, names in PUBLIC_HEADERS.items() for name in names.split()}


def folder_of(path: str) -> Optional[str]:
    if path.startswith("include/"):
        return HOMES.get(path)
    parts = path.split("/")[:-1]
    candidates = ["/".join(parts[:3]), "/".join(parts[:2]) if parts[1:] else "".join(parts) + "/"]
    return next((folder for folder in candidates if folder in HEIGHTS), None)


def resolved(source: str, included: str) -> Optional[str]:
    """The path from the root of the project; None for another project's header."""
    root = Path.cwd()
    for folder in (Path(source).parent, root, root / "include", root / "include/legwork"):
        path = (folder / included).resolve()
        if path.is_relative_to(root) and (path.is_file() or Path(f"{path}.in").is_file()):
            return path.relative_to(root).as_posix()
    return None


def objection(source: str, target: str) -> Optional[str]:
    own, other = folder_of(source), folder_of(target)
    if own is None or other is None:
        return "which is in no layer"
    library, other_library = own.split("/")[0], other.split("/")[0]
    if source.startswith("include/") and not target.startswith("include/"):
        return "which is not public"
    if library != other_library and other_library not in LIBRARIES_USED[library]:
        return f"but {library} does not use {other_library}"
    if HEIGHTS[other] == 99:
        return None if HEIGHTS[own] == 99 else "which is no part of a library"
    if library == other_library and own != other and HEIGHTS[other] >= HEIGHTS[own]:
        return f"but {other} is not below {own}"
    if own == "engine/fen" and other == "engine/mechanisms" and target not in MECHANISMS_OF_FEN:
        return "which has no field of its own in a FEN"
    return None


def faults() -> Iterator[str]:
    listed = subprocess.check_output(
        ["git", "ls-files", "--cached", "--others", "--exclude-standard", *LAYERS,
         ":(glob)include/legwork/*"], text=True)
    for source in listed.splitlines():
        is_outsider = "/samples/" in source or "/released/" in source
        if not re.search(r"\.(cpp|hpp|def)(\.in)?$", source) or is_outsider:
            continue
        if folder_of(source) is None:
            yield f"{source}: is in no layer; add its folder to tools/check_layers.py"
            continue
        for number, line in enumerate(Path(source).read_text("utf-8").splitlines(), 1):
            match = re.match(r'\s*#\s*include\s*["<]([^">]+)', line)
            target = resolved(source, match[1]) if match else None
            reason = objection(source, target) if target else None
            if reason:
                yield f"{source}:{number}: includes {target}, {reason}"


if __name__ == "__main__":
    found = list(faults())
    sys.exit("\n".join(found) if found else 0)
