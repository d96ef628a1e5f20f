"""The knot game's answers. A position in one is text that reads back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _arguments, _native
from ._answer import Answer
from ._arguments import FilePath
from ._keywords import Limits
from ._picture import Picture, drawn, svg_if_possible
from ._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Classification",
    "Conversion",
    "Info",
    "Move",
    "Moves",
    "Reduction",
    "ReductionStep",
    "Resolutions",
    "Solution",
    "Verified",
]

Player: TypeAlias = Literal["knotter", "unknotter"]

# The most steps that the picture of a reduction shows.
_MAX_FRAMES = 11


class Solution(Answer):
    """Who wins when the Knotter moves first and when the Unknotter does, and the `method` that decided it."""

    position: str
    crossings: int
    precrossings: int
    knotter_first: Player
    unknotter_first: Player
    method: str


class Move(Answer):
    """A move, the position after it, and whether it wins, which is None if that isn't known. It prints as `3+`."""

    crossing: int
    choice: Literal["+", "-"]
    position: str
    wins: bool | None

    def __str__(self) -> str:
        return _arguments.digits(self.crossing) + self.choice


class Moves(Answer):
    """A player's moves. `winning_moves` counts those that win, listed or not, and is None if some are undecided."""

    position: str
    player: Player
    total_moves: int
    winning_moves: int | None
    truncated: bool
    method: str
    moves: Sequence[Move]


class ClassFacts(Answer):
    """A class of the monoid V, with its parity, Johnson's X and Y, whether it is in Z0, and its winners."""

    class_: str
    parity: Literal["even", "odd"]
    x: int
    y: int
    zero: bool
    knotter_first: Player
    unknotter_first: Player


class Classification(ClassFacts):
    """A position's class in V, with its parity, Johnson's X and Y, whether it is in Z0, and its winners."""

    position: str
    method: str


class ReductionStep(Answer):
    """A run of equal moves, which act at a `region` of a list of twists, or else remove some `crossings`."""

    rule: str
    term: int | None = None
    region: int | None = None
    crossings: Sequence[int] | None = None
    times: int
    position: str | None


class Reduction(Answer):
    """What phony Reidemeister moves leave, and what that proves of X and Y. A notebook shows its steps."""

    position: str
    rational: str | None
    reduced: str
    odd_even: bool
    zero: bool | None
    x_at_most: int
    y_at_least: int
    bounds_from: str
    core: str
    x: int | None
    y: int | None
    steps: Sequence[ReductionStep]

    def draw(self, *, output: FilePath | None = None, **limits: Unpack[Limits]) -> Picture:
        """The position, and what each step leaves. Of many steps, it shows the first few and the last."""
        shown = [(number, step) for number, step in enumerate(self.steps, 1) if step.position is not None]
        del shown[_MAX_FRAMES - 1 : -1]
        frames = [(self.rational or self.position, "start")]
        for number, step in shown:
            times = f" × {_arguments.digits(step.times)}" if step.times > 1 else ""
            frames.append((str(step.position), f"{number}. {step.rule}{times}"))
        return drawn(Work(limits), _native.draw_strip(f"the reduction of {self.position}", frames), output)

    def _repr_svg_(self) -> str | None:
        return svg_if_possible(self.draw)


class Info(Answer):
    """A position's size. Only a finished diagram has the last four, and one that is past a limit is None."""

    position: str
    crossings: int
    precrossings: int
    summands: int
    unknot: bool | None = None
    determinant: int | None = None
    jones: str | None = None
    fraction: str | None = None


class Resolutions(Answer):
    """How many resolutions there are and how many are the unknot, with whatever else was asked for."""

    position: str
    total: int
    unknots: int
    trivializing_number: int | None = None
    knotting_number: int | None = None
    types: Mapping[str, int] | None = None
    trivializing_moves: str | None = None
    knotting_moves: str | None = None
    examples: Mapping[str, str] | None = None


class Conversion(Answer):
    """A position in another notation, and what that notation can't hold. It prints as the text.

    `pd` has the labels of a finished diagram's PD code.
    """

    position: str
    lost: Sequence[str]
    pd: Sequence[Sequence[int]] | None = None

    def __str__(self) -> str:
        return self.position


class Verified(Answer):
    """What a certificate proves, and the theorems that it takes on trust."""

    position: str
    knotter_first: Player
    unknotter_first: Player
    replayed: int
    version: int
    steps: int
    trusted: Sequence[str]
