"""The commands of `knotctl partizan`, and their answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from .. import _arguments, _native
from .._answer import Answer
from .._arguments import FilePath
from .._keywords import Limits
from .._picture import Picture, destination, drawn, svg_if_possible
from .._work import Work
from ._game import Game, GameLike, Outcome, Relation, game_text

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Comparison",
    "Corner",
    "Evaluation",
    "JudgedOption",
    "Move",
    "OptionList",
    "Temperature",
    "Thermograph",
    "Weight",
    "compare",
    "draw",
    "options",
    "temperature",
    "value",
    "weight",
]


class Move(Answer):
    """A move: its summand, what it leaves of that, the whole sum afterwards, and the edge cut or the cells played."""

    from_: str
    to: str
    position: str
    cut: str | None
    cells: str | None = None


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


class JudgedOption(Move):
    """An option with its value. `dominated_by` is an index in the same list, and `reverses_through` a position."""

    value: Game
    dominated: bool
    dominated_by: int | None
    reversible: bool
    reverses_through: str | None


class OptionList(Answer):
    """A game's options as it is written, and what simplifying it would do with each."""

    position: str
    value: Game
    left: Sequence[JudgedOption]
    right: Sequence[JudgedOption]


class Corner(Answer):
    """A point of a thermograph: the stop of the game when it is cooled by `temperature`."""

    temperature: Game
    value: Game


class Thermograph(Answer):
    """The corners of each player's wall, from temperature 0 up to the foot of the mast."""

    temperature: Game
    mean: Game
    left: Sequence[Corner]
    right: Sequence[Corner]


class Temperature(Answer):
    """How urgent a game is. Each number equals its text and its Fraction. A notebook shows the thermograph."""

    position: str
    temperature: Game
    mean: Game
    left_stop: Game
    right_stop: Game
    thermograph: Thermograph

    def draw(self, *, output: FilePath | None = None, **limits: Unpack[Limits]) -> Picture:
        """The thermograph, which is saved if there is an `output`. This values the position again."""
        return _plotted(self.position, False, output, Work(limits))[1]

    def _repr_svg_(self) -> str | None:
        return svg_if_possible(self.draw)


class Weight(Answer):
    """How many ups an infinitesimal is worth beside a far star."""

    position: str
    atomic_weight: Game


def value(game: GameLike, *, max_moves: int = 10_000, names: bool = False, **limits: Unpack[Limits]) -> Evaluation:
    """Finds the canonical form, the outcome, and at most `max_moves` winning moves for each player.

    `names` writes infinitesimals as CGSuite does, such as Tiny(2) and ^[3].

    >>> answer = kg.partizan.value("stalk(BR) - 1/4")
    >>> answer.value, answer.outcome, answer.value == Fraction(1, 4)
    (Game('1/4'), 'L', True)
    """
    job = _native.partizan_value(game_text(game), _arguments.count(max_moves, "max_moves"), bool(names))
    return Work(limits).answer(Evaluation, job)


def options(game: GameLike, *, names: bool = False, **limits: Unpack[Limits]) -> OptionList:
    """Lists each player's options, and says which are dominated and which reversible.

    >>> [(option.cells, option.dominated) for option in kg.partizan.options("domineering(2x3)").left]
    [('a1-a2', True), ('b1-b2', False), ('c1-c2', True)]
    """
    return Work(limits).answer(OptionList, _native.partizan_option_list(game_text(game), bool(names)))


def temperature(
    game: GameLike, *, plot: FilePath | None = None, names: bool = False, **limits: Unpack[Limits]
) -> Temperature:
    """Finds the temperature, the mean, the stops and the thermograph, which is drawn in the file `plot`.

    >>> answer = kg.partizan.temperature("domineering(2x3)")
    >>> answer.temperature.number, answer.mean == "3/4"
    (Fraction(5, 4), True)
    """
    text, work = game_text(game), Work(limits)
    if plot is not None:
        return _plotted(text, bool(names), plot, work)[0]
    return Temperature._from_json(work.run(_native.partizan_temperature(text, bool(names), False))[0])


def _plotted(text: str, names: bool, path: FilePath | None, work: Work) -> tuple[Temperature, Picture]:
    if path is not None:
        destination(path, "plot")
    answer, drawing = work.run(_native.partizan_temperature(text, names, True))
    picture = Picture._from_json(drawing)
    if path is not None:
        picture.save(path)
    return Temperature._from_json(answer), picture


def weight(game: GameLike, *, names: bool = False, **limits: Unpack[Limits]) -> Weight:
    """Finds the atomic weight. Raises `InputError` if there is none, saying whether the game is infinitesimal.

    >>> kg.partizan.weight("{^^|v}").atomic_weight
    Game('1/2')
    """
    return Work(limits).answer(Weight, _native.partizan_weight(game_text(game), bool(names)))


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
    """Draws a sum of Hackenbush pictures or of boards, and saves that if there is an `output`.

    `labels` numbers the vertices, or names the rows and columns.

    In Hackenbush, `value` writes the value and the winner, and `cuts` marks the winning cuts. `at` places vertices, as
    in ["1=0,1", "2=1.5,1"].

    >>> kg.partizan.draw("stalk(BRG)")
    <Picture of 'stalk(BRG)'>
    """
    listed = at if isinstance(at, Iterable) and not isinstance(at, str) else [at]
    places = [_arguments.text(place, "at") for place in listed]
    job = _native.partizan_draw(game_text(game), bool(labels), bool(value), bool(cuts), places)
    return drawn(Work(limits), job, output)
