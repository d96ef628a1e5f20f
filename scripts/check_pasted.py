#!/usr/bin/env python3
"""Paste what spherogram, Regina and KnotInfo print into `knotctl info`, for every knot to 10 crossings.

usage: check_pasted.py [--knotctl PATH] [--crossings N]    (after `pip install regina spherogram database_knotinfo`)

Each text must give the right knot, or a message that names a way to it. The script follows every way that it can: a
notation, another name, or another fraction. The one left is to give the PD code, which is pasted too. Knots are
compared by Regina's Jones polynomial, with the handedness wherever the form has one.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import database_knotinfo
import regina
import spherogram
from check_convert import Jones, jones
from check_knot_table import coefficients

# What KnotInfo puts in a column that doesn't apply to a knot.
NO_VALUE = {"", "does not exist", "Not Montesinos", "Non-pretzel"}
HANDED_COLUMNS = ["pd_notation", "braid_notation"]
OTHER_COLUMNS = [
    f"{code}_notation" for code in ["dt", "gauss", "conway", "two_bridge", "montesinos", "pretzel", "grid"]
]


@dataclass(frozen=True)
class Paste:
    """One program's text for one knot."""

    form: str
    text: str
    jones: Jones
    is_handed: bool

    def is_answered_by(self, found: Jones | None) -> bool:
        """Whether this Jones polynomial is the knot's."""
        mirror = {-power: size for power, size in self.jones.items()}
        return found == self.jones or (found == mirror and not self.is_handed)


def from_knotinfo(row: dict[str, str]) -> Iterator[Paste]:
    """The cells of one row."""
    wanted = jones(regina.Link.fromPD(row["pd_notation"]))
    for column in HANDED_COLUMNS + OTHER_COLUMNS:
        if row[column] not in NO_VALUE:
            yield Paste(f"KnotInfo {column}", row[column], wanted, column in HANDED_COLUMNS)


def from_regina(row: dict[str, str]) -> Iterator[Paste]:
    """What a Regina session shows, and what `print` does."""
    link = regina.Link.fromPD(row["pd_notation"])
    handed = ["pd", "pdData", "orientedGauss", "orientedGaussData", "signedGauss", "signedGaussData"]
    others = ["gauss", "gaussData", "dt", "knotSig", "brief", "jenkins", "jenkinsData", "__str__"]
    values = {f"{method}()": getattr(link, method)() for method in handed + others}
    values |= {"dt(True)": link.dt(True), "sig(False)": link.sig(False)}
    for call, value in values.items():
        is_handed = call.removesuffix("()") in handed or call == "sig(False)"
        yield Paste(f"Regina {call}", str(value), jones(link), is_handed)
        if isinstance(value, str) and "\n" not in value:
            yield Paste(f"Regina {call}, quoted", repr(value), jones(link), is_handed)


def from_spherogram(name: str) -> Iterator[Paste]:
    """What a SnapPy session shows."""
    link = spherogram.Link(name)
    wanted = jones(regina.Link.fromPD(link.PD_code(min_strand_index=1)))
    handed: dict[str, Any] = {
        "PD_code()": link.PD_code(),
        "PD_code(KnotTheory=True)": link.PD_code(KnotTheory=True),
        "DT_code(flips=True)": link.DT_code(flips=True),
        "DT_code(DT_alpha=True, flips=True)": link.DT_code(DT_alpha=True, flips=True),
        "braid_word()": link.braid_word(),
        "ClosedBraid": spherogram.ClosedBraid(*link.braid_word()),
    }
    others = {
        "DT_code()": link.DT_code(),
        "DT_code(DT_alpha=True)": link.DT_code(DT_alpha=True),
        "peer_code()": link.peer_code(),
        "Link": link,
    }
    for call, value in (handed | others).items():
        yield Paste(f"spherogram {call}", repr(value), wanted, call in handed)
    yield Paste("spherogram name", f"knot({name})", wanted, is_handed=False)


def ask(knotctl: str, *arguments: str) -> tuple[Jones | None, str]:
    """The Jones polynomial that knotctl gives, if any, and all that it says besides."""
    done = subprocess.run([knotctl, "info", "--json", *arguments], capture_output=True, text=True, check=False)
    answer = json.loads(done.stdout or "{}")
    return (coefficients(answer["jones"]) if "jones" in answer else None), done.stdout + done.stderr


def ways(text: str, message: str) -> Iterator[list[str]]:
    """The arguments that a message suggests instead."""
    for notation in re.findall(r"--notation ([a-z]+)", message):
        yield ["--notation", notation, "--", text]
    for name in re.findall(r"for SnapPy's \w+ write (\w+)", message):
        yield [f"knot({name})"]
    if "K(q/p;0)" in message:
        yield [re.sub(r"(-?\d+)/(\d+)", r"\2/\1;0", text)]


def outcome(knotctl: str, paste: Paste) -> str:
    """What comes of pasting a text."""
    found, message = ask(knotctl, "--", paste.text)
    if paste.is_answered_by(found):
        return "right"
    if any(paste.is_answered_by(ask(knotctl, *way)[0]) for way in ways(paste.text, message)):
        return "right by the way named"
    return "asks for the PD code" if "PD code" in message else "WRONG"


def main() -> int:
    """Paste everything, and print a line for each form."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--knotctl", default="target/release/knotctl")
    parser.add_argument("--crossings", type=int, default=10)
    options = parser.parse_args()
    rows = [row for row in database_knotinfo.link_list()[2:] if int(row["crossing_number"]) <= options.crossings]
    # SnapPy keeps both of the Perko pair, so it has one name more.
    names = [row["name"] for row in rows] + ["10_166"] * (options.crossings >= 10)
    pastes = [paste for row in rows for paste in (*from_knotinfo(row), *from_regina(row))]
    pastes += [paste for name in names for paste in from_spherogram(name)]
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for paste in pastes:
        verdict = outcome(options.knotctl, paste)
        tallies[paste.form][verdict] += 1
        if verdict == "WRONG":
            print(f"WRONG: {paste.form}: {paste.text!r}")
    for form, tally in tallies.items():
        print(f"{form}: " + ", ".join(f"{count} {verdict}" for verdict, count in tally.most_common()))
    wrong = sum(tally["WRONG"] for tally in tallies.values())
    print(f"{len(pastes)} texts for {len(rows)} knots, {wrong} wrong")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
