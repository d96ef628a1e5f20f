"""Progress, on a terminal or in a notebook."""

from __future__ import annotations

import sys
from importlib import import_module
from time import monotonic
from typing import Any

# Work that ends in fewer seconds than this shows nothing.
PATIENCE = 0.5

_SECONDS_BETWEEN_UPDATES = 0.1
_BAR_WIDTH = 30


class Meter:
    """One line of progress, which shows only inside a `with` block."""

    _line = ""
    _shown = ""
    _display: Any = None

    def __init__(self, is_demanded: bool) -> None:
        self._is_demanded = is_demanded
        self._next_update = monotonic() + PATIENCE

    def __call__(self, stage: str, done: int, total: int | None) -> None:
        if monotonic() < self._next_update:
            return
        self._next_update = monotonic() + _SECONDS_BETWEEN_UPDATES
        if total:
            share = min(done / total, 1)
            self._line = f"{stage} [{'#' * round(share * _BAR_WIDTH):{_BAR_WIDTH}}] {share:.0%}"
        else:
            self._line = f"{stage}: {done:,}"
        self._show(self._line)

    def __enter__(self) -> None:
        self._show(self._line)

    def __exit__(self, *_: object) -> None:
        self._show("")

    def _show(self, line: str) -> None:
        if line == self._shown:
            return
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            if self._display is None:
                self._display = import_module("IPython.display").DisplayHandle()
                self._display.display({"text/plain": line}, raw=True)
            else:
                self._display.update({"text/plain": line}, raw=True)
        elif sys.stderr is not None and (self._is_demanded or sys.stderr.isatty()):
            print(f"\r{line:{len(self._shown)}}\r", end="", file=sys.stderr, flush=True)
        self._shown = line
