"""Listing every position of a game that is defined in Python.

The user's functions are called only here, on the caller's thread and with no recursion. So their exceptions come out as
they are, and a game may be of any depth.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from . import _native
from ._answer import brief
from ._errors import InputError, LimitError, WrongTypeError
from ._work import Work, remedy

G = TypeVar("G")

Mover: TypeAlias = Callable[[Any], Iterable[Any]]

# How many moves are listed at the usual effort, and how many a position counts for.
_USUAL_STEPS = 12_000_000
_STEPS_PER_POSITION = 10

# What is kept for each, beside the position's own object and its name.
_BYTES_PER_MOVE, _BYTES_PER_POSITION, _BYTES_PER_SUM = 32, 600, 400

_SECONDS_BETWEEN_REPORTS = 0.05
_STEPS_BETWEEN_CHECKS = 1 << 12


class Listed(NamedTuple):
    """A position, and each mover's options as places in the table."""

    position: Any
    options: list[list[int]]


class Sum(NamedTuple):
    """A sum of the entries at some places in the table."""

    places: list[int]


class Explorer(Generic[G]):
    """Fills a table in which each entry comes after those that it names. A move may also lead to a `game_type`."""

    def __init__(self, movers: Sequence[Mover], game_type: type[G], work: Work) -> None:
        for mover in movers:
            if not callable(mover):
                raise WrongTypeError.of(mover, "a function from a position to its moves")
        self._movers, self._game_type, self._work = movers, game_type, work
        self._table: list[Listed | Sum | G] = []
        # The place of a position is None while play from it is being followed.
        self._places: dict[Any, int | None] = {}
        self._sums: dict[tuple[int, ...], int] = {}
        self._games: dict[G, int] = {}
        self._path: list[tuple[Any, list[list[Any]], Iterator[Any]]] = []
        self._steps = self._bytes = 0
        self._memory = work.memory or _native.memory_limit(None) or 0
        self._checked_at = self._reported_at = monotonic()

    def table(self, start: object) -> list[Listed | Sum | G]:
        """The table of all that `start` leads to, with itself last."""
        _require_hashable(start)
        with self._work.meter:
            self._enter(start)
            while self._path:
                self._go_on()
        return self._table

    def _go_on(self) -> None:
        """Enters the next new option of the last position on the path, or else leaves that position."""
        position, sides, pending = self._path[-1]
        for option in pending:
            if option not in self._places:
                return self._enter(option)
            if self._places[option] is None:
                raise self._cycle(option)
        self._path.pop()
        options = [list(dict.fromkeys(map(self._place, side))) for side in sides]
        self._places[position] = self._add(Listed(position, options))

    def _enter(self, position: object) -> None:
        self._steps += _STEPS_PER_POSITION
        self._bytes += _BYTES_PER_POSITION + 3 * sys.getsizeof(position)
        self._places[position] = None
        reached: list[Any] = []
        sides = [self._moves(mover, position, reached) for mover in self._movers]
        self._path.append((position, sides, iter(reached)))
        self._check()

    def _moves(self, mover: Mover, position: object, reached: list[Any]) -> list[Any]:
        """The mover's moves. The positions in them are added to `reached`."""
        moves, found = [], mover(position)
        if isinstance(found, (str, bytes)) or not isinstance(found, Iterable):
            raise WrongTypeError.of(found, f"a list of the moves from {brief(position)}")
        for move in found:
            # A generator may go on to change a list that it has given.
            moves.append(move.copy() if isinstance(move, list) else move)
            for summand in move if isinstance(move, list) else (move,):
                if not isinstance(summand, self._game_type):
                    _require_hashable(summand)
                    reached.append(summand)
            size = 1 + len(move) if isinstance(move, list) else 1
            self._steps += size
            self._bytes += size * _BYTES_PER_MOVE
            if len(moves) % _STEPS_BETWEEN_CHECKS == 0:
                self._check()
        return moves

    def _place(self, move: Any) -> int:
        if isinstance(move, self._game_type):
            if move not in self._games:
                self._games[move] = self._add(move)
            return self._games[move]
        if not isinstance(move, list):
            place = self._places[move]
            assert place is not None
            return place
        summands = [self._place(summand) for summand in move]
        if len(summands) == 1:
            return summands[0]
        if (unordered := tuple(sorted(summands))) not in self._sums:
            self._bytes += _BYTES_PER_SUM
            self._sums[unordered] = self._add(Sum(summands))
        return self._sums[unordered]

    def _add(self, entry: Listed | Sum | G) -> int:
        self._table.append(entry)
        return len(self._table) - 1

    def _cycle(self, position: object) -> InputError:
        path = [step[0] for step in self._path]
        names = [brief(step) for step in [*path[path.index(position) :], position]]
        if len(names) > 8:
            names[4:-3] = ["…"]
        return InputError(f"the moves have a cycle, so play need not end: {' -> '.join(names)}")

    def _check(self) -> None:
        now = monotonic()
        self._work.spend(now - self._checked_at)
        self._checked_at = now
        if self._steps > _USUAL_STEPS * self._work.effort:
            message = f"the game is too large to list, or endless: it has over {len(self._places):,} positions"
            raise LimitError(message, "work_limit", remedy("effort"))
        if self._bytes > self._memory:
            message = f"listing the game's positions needs more than the limit of {self._memory:,} bytes of memory"
            raise LimitError(message, "memory_limit", remedy("memory"))
        if now > self._reported_at + _SECONDS_BETWEEN_REPORTS:
            self._reported_at = now
            self._work.report("positions listed", len(self._places), None)


def _require_hashable(position: object) -> None:
    try:
        hash(position)
    except TypeError as error:
        raise WrongTypeError(
            f"a position must be hashable, and {brief(position)} is not",
            help="use tuples and frozensets; a move that is a list stands for the sum of its items",
        ) from error
