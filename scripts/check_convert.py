#!/usr/bin/env python3
"""Check that `knotctl convert` and Regina and spherogram read each other's codes as the same knot.

usage: check_convert.py [--knotctl PATH]    (after `pip install regina spherogram`)

Knots are compared by Regina's Jones polynomial, against the one that knotctl finds for the original. Plain DT and
Gauss codes can't keep the handedness, so they may give the mirror image and are tried on primes. The others must.
"""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import regina
import spherogram
from check_knot_table import coefficients

Jones = dict[int, int]

FAMILIES = {"3_": 1, "4_": 1, "5_": 2, "6_": 3, "7_": 7, "8_": 21, "9_": 49, "10_": 165, "11n_": 40, "12n_": 40}
PRIMES = [f"knot({family}{index})" for family, count in FAMILIES.items() for index in range(1, count + 1)]
PRIMES += ["[3]", "[-3]", "[4,-3,2,5]", "P(3,-2,7)", "K(1/3;2/3;-1/2)", "conway[(3,2)-(21,2)]"]
SUMS = ["[3] + [3]", "[3] + [-3]", "2*knot(5_2) + P(3,-2,5) + [1]", "braid[1,1,1,2]"]
# Signatures change their form at 63 and at 64 crossings.
LARGE = ["T(2,61) + [1] + [1]", "T(2,61) + [3]"]


def ask(knotctl: str, positions: list[str], key: str, *command: str) -> list[str]:
    """One value from knotctl's answer for each position."""
    arguments = [knotctl, *command, "--json", "--file", "-"]
    output = subprocess.run(arguments, input="\n".join(positions), capture_output=True, text=True, check=False).stdout
    return [json.loads(line).get(key, "0") for line in output.splitlines()]


def jones(link: Any) -> Jones:
    """Regina's Jones polynomial, whose variable is the square root of t."""
    polynomial = link.jones()
    powers = range(polynomial.minExp(), polynomial.maxExp() + 1)
    return {power // 2: int(str(polynomial[power])) for power in powers if polynomial[power] != 0}


def numbers(code: str) -> list[int]:
    """The integers of a code."""
    return [int(number) for number in re.findall(r"-?\d+", code)]


def inside(code: str) -> str:
    """A code without its prefix and brackets."""
    return code[code.index("[") + 1 : -1]


def tuples(code: str) -> list[list[int]]:
    """The crossings of a PD code."""
    return [numbers(crossing) for crossing in code.split("X")[1:]]


def from_spherogram(code: Any) -> Any:
    """Load a code in spherogram, and hand the diagram to Regina."""
    return regina.Link.fromPD(spherogram.Link(code).PD_code(min_strand_index=1))


LOADERS: list[tuple[str, str, Callable[[str], Any]]] = [
    ("pd", "Regina", regina.Link.fromPD),
    ("pd", "spherogram", lambda code: from_spherogram(tuples(code))),
    ("dt", "Regina", lambda code: regina.Link.fromDT(numbers(code))),
    ("dt", "spherogram", lambda code: from_spherogram(f"DT:[({','.join(map(str, numbers(code)))})]")),
    ("gauss", "Regina", lambda code: regina.Link.fromGauss(numbers(code))),
    ("signed-gauss", "Regina", lambda code: regina.Link.fromSignedGauss(inside(code))),
    ("dt-flips", "spherogram", from_spherogram),
    ("regina", "Regina", lambda code: regina.Link.fromSig(inside(code))),
]

WRITERS: dict[str, Callable[[str], str]] = {
    "Regina's PD": lambda code: str(regina.Link.fromPD(code).pd()),
    "Regina's oriented Gauss": lambda code: str(regina.Link.fromPD(code).orientedGauss()),
    "Regina's signed Gauss": lambda code: str(regina.Link.fromPD(code).signedGauss()),
    "spherogram's PD": lambda code: str(spherogram.Link(tuples(code)).PD_code()),
    "spherogram's DT with flips": lambda code: f"DT:{spherogram.Link(tuples(code)).DT_code(flips=True)}",
    "spherogram's alphabetic DT": lambda code: "DT:" + alphabetic_dt(code),
}


def alphabetic_dt(code: str) -> str:
    """SnapPy's letters and flips, as in `cacbca.110`."""
    return str(spherogram.DTcodec(*spherogram.Link(tuples(code)).DT_code(flips=True)).encode(header=False))


def report(title: str, positions: list[str], agreements: list[bool]) -> int:
    """Print one line, and count the disagreements."""
    wrong = [position for position, agrees in zip(positions, agreements, strict=True) if not agrees]
    print(f"{title}: {len(positions) - len(wrong)} of {len(positions)} agree", *wrong[:10])
    return len(wrong)


def main() -> int:
    """Run every comparison."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--knotctl", default="target/release/knotctl")
    knotctl = parser.parse_args().knotctl
    everything = PRIMES + SUMS
    expected = [coefficients(text) for text in ask(knotctl, everything, "jones", "info")]
    failures = 0
    for target, program, load in LOADERS:
        is_exact = target not in ("dt", "gauss")
        positions = everything if is_exact else PRIMES
        found = [jones(load(code)) for code in ask(knotctl, positions, "position", "convert", "--to", target)]
        mirrors = found if is_exact else [{-power: size for power, size in one.items()} for one in found]
        agreements = [wanted in (one, mirror) for one, mirror, wanted in zip(found, mirrors, expected, strict=False)]
        failures += report(f"--to {target} in {program}", positions, agreements)
    codes = ask(knotctl, everything, "position", "convert", "--to", "pd")
    for title, write in WRITERS.items():
        found = [coefficients(text) for text in ask(knotctl, [write(code) for code in codes], "jones", "info")]
        failures += report(f"{title} in knotctl", everything, [a == b for a, b in zip(found, expected, strict=True)])
    codes += ask(knotctl, LARGE, "position", "convert", "--to", "pd")
    everything += LARGE
    signatures = [inside(code) for code in ask(knotctl, everything, "position", "convert", "--to", "regina")]
    same = [ours == regina.Link.fromPD(code).sig(False) for ours, code in zip(signatures, codes, strict=True)]
    failures += report("--to regina is Regina's sig(False)", everything, same)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
