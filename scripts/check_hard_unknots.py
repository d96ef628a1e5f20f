#!/usr/bin/env python3
"""Check `knotctl info` on a table of hard unknots, and time it beside Regina.

usage: check_hard_unknots.py TABLE KNOTCTL [--seed N] [--patience SECONDS]    (after `pip install regina`)

TABLE is tab-separated, with a `label` and a `position` column; a position is a PD code written as a list of lists.
Each diagram must be called the unknot as it is, mirrored, and scrambled by random Reidemeister moves. With one random
crossing switched, the answer must be Regina's: knotted if its Alexander polynomial shows that, and otherwise that of
`complement().isSolidTorus()`. Regina gets a few seconds for each such call, and the diagrams that it doesn't finish are
named and left out of its time. Times are processor seconds.
"""

import argparse
import csv
import json
import multiprocessing
import random
import resource
import subprocess
import sys
import time
from typing import Any

import regina

Code = list[list[int]]
Verdicts = dict[str, bool | None]

SCRAMBLING_ROUNDS = 10
MAX_ALEXANDER_CROSSINGS = 45


def read_table(path: str) -> dict[str, Code]:
    """The table's codes by label, with edges numbered from 1."""
    with open(path, encoding="utf-8", newline="") as file:
        codes = {row["label"]: json.loads(row["position"]) for row in csv.DictReader(file, delimiter="\t")}
    return {label: from_one(code) for label, code in codes.items()}


def from_one(code: Code) -> Code:
    """The same code with its least edge numbered 1."""
    least = min(map(min, code))
    return [[edge - least + 1 for edge in crossing] for crossing in code]


def mirrored(link: Any, _: random.Random) -> None:
    """Switch every crossing."""
    link.changeAll()


def switched(link: Any, rng: random.Random) -> None:
    """Switch one crossing."""
    link.change(link.crossing(rng.randrange(link.size())))


def scrambled(link: Any, rng: random.Random) -> None:
    """Add kinks and bigons, and slide strands over crossings."""

    def strand() -> Any:
        return link.crossing(rng.randrange(link.size())).strand(rng.randrange(2))

    for _ in range(SCRAMBLING_ROUNDS):
        link.r1(strand(), rng.randrange(2), rng.choice([-1, 1]))
        while not link.r2(strand(), rng.randrange(2), strand(), rng.randrange(2)):
            pass
        for _ in range(4 * link.size()):
            link.r3(strand(), rng.randrange(2))


def children_seconds() -> float:
    """The processor time of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ask_knotctl(knotctl: str, codes: dict[str, Code]) -> tuple[Verdicts, float]:
    """Whether each is the unknot, or None where knotctl gives no answer, and the seconds of the whole run."""
    lines = "\n".join(json.dumps(code) for code in codes.values())
    start = children_seconds()
    arguments = [knotctl, "info", "--json", "--file", "-"]
    output = subprocess.run(arguments, input=lines, stdout=subprocess.PIPE, text=True, check=False).stdout
    seconds = children_seconds() - start
    verdicts = [json.loads(line).get("unknot") for line in output.splitlines()]
    return dict(zip(codes, verdicts, strict=True)), seconds


def timed_solid_torus(code: Code) -> tuple[bool, float]:
    """Regina's verdict on one diagram, and its seconds."""
    start = time.process_time()
    return regina.Link.fromPD(code).complement().isSolidTorus(), time.process_time() - start


def ask_regina(codes: dict[str, Code], patience: float) -> tuple[Verdicts, float]:
    """Regina's verdicts and their seconds in all. It runs in another process, which is replaced when it stalls."""
    verdicts: Verdicts = {}
    total = 0.0
    while len(verdicts) < len(codes):
        with multiprocessing.Pool(1) as pool:
            for label in list(codes)[len(verdicts) :]:
                try:
                    verdicts[label], seconds = pool.apply_async(timed_solid_torus, [codes[label]]).get(patience)
                except multiprocessing.TimeoutError:
                    verdicts[label] = None
                    break
                total += seconds
    return verdicts, total


def compare(title: str, knotctl: str, codes: dict[str, Code], expected: Verdicts) -> bool:
    """Print one line of results, and say whether knotctl answered all, and as expected where that is known."""
    verdicts, seconds = ask_knotctl(knotctl, codes)
    wrong = [label for label, found in verdicts.items() if found is None or expected[label] not in (None, found)]
    unknots = sum(found is True for found in verdicts.values())
    print(f"{title}: knotctl finds {unknots} unknots among {len(codes)} in {seconds:.2f} s; wrong or missing: {wrong}")
    return not wrong


def report_regina(title: str, codes: dict[str, Code], patience: float) -> Verdicts:
    """Print one line of Regina's results, and give its verdicts."""
    verdicts, seconds = ask_regina(codes, patience)
    stalled = [label for label, found in verdicts.items() if found is None]
    unknots, finished = sum(found is True for found in verdicts.values()), len(codes) - len(stalled)
    print(f"{title}: Regina finds {unknots} unknots among {finished} in {seconds:.2f} s; unfinished: {stalled}")
    return verdicts


def has_alexander_of_a_knot(code: Code) -> bool:
    """Whether Regina's Alexander polynomial shows a knot. It isn't tried where it would be slow."""
    link = regina.Link.fromPD(code)
    link.simplify()
    return bool(link.size() <= MAX_ALEXANDER_CROSSINGS and link.alexander().degree() > 0)


def judge_switched(codes: dict[str, Code], patience: float) -> Verdicts:
    """Regina's verdicts. Its normal surfaces are slow on knots, so they get only what the polynomial leaves."""
    left = {label: code for label, code in codes.items() if not has_alexander_of_a_knot(code)}
    print(f"switched: Regina's Alexander polynomial shows {len(codes) - len(left)} knots")
    verdicts: Verdicts = dict.fromkeys(codes, False)
    return verdicts | report_regina("switched", left, patience)


def main() -> int:
    """Run every comparison."""
    parser = argparse.ArgumentParser(description="Check knotctl on a table of hard unknots, beside Regina.")
    parser.add_argument("table")
    parser.add_argument("knotctl")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--patience", type=float, default=5, help="Regina's seconds for each diagram")
    options = parser.parse_args()
    codes, rng = read_table(options.table), random.Random(options.seed)
    all_unknots: Verdicts = dict.fromkeys(codes, True)

    is_right = compare("as given", options.knotctl, codes, all_unknots)
    report_regina("as given", codes, options.patience)
    for change in (mirrored, scrambled, switched):
        changed = {}
        for label, code in codes.items():
            link = regina.Link.fromPD(code)
            change(link, rng)
            changed[label] = link.pdData()
        expected = judge_switched(changed, options.patience) if change is switched else all_unknots
        is_right &= compare(change.__name__, options.knotctl, changed, expected)
    return 0 if is_right else 1


if __name__ == "__main__":
    sys.exit(main())
