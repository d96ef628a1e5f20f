"""The answers on impartial games. A game in one is text, which reads back unless the game was defined in Python."""

from __future__ import annotations

from collections import abc
from typing import TYPE_CHECKING, Literal, TypeAlias

from .. import _native
from .._answer import Answer
from .._arguments import FilePath
from .._errors import InputError
from .._keywords import Limits
from .._picture import Picture, drawn, svg_if_possible
from .._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Canonical",
    "Classification",
    "Equivalence",
    "Genus",
    "Move",
    "Option",
    "OptionList",
    "Period",
    "Quotient",
    "Sequence",
    "Solution",
    "ValuePair",
    "YamasakiLemma",
]

Outcome: TypeAlias = Literal["P", "N"]
Play: TypeAlias = Literal["normal", "misere"]


class Move(Answer):
    """A winning move: the summand that it is made in, what it leaves of that, and the whole sum afterwards."""

    from_: str
    to: str
    position: str


class Solution(Answer):
    """Who wins, and by which moves. `winning_moves` counts them, listed or not. `grundy` is None in misère play.

    Misère Knots also has Allemang's working: `w`, `t`, their `difference`, and the `rule` that applied.
    """

    position: str
    play: Play
    outcome: Outcome
    grundy: int | None
    winning_moves: int | None
    truncated: bool
    method: str
    moves: abc.Sequence[Move]
    w: int | None = None
    t: int | None = None
    difference: int | None = None
    rule: Literal["short-strings", "normal-play", "borderline", "long-string"] | None = None


class Option(Answer):
    """Any move, with the Grundy value of the whole `position` that it leaves."""

    from_: str
    to: str
    position: str
    grundy: int


class OptionList(Answer):
    """A position's options, their distinct `values`, and the mex of those, which is `grundy`."""

    position: str
    grundy: int
    values: abc.Sequence[int]
    option_count: int
    truncated: bool
    options: abc.Sequence[Option]


class Equivalence(Answer):
    """Whether two games are equivalent. If not, their `outcomes` differ beside the `witness`. It is true if they are."""

    a: str
    b: str
    play: Play
    equivalent: bool
    witness: str | None
    outcomes: abc.Sequence[Outcome] | None

    def __bool__(self) -> bool:
        return self.equivalent


class Canonical(Answer):
    """The simplest equivalent game."""

    position: str
    play: Play
    form: str


class Genus(Answer):
    """The Grundy value, and the misère values beside heaps of 2."""

    position: str
    genus: str


class ValuePair(Answer):
    """A position with its Grundy value in each convention."""

    position: str
    normal: int
    misere: int


class Classification(Answer):
    """Gurvich and Ho's classes, a simplest position that breaks each, and the positions whose two outcomes differ."""

    position: str
    ruleset: str | None = None
    to: int | None = None
    positions: int
    pet: bool
    tame: bool
    domestic: bool
    pet_witness: ValuePair | None
    tame_witness: ValuePair | None
    domestic_witness: ValuePair | None
    singular_count: int
    truncated: bool
    singular: abc.Sequence[str]


class YamasakiLemma(Answer):
    """A subtraction game's heaps of value 0 and 1. The lemma `holds` if `ones` is `zeros` moved up by `least`."""

    ruleset: str
    to: int
    least: int | None
    zeros: abc.Sequence[int]
    ones: abc.Sequence[int]
    holds: bool


class Quotient(Answer):
    """A verified misère quotient. Unless it is `complete`, it covers only the heaps or positions that it lists."""

    of: str
    order: int
    p_size: int
    complete: bool
    stopped: str | None
    heaps: int | None
    period: int | None
    preperiod: int | None
    generators: abc.Sequence[str]
    relations: abc.Sequence[str]
    p_portion: abc.Sequence[str]
    pretending: abc.Sequence[str]
    positions: abc.Sequence[str] | None
    value: str | None


class Sequence(Answer):
    """The `values` of the heaps from 0, or their summary, and their period if one was proved. A notebook plots them."""

    ruleset: str
    play: Play
    to: int
    last: int | None = None
    max: int | None = None
    zeros: int | None = None
    period: int | None = None
    preperiod: int | None = None
    values: abc.Sequence[int] | None = None

    def draw(self, *, output: FilePath | None = None, **limits: Unpack[Limits]) -> Picture:
        """The values against the heaps, with their period marked."""
        if self.values is None:
            raise InputError("a summary has no values to draw", help="leave out summary=True, or give `plot` a file")
        title = f"{self.ruleset} in {'normal' if self.play == 'normal' else 'misère'} play"
        repetition = None if self.period is None or self.preperiod is None else (self.preperiod, self.period)
        return drawn(Work(limits), _native.impartial_plot(title, self.values, repetition), output)

    def _repr_svg_(self) -> str | None:
        return svg_if_possible(self.draw)


class Period(Answer):
    """Whether the heaps up to `to` prove a period, and if so the period, the heap that it holds from, and the proof."""

    ruleset: str
    to: int
    proved: bool
    period: int | None = None
    preperiod: int | None = None
    theorem: str | None = None
    checked_to: int | None = None
