#!/usr/bin/env python3
"""Compares legwork with Fairy-Stockfish on random sections of a variants.ini.

Each section is played along a random game. It must give the same moves and counts in both, unless
legwork refuses it or names an open point. The exit status is 1 if another one differs.
"""

import argparse
import collections
import pathlib
import random
import re
import subprocess
import sys
import tempfile
import threading

from random_sections import Parent, random_section

SECONDS_FOR_AN_ANSWER = 10
PLIES = 40


class NoAnswer(Exception):
    """The program has died, hangs, or refuses."""


class Engine:
    """A program that speaks UCI and `go perft`."""

    def __init__(self, command: list[str]) -> None:
        self.errors = tempfile.TemporaryFile("w+", errors="replace")
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors,
            text=True, errors="replace")

    def ask(self, commands: str, last: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        deadline = threading.Timer(SECONDS_FOR_AN_ANSWER, self.process.kill)
        deadline.start()
        try:
            self.process.stdin.write(commands + "\n")
            self.process.stdin.flush()
            lines = []
            for line in self.process.stdout:
                lines.append(line.strip())
                if line.startswith("info string error"):
                    break
                if line.startswith(last):
                    return lines
            raise NoAnswer(lines[-1] if lines else "")
        except BrokenPipeError as error:
            raise NoAnswer() from error
        finally:
            deadline.cancel()

    def load(self, path: pathlib.Path, name: str) -> list[str]:
        return self.ask(f"setoption name VariantPath value {path}\n"
                        f"setoption name UCI_Variant value {name}\nisready", "readyok")

    def divide(self, line: list[str], depth: int) -> list[str]:
        answer = self.ask(f"position startpos moves {' '.join(line)}\ngo perft {depth}", "Nodes")
        return sorted(text for text in answer if re.fullmatch(r"\S+: \d+", text))

    def close(self) -> str:
        """Returns what it wrote to standard error."""
        self.process.kill()
        self.process.wait()
        with self.errors:
            self.errors.seek(0)
            return self.errors.read()


def parents_of(peer: Engine) -> list[Parent]:
    choice = next(line for line in peer.ask("uci", "uciok") if "UCI_Variant" in line)
    parents = []
    for name in choice.split(" var ")[1:]:
        shown = peer.ask(f"setoption name UCI_Variant value {name}\nposition startpos\nd", "Fen:")
        parents.append(Parent(name, shown[-1].removeprefix("Fen: ")))
    return parents


def first_difference(peer: Engine, ours: Engine, dice: random.Random) -> str:
    """Empty if there is none. Raises NoAnswer if the peer fails."""
    line: list[str] = []
    for ply in range(PLIES):
        moves = peer.divide(line, 1)
        depth = 2 if ply % 8 == 0 and len(moves) < 100 else 1
        expected = peer.divide(line, depth) if depth > 1 else moves
        try:
            found = ours.divide(line, depth)
        except NoAnswer as error:
            return f"after '{' '.join(line)}': {error}"
        if found != expected:
            theirs = collections.Counter(expected) - collections.Counter(found)
            own = collections.Counter(found) - collections.Counter(expected)
            return (f"after '{' '.join(line)}' at depth {depth}: "
                    f"the peer has {list(theirs)[:4]}, legwork {list(own)[:4]}")
        if not moves:
            break
        line.append(dice.choice(moves).split(":")[0])
    return ""


def outcome_of(peer: Engine, legwork: str, path: pathlib.Path, name: str,
               dice: random.Random) -> tuple[str, str]:
    """The kind of outcome, and its details."""
    ours = Engine([legwork, "uci"])
    try:
        ours.load(path, name)
    except NoAnswer as error:
        ours.close()
        return "refused", str(error)
    try:
        is_known = any(f"variant {name} " in line for line in peer.load(path, name))
        difference = first_difference(peer, ours, dice) if is_known else "the peer has no such game"
    except NoAnswer:
        ours.close()
        return "the peer fails", ""
    warnings = ours.close()
    is_open = "counts may differ from Fairy-Stockfish's" in warnings
    if not difference:
        return ("same, with an open point" if is_open else "same"), warnings
    if not is_known and "cannot play this section" in warnings:
        return "the peer fails", ""
    return ("differs, with an open point" if is_open else "DIFFERS"), difference + "\n" + warnings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("legwork")
    parser.add_argument("fairy_stockfish", help="a build with largeboards=yes all=yes")
    parser.add_argument("--sections", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--verbose", action="store_true", help="show every section")
    options = parser.parse_args()

    peer = Engine([options.fairy_stockfish])
    parents = parents_of(peer)
    tally: collections.Counter[str] = collections.Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.first_seed, options.first_seed + options.sections):
            dice = random.Random(seed)
            name = f"game{seed}"
            path = pathlib.Path(folder, name + ".ini")
            path.write_text(random_section(name, parents, dice))
            kind, details = outcome_of(peer, options.legwork, path, name, dice)
            tally[kind] += 1
            if kind == "DIFFERS" or options.verbose:
                print(f"== {kind}: {details.strip()}\n{path.read_text()}", flush=True)
            # It keeps every variant that it has loaded, and a fault may have spoilt its memory.
            if seed % 500 == 499 or not kind.startswith(("same", "refused")):
                peer.close()
                peer = Engine([options.fairy_stockfish])
    peer.close()
    print(", ".join(f"{count} {kind}" for kind, count in sorted(tally.items())))
    return 1 if tally["DIFFERS"] else 0


if __name__ == "__main__":
    sys.exit(main())
