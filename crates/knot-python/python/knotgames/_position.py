"""Positions of the knot game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _arguments, _native, _peers
from ._answer import brief
from ._errors import InputError, WrongTypeError
from ._frozen import Immutable
from ._keywords import Reading, Solving
from ._picture import Picture, svg_if_possible
from ._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

# Text, a `Position`, a code as lists, or a link. SnapPy, Regina and Sage have no types that could be named here.
PositionLike: TypeAlias = "str | Position | Any"


class Position(Immutable):
    """A diagram of a knot, some of whose crossings may be unresolved, or a game in progress on one.

    It is made from text in any notation, from a PD code as lists or tuples, or from a Link of SnapPy, spherogram, Regina
    or Sage. Every function that takes a position takes those too. `+` is the connected sum.

    >>> p = kg.Position([(1, 5, 2, 4), (3, 1, 4, 6), (5, 3, 6, 2)]).shadow() + "[(2),(2)]"
    >>> p.crossings, p.after("4+").precrossings
    (7, 6)

    Two positions are equal when they are written alike and have had the same moves.
    """

    _start: str
    _moves: tuple[tuple[int, str], ...]
    _text: str
    _crossings: int
    _precrossings: int

    def __init__(self, source: PositionLike, **keywords: Unpack[Reading]) -> None:
        work = Work(keywords, Reading)
        start, moves, text, crossings, precrossings = work.run(_native.read(position_source(source, keywords)))
        moves = tuple(sorted(map(tuple, moves)))
        vars(self).update(_start=start, _moves=moves, _text=text, _crossings=crossings, _precrossings=precrossings)

    @property
    def crossings(self) -> int:
        """How many crossings there were at the start, resolved or not. They are numbered from 1."""
        return self._crossings

    @property
    def precrossings(self) -> int:
        """How many crossings are unresolved."""
        return self._precrossings

    def shadow(self) -> Position:
        """The start's diagram with every crossing unresolved.

        >>> kg.Position("[2,2]").shadow()
        Position('[(2),(2)]')
        """
        return Position(self, shadow=True)

    def after(self, *moves: object) -> Position:
        """The position after some moves, each text or a `Move`. Its crossings keep their numbers.

        >>> print(kg.Position("[(3),(2)]").after("1+").after("4-", "5-"))
        [1(2),-2]
        """
        return Position(self, after=[_moves_text(move) for move in moves])

    def pd_code(self) -> list[tuple[int, ...]]:
        """The PD code of a finished diagram, with the edges numbered along the knot from 1.

        >>> kg.Position("knot(3_1)").pd_code()
        [(1, 5, 2, 4), (3, 1, 4, 6), (5, 3, 6, 2)]
        """
        if self.precrossings:
            raise InputError(
                "this position has unresolved crossings, which other programs can't hold",
                help="play them with `after`, or write knot(7_4) for the table's diagram in place of its shadow 7_4",
            )
        return list(map(tuple, Work().run(_native.convert(position_source(self, {}), "pd"))["pd"]))

    def to_snappy(self) -> Any:
        """A finished diagram as a `snappy.Link`, with the same handedness. spherogram alone is enough."""
        return _peers.to_snappy(self.pd_code())

    def to_regina(self) -> Any:
        """A finished diagram as a `regina.Link`, with the same handedness."""
        return _peers.to_regina(self.pd_code())

    def __add__(self, other: PositionLike) -> Position:
        if (right := _operand(other)) is None:
            return NotImplemented
        total = object.__new__(Position)
        vars(total).update(
            _start=f"{self._start} + {right._start}",
            _moves=self._moves + tuple((self.crossings + crossing, choice) for crossing, choice in right._moves),
            _text=f"{self} + {right}",
            _crossings=self.crossings + right.crossings,
            _precrossings=self.precrossings + right.precrossings,
        )
        return total

    def __radd__(self, other: PositionLike) -> Position:
        if _arguments.starts_a_sum(other):
            return self
        return NotImplemented if (left := _operand(other)) is None else left + self

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._start, self._moves) == (other._start, other._moves)

    def __hash__(self) -> int:
        return hash((self._start, self._moves))

    def __str__(self) -> str:
        """Text that reads back as the same game, with its crossings numbered afresh."""
        return self._text

    def __repr__(self) -> str:
        after = f", after={brief(self._played())}" if self._moves else ""
        return f"Position({brief(self._start)}{after})"

    def _repr_svg_(self) -> str | None:
        job = _native.draw(position_source(self, {}), engine({}), scene())
        return svg_if_possible(lambda: Work().answer(Picture, job))

    def _played(self) -> str:
        return ",".join(_arguments.digits(crossing) + choice for crossing, choice in self._moves)


def _operand(other: object) -> Position | None:
    try:
        return other if isinstance(other, Position) else Position(other)
    except WrongTypeError:
        return None


def _moves_text(moves: object) -> str:
    several = moves if isinstance(moves, Iterable) and not isinstance(moves, str) else [moves]
    return _arguments.text(",".join(filter(None, map(str, several))), "after")


def position_source(position: PositionLike, keywords: Reading) -> _native._Source:
    """What the native module reads a position from."""
    notation, shadow, after = None, False, ""
    if keywords:
        notation, shadow = _arguments.optional_text(keywords.get("notation"), "notation"), bool(keywords.get("shadow"))
        after = "" if (moves := keywords.get("after")) is None else _moves_text(moves)
    if isinstance(position, Position):
        # Its text is the solver's own, and so needs no notation and no warning.
        return position._start, None, shadow, after if shadow else _moves_text([position._played(), after]), False
    text = _arguments.text(position, "position") if isinstance(position, str) else _peers.as_text(position)
    return text, notation, shadow, after, True


def other_game(game: str, goal: str | None) -> _native._Played | None:
    """Which game is meant, unless it is the knot game."""
    game, goal = _arguments.text(game, "game"), _arguments.optional_text(goal, "goal")
    return None if game.strip().lower() == "knotting" and goal is None else (game, goal)


def game_source(position: PositionLike, keywords: Reading) -> _native._Source:
    """The source of another game, in which the moves of the knot game are part of the start."""
    is_played = isinstance(position, Position) and position._moves and not keywords.get("shadow")
    return position_source(Position(str(position)) if is_played else position, keywords)


def scene(
    *, labels: bool = False, player: str | None = None, line: bool = False, moves: object = None, columns: object = None
) -> dict[str, object]:
    """What a picture is to show."""
    return {
        "labels": bool(labels),
        "player": _arguments.optional_text(player, "player"),
        "line": bool(line),
        "moves": None if moves is None else _moves_text(moves),
        "columns": None if columns is None else _arguments.count(columns, "columns", least=1),
    }


def engine(keywords: Solving) -> _native._Engine:
    """How the native module is to solve it."""
    if not keywords:
        return "auto", None
    return _arguments.text(keywords.get("method", "auto"), "method"), precrossings_limit(
        keywords.get("max_precrossings")
    )


def precrossings_limit(most: object) -> int | None:
    return _arguments.optional_count(most, "max_precrossings", most=_arguments.MAX_32_BITS)
