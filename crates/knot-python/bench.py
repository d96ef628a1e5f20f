"""The times behind `cargo xtask bench python`. It takes the native program's path, and prints pairs of seconds as JSON."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import knotgames as kg

SMALL_POSITIONS = ["[(3),(1),(3)]", "[(3),(1),(3)] + [2(1),(2)]", "7_4"]


def run(*command: str) -> bytes:
    return subprocess.run(command, capture_output=True, check=True).stdout


def seconds(work: Callable[[], object], repeats: int) -> float:
    start = time.perf_counter()
    for _ in range(repeats):
        work()
    return (time.perf_counter() - start) / repeats


def race(ours: Callable[[], object], theirs: Callable[[], object], repeats: tuple[int, int]) -> tuple[float, float]:
    """The median times of nine rounds, in which the two take turns so that a busy moment slows both."""
    rounds = [(seconds(ours, repeats[0]), seconds(theirs, repeats[1])) for _ in range(9)]
    return median(pair[0] for pair in rounds), median(pair[1] for pair in rounds)


def one_position(knotctl: str, position: str) -> tuple[float, float]:
    def by_subprocess() -> object:
        return json.loads(run(knotctl, "solve", position, "--json"))

    if kg.solve(position).to_dict() != by_subprocess():
        sys.exit(f"the answers for {position} differ")
    return race(lambda: kg.solve(position), by_subprocess, (1000, 20))


def batch(knotctl: str, file: Path) -> tuple[float, float]:
    names = kg.knot_names()
    file.write_text("\n".join(names))
    command = [knotctl, "solve", "--file", str(file), "--json", "--threads", "2"]
    answers = [answer.to_dict() for answer in kg.solve_many(names, threads=2) if isinstance(answer, kg.Solution)]
    # On one thread, as each position of `solve_many` has, the method that wins the race doesn't vary.
    if answers != list(map(json.loads, run(*command[:-1], "1").splitlines())):
        sys.exit("the answers for the names differ")
    return race(lambda: kg.solve_many(names, threads=2), lambda: run(*command), (1, 1))


def start(program: str) -> tuple[float, float]:
    return race(lambda: run(sys.executable, "-c", program), lambda: run(sys.executable, "-c", "pass"), (5, 5))


def main(knotctl: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        times = {
            "solve_many": batch(knotctl, Path(scratch, "names")),
            **{position: one_position(knotctl, position) for position in SMALL_POSITIONS},
            "import": start("import knotgames"),
            "first_solve": start("import knotgames; knotgames.solve('7_4')"),
        }
    print(json.dumps({"positions": SMALL_POSITIONS, **times}))


if __name__ == "__main__":
    main(sys.argv[1])
