"""The keywords that many functions share."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from datetime import timedelta

__all__ = ["Limits", "Reading", "Solving"]


class Limits(TypedDict, total=False):
    """The keywords of every function.

    threads: how many to use; by default, one for each core.
    memory: the most to use, in bytes or as in "4GiB"; by default, three quarters of what is free.
    timeout: the most time, in seconds, as a `timedelta`, or as in "5m".
    effort: a factor for every limit on steps of work.
    progress: whether long work shows its progress, as it does by default on a terminal and in a notebook. A function is
        called instead, with the stage, how much of it is done, and its total or None.
    """

    threads: int | None
    memory: int | str | None
    timeout: float | timedelta | str | None
    effort: float | None
    progress: bool | Callable[[str, int, int | None], object] | None


class Reading(Limits, total=False):
    """The keywords of every function of a position: those of `Limits`, and these.

    notation: how to read codes without a prefix, such as "pd", "dt", "gauss", "braid" or "conway".
    shadow: whether to make every crossing unresolved, before any moves of `after`.
    after: moves to play first, as in "3+,5-" or ["3+", "5-"].
    """

    notation: str | None
    shadow: bool
    after: str | Iterable[object] | None


class Solving(Reading, total=False):
    """The keywords of the functions that play a position out: those of `Reading`, and these.

    method: "auto", "theorem", "reduction", "search" or "sweep".
    max_precrossings: refuse a game with more positions than this many free precrossings have.
    """

    method: str
    max_precrossings: int | None
