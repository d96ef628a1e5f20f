#!/usr/bin/env python3
"""Prints the seconds that cgt_py takes to value a file of boards, and then each value.

Usage: cgt_boards.py FILE, with lines such as `amazons(x..|..o)`. Needs `pip install cgt_py anywidget`.
"""

import sys
import time
from pathlib import Path

import cgt_py

RULESETS = {"amazons": cgt_py.Amazons, "domineering": cgt_py.Domineering}

boards = [line.removesuffix(")").split("(") for line in Path(sys.argv[1]).read_text().split()]
start = time.perf_counter()
values = [RULESETS[name](rows).canonical_form for name, rows in boards]
print(time.perf_counter() - start)
for value in values:
    print(repr(value).split("'")[1])
