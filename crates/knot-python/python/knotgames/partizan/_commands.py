"""The commands of `knotctl partizan`, and their answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from .. import _arguments, _native
from .._answer import Answer
from .._arguments import FilePath
from .._keywords import Limits
from .._picture import Picture, drawn
from .._work import Work
from ._game import Game, GameLike, Outcome, Relation, game_text

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Comparison", "Evaluation", "Move", "compare", "draw", "value"]


class Move(Answer):
    """A winning move: its summand, what it leaves of that, the whole sum afterwards, and in Hackenbush the edge cut."""

    from_: str
    to: str
    position: str
    cut: str | None


class Evaluation(Answer):
    """A game's value, its outcome, and each player's winning moves. The value equals its text, and a number's Fraction."""

    position: str
    value: Game
    outcome: Outcome
    truncated: bool
    left_moves: Sequence[Move]
    right_moves: Sequence[Move]

    @property
    def number(self) -> Fraction | None:
        """The value, if it is a number."""
        return self.value.number


class Comparison(Answer):
    """How one game stands to another. `||` means that they are confused: the first player wins their difference."""

    a: str
    b: str
    relation: Relation


def value(game: GameLike, *, max_moves: int = 10_000, **limits: Unpack[Limits]) -> Evaluation:
    """Finds the canonical form, the outcome, and at most `max_moves` winning moves for each player.

    >>> answer = kg.partizan.value("stalk(BR) - 1/4")
    >>> answer.value, answer.outcome, answer.value == Fraction(1, 4)
    (Game('1/4'), 'L', True)
    """
    job = _native.partizan_value(game_text(game), _arguments.count(max_moves, "max_moves"))
    return Work(limits).answer(Evaluation, job)


def compare(a: GameLike, b: GameLike, **limits: Unpack[Limits]) -> Comparison:
    """Says whether one game is less than, greater than, equal to or confused with another.

    >>> kg.partizan.compare("{0|^}", "^^*").relation
    '='
    """
    return Work(limits).answer(Comparison, _native.partizan_compare(game_text(a), game_text(b)))


def draw(
    game: str | Game,
    *,
    output: FilePath | None = None,
    labels: bool = False,
    value: bool = False,
    cuts: bool = False,
    at: str | Iterable[str] = (),
    **limits: Unpack[Limits],
) -> Picture:
    """Draws a sum of Hackenbush pictures, and saves that if there is an `output`. `labels` numbers the vertices.

    In Hackenbush, `value` writes the value and the winner, and `cuts` marks the winning cuts. `at` places vertices, as
    in ["1=0,1", "2=1.5,1"].

    >>> kg.partizan.draw("stalk(BRG)")
    <Picture of 'stalk(BRG)'>
    """
    listed = at if isinstance(at, Iterable) and not isinstance(at, str) else [at]
    places = [_arguments.text(place, "at") for place in listed]
    job = _native.partizan_draw(game_text(game), bool(labels), bool(value), bool(cuts), places)
    return drawn(Work(limits), job, output)
