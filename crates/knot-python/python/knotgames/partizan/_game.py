"""Partizan games as values."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeGuard, TypeVar

from .. import _arguments, _native
from .._answer import brief
from .._errors import InputError, LimitError, WrongTypeError
from .._explore import Explorer, Listed, Sum
from .._frozen import Immutable
from .._keywords import Limits
from .._picture import Picture, svg_if_possible
from .._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

P = TypeVar("P", bound=Hashable)

GameLike: TypeAlias = "Game | str | int | Fraction"
Outcome: TypeAlias = Literal["L", "R", "N", "P"]
Relation: TypeAlias = Literal["<", ">", "=", "||"]

# A sum that is longer than this, as written, keeps only its value. Doubling a game again and again soon would be.
_MAX_WRITTEN = 100_000


class _Form(NamedTuple):
    """A canonical form. Two games have the same outline exactly when they are equal."""

    outline: tuple[_native._Step, ...]
    number: Fraction | None
    nimber: int | None

    @classmethod
    def of(cls, outline: list[Any], number: str | None, nimber: int | None) -> _Form:
        steps = tuple(step if isinstance(step, str) else (tuple(step[0]), tuple(step[1])) for step in outline)
        if number is None:
            return cls(steps, None, nimber)
        return cls(steps, _fraction(number), nimber)


def _fraction(number: str) -> Fraction:
    numerator, _, denominator = number.partition("/")
    return Fraction(_arguments.integer(numerator), _arguments.integer(denominator or "1"))


class Game(Immutable):
    """A game, which adds, subtracts and compares as its value does, and prints as its canonical form.

    >>> up = kg.partizan.Game("{0|*}")
    >>> up + up + "*"
    Game('^^*')
    >>> up > 0, up < Fraction(1, 1024), up.compare("*")
    (True, True, '||')

    Games are only partly ordered: `||` means that neither `<=` nor `>=` holds. Text, an integer or a `Fraction` may be
    the other operand. Operators work within the default limits. A notebook shows a Hackenbush picture or a board.
    """

    # The sum as it was written, which has the pictures and the moves that the value lacks.
    _written: str | None

    def __init__(self, source: GameLike = 0, **limits: Unpack[Limits]) -> None:
        work = Work(limits)
        if isinstance(source, Game):
            vars(self).update(vars(source))
        else:
            written, form = work.run(_native.partizan_read(game_text(source)))
            vars(self).update(_written=written, _form=_Form.of(*form))

    @classmethod
    def _from_json(cls, canonical_text: str) -> Game:
        """The game in an answer, which isn't read until it is used."""
        return _with(_written=canonical_text, _text=canonical_text)

    @cached_property
    def _form(self) -> _Form:
        return Game(self._text)._form

    @cached_property
    def _text(self) -> str:
        return str(Work().run(_native.partizan_text(self._form.outline)))

    @classmethod
    def from_options(cls, left: Iterable[GameLike], right: Iterable[GameLike], **limits: Unpack[Limits]) -> Game:
        """The game in which Left may move to one of `left`, and Right to one of `right`.

        >>> kg.partizan.Game.from_options([0], [1, "2*"])
        Game('1/2')
        """
        for side in (left, right):
            if isinstance(side, (str, bytes)) or not isinstance(side, Iterable):
                raise WrongTypeError.of(side, "a list of options")
        lefts, rights = [_step(option) for option in left], [_step(option) for option in right]
        places = range(len(lefts) + len(rights))
        return _built([*lefts, *rights, (places[: len(lefts)], places[len(lefts) :])], Work(limits))

    @classmethod
    def from_moves(
        cls,
        start: P,
        left: Callable[[P], Iterable[P | Game | list[P | Game] | list[P]]],
        right: Callable[[P], Iterable[P | Game | list[P | Game] | list[P]]],
        **limits: Unpack[Limits],
    ) -> Game:
        """The value of a position, where `left(position)` and `right(position)` give what each player's moves leave.

        A position is any hashable value. A move that is a list leaves the sum of its items, and a `Game` may stand for a
        position. Each function is called once for each position.

        >>> def taking(count):
        ...     return lambda heap: [heap - count] if heap >= count else []
        >>> kg.partizan.Game.from_moves(2, left=taking(1), right=taking(2))
        Game('{1|0}')
        """
        work = Work(limits)
        return _built([_listed_step(entry) for entry in Explorer([left, right], Game, work).table(start)], work)

    @property
    def number(self) -> Fraction | None:
        """The number that it equals, if there is one."""
        return self._form.number

    @property
    def nimber(self) -> int | None:
        """The n for which it equals *n, if there is one."""
        return self._form.nimber

    @property
    def outcome(self) -> Outcome:
        """Who wins: "L" or "R" whoever starts, "N" for the next player, or "P" for the previous one."""
        outcome: Outcome = Work().run(_native.partizan_relation(self._form.outline, ["0"]))[1]
        return outcome

    @property
    def left_options(self) -> tuple[Game, ...]:
        """Left's options in the canonical form.

        >>> kg.partizan.Game("{2,0|1}").left_options
        (Game('2'),)
        """
        return self._options(0)

    @property
    def right_options(self) -> tuple[Game, ...]:
        """Right's options in the canonical form."""
        return self._options(1)

    def _options(self, side: int) -> tuple[Game, ...]:
        forms = Work().run(_native.partizan_options(self._form.outline))[side]
        return tuple(_with(_written=None, _form=_Form.of(*form)) for form in forms)

    @cached_property
    def _thermograph(self) -> dict[str, Any]:
        return dict(Work().run(_native.partizan_thermograph(self._form.outline)))

    @property
    def temperature(self) -> Fraction:
        """The tax on each move at which nobody gains by moving first. It is negative for a number."""
        return _fraction(self._thermograph["temperature"])

    @property
    def mean(self) -> Fraction:
        """What each copy is worth in a sum of many."""
        return _fraction(self._thermograph["mean"])

    @property
    def left_stop(self) -> Fraction:
        """The number at which play stops when Left starts."""
        return _fraction(self._thermograph["left"][0]["value"])

    @property
    def right_stop(self) -> Fraction:
        """The number at which play stops when Right starts."""
        return _fraction(self._thermograph["right"][0]["value"])

    @property
    def atomic_weight(self) -> Game | None:
        """How many ups it is worth beside a far star, if it is an infinitesimal that has a weight."""
        form = Work().run(_native.partizan_atomic_weight(self._form.outline))
        return None if form is None else _with(_written=None, _form=_Form.of(*form))

    def cool(self, temperature: GameLike, **limits: Unpack[Limits]) -> Game:
        """The game with a tax on each move, which is a number above -1.

        >>> kg.partizan.Game("{2|-1}").cool(1)
        Game('{1|0}')
        """
        return _built([_step(self), _step(temperature), {"cool": (0, 1)}], Work(limits))

    def heat(self, temperature: GameLike, **limits: Unpack[Limits]) -> Game:
        """The game with a payment for each move, which may be any game."""
        return _built([_step(self), _step(temperature), {"heat": (0, 1)}], Work(limits))

    def ordinal_sum(self, top: GameLike, **limits: Unpack[Limits]) -> Game:
        """`G:H`, in which a move in the canonical form of this game wipes out `top`."""
        return _built([_step(self), _step(top), {"ordinal": (0, 1)}], Work(limits))

    def compare(self, other: GameLike, **limits: Unpack[Limits]) -> Relation:
        """How it stands to another game."""
        relation: Relation = Work(limits).run(_native.partizan_relation(self._form.outline, [_step(other)]))[0]
        return relation

    def __add__(self, other: GameLike) -> Game:
        if not _is_game_like(other):
            return NotImplemented
        other = Game(other)
        total = _built([_step(self), _step(other), {"sum": [0, 1]}], Work())
        if self._written and other._written and len(self._written) + len(other._written) < _MAX_WRITTEN:
            return _with(_written=f"{self._written} + {other._written}", _form=total._form)
        return total

    def __radd__(self, other: GameLike) -> Game:
        # A 0 would keep a sum of pictures from being drawn.
        if _arguments.starts_a_sum(other):
            return self
        return Game(other) + self if _is_game_like(other) else NotImplemented

    def __neg__(self) -> Game:
        return Game(f"-({self._written})") if self._written else _built([_step(self), {"negative": 0}], Work())

    def __sub__(self, other: GameLike) -> Game:
        return self + -Game(other) if _is_game_like(other) else NotImplemented

    def __rsub__(self, other: GameLike) -> Game:
        return other + -self if _is_game_like(other) else NotImplemented

    def __lt__(self, other: GameLike) -> bool:
        return self._stands(other, ("<",))

    def __le__(self, other: GameLike) -> bool:
        return self._stands(other, ("<", "="))

    def __gt__(self, other: GameLike) -> bool:
        return self._stands(other, (">",))

    def __ge__(self, other: GameLike) -> bool:
        return self._stands(other, (">", "="))

    def _stands(self, other: GameLike, relations: tuple[Relation, ...]) -> bool:
        if not _is_game_like(other):
            return NotImplemented  # type: ignore[no-any-return]
        return self.compare(other) in relations

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (int, Fraction, float)):
            return self.number == other
        if not _is_game_like(other):
            return NotImplemented
        try:
            return self._form.outline == Game(other)._form.outline
        except InputError:
            return False

    def __hash__(self) -> int:
        return hash(self._form.outline if self.number is None else self.number)

    def __bool__(self) -> bool:
        return self.number != 0

    def __str__(self) -> str:
        """The canonical form. Raises `LimitError` if that is too long to write."""
        return self._text

    def __repr__(self) -> str:
        try:
            return f"Game({brief(self._text)})"
        except LimitError:
            return f"<Game with {len(self._form.outline):,} followers>"

    def _repr_svg_(self) -> str | None:
        if (written := self._written) is None:
            return None
        if "(" not in written:
            # A whole number has a picture too, but is easier to read as it is.
            return None
        return svg_if_possible(lambda: Work().answer(Picture, _native.partizan_draw(written, False, False, False, [])))


def _with(**attributes: object) -> Game:
    game = object.__new__(Game)
    vars(game).update(attributes)
    return game


def _built(steps: list[_native._Step], work: Work) -> Game:
    return _with(_written=None, _form=_Form.of(*work.run(_native.partizan_form(steps))))


def _step(game: object) -> _native._Step:
    return {"game": game._form.outline} if isinstance(game, Game) else game_text(game)


def _listed_step(entry: Listed | Sum | Game) -> _native._Step:
    if isinstance(entry, Listed):
        return entry.options[0], entry.options[1]
    return {"sum": entry.places} if isinstance(entry, Sum) else _step(entry)


def _is_game_like(value: object) -> TypeGuard[GameLike]:
    return isinstance(value, (Game, str, numbers.Rational))


def game_text(game: object) -> str:
    """The text that the native module reads a game from."""
    if isinstance(game, Game):
        return game._written or str(game)
    if isinstance(game, str):
        return _arguments.text(game, "game")
    if isinstance(game, numbers.Integral):
        return _arguments.digits(operator.index(game))
    if isinstance(game, Fraction):
        return f"{_arguments.digits(game.numerator)}/{_arguments.digits(game.denominator)}"
    if isinstance(game, numbers.Rational):
        return str(game)
    raise WrongTypeError.of(game, "a partizan Game, an integer, a Fraction, or text such as '{0|*}'")
