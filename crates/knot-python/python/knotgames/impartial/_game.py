"""Impartial games as objects."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from .. import _arguments, _native
from .._answer import brief
from .._errors import InputError, WrongTypeError
from .._explore import Explorer, Listed, Sum
from .._frozen import Immutable
from .._keywords import Limits
from .._work import Work
from ._answers import Genus, Outcome, Solution

if TYPE_CHECKING:
    from typing_extensions import Unpack

P = TypeVar("P", bound=Hashable)


class _Table:
    """All that a position defined in Python leads to: the native module's entries, and the user's own objects."""

    def __init__(self, found: list[Listed | Sum | Game]) -> None:
        self.entries = [_entry(entry) for entry in found]
        self.positions = [entry.position if isinstance(entry, Listed) else None for entry in found]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Table) and self.entries == other.entries

    def __hash__(self) -> int:
        return len(self.entries)


def _entry(entry: Listed | Sum | Game) -> _native._Entry:
    if isinstance(entry, Listed):
        position = entry.position
        return _arguments.digits(position) if type(position) is int else repr(position), entry.options[0]
    if isinstance(entry, Sum):
        return {"sum": entry.places}
    if not all(isinstance(part, str) for part in entry._parts):
        raise InputError(
            "a move may lead to a Game that was read from text, but not to one from `from_moves`",
            help="give its position, and let one function have the moves of both games",
        )
    return str(entry)


# Some summands as text, or one as a place in a table.
_Part: TypeAlias = "str | tuple[_Table, int]"


class Game(Immutable):
    """A sum of heaps and boards, read from text or defined by `from_moves`.

    >>> game = kg.impartial.Game("nim(3)") + "kayles(5)"
    >>> game.grundy, game.outcome, game.misere_outcome
    (7, 'N', 'N')

    Its attributes are worked out within the default limits; this module's functions take others. Two games are equal
    when they are written alike, and `equiv` says whether they play alike.
    """

    _text: str
    _parts: tuple[_Part, ...]

    def __init__(self, source: str | Game, **limits: Unpack[Limits]) -> None:
        vars(self).update(vars(_read(_parts(source), Work(limits))))

    @classmethod
    def from_moves(
        cls, start: P, moves: Callable[[P], Iterable[P | Game | list[P | Game] | list[P]]], **limits: Unpack[Limits]
    ) -> Game:
        """The game that starts from a position, where `moves(position)` gives what each move leaves.

        A position is any hashable value, and answers show it by its `repr`. A move that is a list leaves the sum of its
        items, and a `Game` read from text may stand for a position. `moves` is called now, once for each position.

        >>> kg.impartial.Game.from_moves(12, lambda n: [n - d for d in range(1, n) if n % d == 0]).grundy
        2
        >>> def kayles(pins):
        ...     return [[left, pins - hit - left] for hit in (1, 2) for left in range(pins - hit + 1)]
        >>> kg.impartial.Game.from_moves(5, kayles).genus
        '4^146'
        """
        work = Work(limits)
        table = _Table(Explorer([moves], Game, work).table(start))
        return _read(((table, len(table.entries) - 1),), work)

    @property
    def grundy(self) -> int:
        """The size of the Nim heap that it equals in normal play."""
        return int(Work().run(_native.impartial_grundy(game_source(self))))

    @property
    def outcome(self) -> Outcome:
        """Who wins if the last player to move does: "N" for the next player, and "P" for the previous one."""
        return Work().answer(Solution, _native.impartial_solve(game_source(self), False, 0)).outcome

    @property
    def misere_outcome(self) -> Outcome:
        """Who wins if the last player to move loses."""
        return Work().answer(Solution, _native.impartial_solve(game_source(self), True, 0)).outcome

    @property
    def genus(self) -> str:
        """The Grundy value, and the misère values beside heaps of 2, as in "4^146"."""
        return Work().answer(Genus, _native.impartial_genus(game_source(self))).genus

    @property
    def positions(self) -> tuple[Any, ...]:
        """The summands that came from `from_moves`, as your own objects."""
        return tuple(part[0].positions[part[1]] for part in self._parts if not isinstance(part, str))

    def options(self, **limits: Unpack[Limits]) -> list[Game]:
        """What each move leaves.

        >>> kg.impartial.Game("nim(2)").options()
        [Game('nim(0)'), Game('nim(1)')]
        """
        tables, source = _source(self._parts)
        return [_made(tables, *option) for option in Work(limits).run(_native.impartial_options(source))]

    def winning_options(self, *, misere: bool = False, **limits: Unpack[Limits]) -> list[Game]:
        """What each winning move leaves.

        >>> game = kg.impartial.Game.from_moves(10, lambda n: range(max(n - 3, 0), n))
        >>> [option.positions for option in game.winning_options()]
        [(8,)]
        """
        tables, source = _source(self._parts)
        found = Work(limits).run(_native.impartial_winning_options(source, bool(misere)))
        return [_made(tables, *option) for option in found]

    def __add__(self, other: str | Game) -> Game:
        return _read(self._parts + _parts(other), Work()) if isinstance(other, (str, Game)) else NotImplemented

    def __radd__(self, other: str | int) -> Game:
        if _arguments.starts_a_sum(other):
            return self
        return _read(_parts(other) + self._parts, Work()) if isinstance(other, str) else NotImplemented

    def __eq__(self, other: object) -> bool:
        return self._parts == other._parts if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Game from moves at {brief(self._text)}>" if self.positions else f"Game({brief(self._text)})"


def _parts(game: object) -> tuple[_Part, ...]:
    if isinstance(game, Game):
        return game._parts
    if not isinstance(game, str):
        raise WrongTypeError.of(game, "an impartial Game, or text such as 'nim(3,4)'")
    return (_arguments.text(game, "game"),)


def _source(parts: tuple[_Part, ...]) -> tuple[list[_Table], _native._Game]:
    """The tables that the parts use, and the same game for the native module, which knows tables by their numbers."""
    tables = {id(part[0]): part[0] for part in parts if not isinstance(part, str)}
    numbers = {identity: number for number, identity in enumerate(tables)}
    numbered = [part if isinstance(part, str) else (numbers[id(part[0])], part[1]) for part in parts]
    return list(tables.values()), ([table.entries for table in tables.values()], numbered)


def _made(tables: list[_Table], text: str, parts: list[str | list[int]]) -> Game:
    """A game that the native module described."""
    game = object.__new__(Game)
    own = tuple(part if isinstance(part, str) else (tables[part[0]], part[1]) for part in parts)
    vars(game).update(_text=text, _parts=own)
    return game


def _read(parts: tuple[_Part, ...], work: Work) -> Game:
    tables, source = _source(parts)
    return _made(tables, *work.run(_native.impartial_read(source)))


def game_source(game: object) -> _native._Game:
    """What the native module reads a game from."""
    return _source(_parts(game))[1]
