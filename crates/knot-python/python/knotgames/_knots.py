"""The commands of the games on diagrams."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias, overload

from . import _arguments, _native
from ._answer import Answer
from ._arguments import FilePath
from ._errors import Error, InputError, WrongTypeError
from ._game_answers import GameCounts, GameMoves, GameSolution, LinkInfo
from ._keywords import Limits, Reading, Solving
from ._knot_answers import Classification, Conversion, Info, Moves, Reduction, Resolutions, Solution, Verified
from ._picture import Picture, drawn
from ._position import PositionLike, engine, game_source, other_game, position_source, precrossings_limit, scene
from ._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "convert",
    "draw",
    "game_class",
    "info",
    "knot_names",
    "link_names",
    "moves",
    "reduce",
    "resolutions",
    "solve",
    "solve_many",
    "verify",
]

Knotting: TypeAlias = Literal["knotting"]
OtherGame: TypeAlias = Literal["linking", "smoothing", "region"]


@overload
def solve(
    position: PositionLike, *, game: Knotting = ..., certificate: FilePath | None = ..., **keywords: Unpack[Solving]
) -> Solution: ...
@overload
def solve(
    position: PositionLike, *, game: OtherGame, goal: str | None = ..., **keywords: Unpack[Solving]
) -> GameSolution: ...
def solve(
    position: PositionLike,
    *,
    game: str = "knotting",
    goal: str | None = None,
    certificate: FilePath | None = None,
    **keywords: Unpack[Solving],
) -> Solution | GameSolution:
    """Says who wins, with each player moving first. A `certificate` is a file to store the proof in, for `verify`.

    `game` may also be "linking", "smoothing" or "region". The linking game's `goal` is "unlink" or "split".

    >>> answer = kg.solve("[(3),(1),(3)] + [2(1),(2)]")
    >>> answer.knotter_first, answer.unknotter_first
    ('unknotter', 'knotter')
    >>> kg.solve("L5a1", game="linking").linker_first
    'linker'
    """
    work, file = Work(keywords, Solving), _arguments.optional_path(certificate, "certificate")
    if (which := other_game(game, goal)) is None:
        return work.answer(Solution, _native.solve(position_source(position, keywords), engine(keywords), file))
    if file is not None:
        raise InputError("a certificate is only for the knotting game")
    return work.answer(GameSolution, _native.game_solve(game_source(position, keywords), which, engine(keywords)))


@overload
def solve_many(
    positions: Iterable[PositionLike], *, game: Knotting = ..., **keywords: Unpack[Solving]
) -> list[Solution | Error]: ...
@overload
def solve_many(
    positions: Iterable[PositionLike], *, game: OtherGame, goal: str | None = ..., **keywords: Unpack[Solving]
) -> list[GameSolution | Error]: ...
def solve_many(
    positions: Iterable[PositionLike], *, game: str = "knotting", goal: str | None = None, **keywords: Unpack[Solving]
) -> Sequence[Answer | Error]:
    """Solves positions side by side, in order. A failure is an exception object in its place. Each has the `timeout`.

    >>> [type(answer).__name__ for answer in kg.solve_many(["3_1", "[(2)]", "8_18"], threads=2)]
    ['Solution', 'InputError', 'Solution']
    """
    if isinstance(positions, (str, bytes)) or not isinstance(positions, Iterable):
        raise WrongTypeError.of(positions, "a list of positions")
    work, solver, which = Work(keywords, Solving), engine(keywords), other_game(game, goal)
    # A fault in the keywords is no one position's, and moves that come from an iterator can be read only once.
    keywords["after"] = position_source("", keywords)[3]
    jobs: list[_native.Job | Error] = []
    for position in positions:
        try:
            if which is None:
                jobs.append(_native.solve(position_source(position, keywords), solver, None))
            else:
                jobs.append(_native.game_solve(game_source(position, keywords), which, solver))
        except Error as error:
            jobs.append(error)
    kind: type[Answer] = Solution if which is None else GameSolution
    answers = iter(work.answer_each(kind, [job for job in jobs if not isinstance(job, Error)]))
    return [job if isinstance(job, Error) else next(answers) for job in jobs]


@overload
def moves(
    position: PositionLike, player: str, *, game: Knotting = ..., max_moves: int = ..., **keywords: Unpack[Solving]
) -> Moves: ...
@overload
def moves(
    position: PositionLike,
    player: str,
    *,
    game: OtherGame,
    goal: str | None = ...,
    max_moves: int = ...,
    **keywords: Unpack[Solving],
) -> GameMoves: ...
def moves(
    position: PositionLike,
    player: str,
    *,
    game: str = "knotting",
    goal: str | None = None,
    max_moves: int = 10_000,
    **keywords: Unpack[Solving],
) -> Moves | GameMoves:
    """Lists the moves of the "knotter", the "unknotter" or a player of another `game`, and says which of them win.

    >>> answer = kg.moves("[(3)]", player="unknotter")
    >>> answer.winning_moves, [str(move) for move in answer.moves if move.wins]
    (6, ['1+', '1-', '2+', '2-', '3+', '3-'])
    """
    work, most = Work(keywords, Solving), _arguments.count(max_moves, "max_moves")
    player, solver = _arguments.text(player, "player"), engine(keywords)
    if (which := other_game(game, goal)) is None:
        return work.answer(Moves, _native.moves(position_source(position, keywords), solver, player, most))
    return work.answer(GameMoves, _native.game_moves(game_source(position, keywords), which, solver, player, most))


def game_class(position: PositionLike, **keywords: Unpack[Solving]) -> Classification:
    """Finds a position's class in the monoid V, as `knotctl class` does.

    >>> answer = kg.game_class("[2(1),(2)]")
    >>> answer.class_, answer.parity, answer.x, answer.y
    ('o5', 'odd', 0, 1)
    """
    work = Work(keywords, Solving)
    return work.answer(Classification, _native.game_class(position_source(position, keywords), engine(keywords)))


def reduce(
    position: PositionLike,
    *,
    to_unknot: bool = False,
    max_precrossings: int | None = None,
    **keywords: Unpack[Reading],
) -> Reduction:
    """Reduces a position by phony Reidemeister moves, step by step, and finds its core.

    With `to_unknot` the steps go as near the unknot as they can. X or Y is None rather than take play past
    `max_precrossings`.

    >>> answer = kg.reduce("P((1001),(1001),(1000))")
    >>> answer.core, answer.x, answer.y
    ('[]', 0, 2)
    """
    work, most = Work(keywords, Reading), precrossings_limit(max_precrossings)
    return work.answer(Reduction, _native.reduce(position_source(position, keywords), bool(to_unknot), most))


@overload
def info(position: PositionLike, *, link: Literal[False] = ..., **keywords: Unpack[Reading]) -> Info: ...
@overload
def info(position: PositionLike, *, link: Literal[True], **keywords: Unpack[Reading]) -> LinkInfo: ...
def info(position: PositionLike, *, link: bool = False, **keywords: Unpack[Reading]) -> Info | LinkInfo:
    """Counts a position's crossings and summands, and gives a finished one's invariants. With `link` it takes a link.

    >>> answer = kg.info("knot(7_4)")
    >>> answer.crossings, answer.unknot, answer.determinant
    (7, False, 15)
    >>> kg.info("T(2,4)", link=True).linking_numbers
    [[0, 2], [2, 0]]
    """
    work, source = Work(keywords, Reading), position_source(position, keywords)
    return work.answer(LinkInfo, _native.link_info(source)) if link else work.answer(Info, _native.info(source))


@overload
def resolutions(
    position: PositionLike,
    *,
    game: Knotting = ...,
    types: bool = ...,
    forcing: bool = ...,
    signed: bool = ...,
    examples: bool = ...,
    max_precrossings: int | None = ...,
    **keywords: Unpack[Reading],
) -> Resolutions: ...
@overload
def resolutions(
    position: PositionLike, *, game: OtherGame, max_precrossings: int | None = ..., **keywords: Unpack[Reading]
) -> GameCounts: ...
def resolutions(
    position: PositionLike,
    *,
    game: str = "knotting",
    types: bool = False,
    forcing: bool = False,
    signed: bool = False,
    examples: bool = False,
    max_precrossings: int | None = None,
    **keywords: Unpack[Reading],
) -> Resolutions | GameCounts:
    """Counts the resolutions that are the unknot, or the endings of another `game`.

    `types` counts each knot that occurs, with its handedness if `signed`, and `forcing` finds the trivializing and knotting
    numbers. `examples` gives moves that attain those.

    >>> kg.resolutions("4_1", types=True).types
    {'0_1': 12, '3_1': 2, '4_1': 2}
    >>> kg.resolutions("[(101)]").total == 2**101
    True
    """
    work, most = Work(keywords, Reading), precrossings_limit(max_precrossings)
    if examples and not (types or forcing or signed):
        types = forcing = True
    wanted = [bool(flag) for flag in (types or signed, forcing, signed, examples)]
    if (which := other_game(game, None)) is None:
        return work.answer(Resolutions, _native.resolutions(position_source(position, keywords), wanted, most))
    if any(wanted):
        raise InputError("types and forcing numbers are only for the knotting game")
    return work.answer(GameCounts, _native.game_counts(game_source(position, keywords), which, ("auto", most)))


def convert(position: PositionLike, to: str, *, link: bool = False, **keywords: Unpack[Reading]) -> Conversion:
    """Writes a position, or a `link`, as "pd", "dt", "gauss", "rational", "signed-gauss", "dt-flips" or "regina".

    >>> print(kg.convert("knot(3_1)", to="dt"))
    DT[4,6,2]
    """
    work, write = Work(keywords, Reading), _native.link_convert if link else _native.convert
    return work.answer(Conversion, write(position_source(position, keywords), _arguments.text(to, "to")))


def draw(
    position: PositionLike,
    *,
    output: FilePath | None = None,
    game: str = "knotting",
    goal: str | None = None,
    link: bool = False,
    labels: bool = False,
    player: str | None = None,
    line: bool = False,
    moves: str | Iterable[object] | None = None,
    columns: int | None = None,
    **keywords: Unpack[Solving],
) -> Picture:
    """Draws a position of any `game`, or a `link` with no game on it, and saves the picture if there is an `output`.

    `labels` numbers the crossings. `player` marks that player's winning moves. `line` draws one perfect game as a strip,
    and `moves` a given one, with `player` moving first and `columns` frames in a row.

    >>> kg.draw("[(3),(1),(3)]", player="knotter", labels=True)
    <Picture of '[(3),(1),(3)]'>
    """
    work, which = Work(keywords, Solving), other_game(game, goal)
    shown = scene(labels=labels, player=player, line=line, moves=moves, columns=columns)
    if link:
        if which or player or line or moves:
            raise InputError("a picture of a `link` has no game, and so no player and no moves")
        return drawn(work, _native.link_draw(position_source(position, keywords), shown), output)
    if which is None:
        return drawn(work, _native.draw(position_source(position, keywords), engine(keywords), shown), output)
    return drawn(work, _native.game_draw(game_source(position, keywords), which, engine(keywords), shown), output)


def verify(file: FilePath, **limits: Unpack[Limits]) -> Verified:
    """Checks a certificate that `solve` stored, without the solver.

    >>> _ = kg.solve("7_4", certificate="7_4.certificate")
    >>> kg.verify("7_4.certificate").knotter_first
    'knotter'
    """
    return Work(limits).answer(Verified, _native.verify(_arguments.path(file, "file")))


def knot_names(max_crossings: int = 12) -> list[str]:
    """The names of the built-in prime knots, which go to 12 crossings.

    >>> kg.knot_names(5), len(kg.knot_names())
    (['3_1', '4_1', '5_1', '5_2'], 2977)
    """
    most = _arguments.count(max_crossings, "max_crossings")
    return [name for name, crossings in _native.knot_names() if crossings <= most]


def link_names(max_crossings: int = 11) -> list[str]:
    """The names of the built-in prime links, which go to 11 crossings.

    >>> kg.link_names(5)
    ['L2a1', 'L4a1', 'L5a1']
    """
    most = _arguments.count(max_crossings, "max_crossings")
    return [name for name, crossings in _native.link_names() if crossings <= most]
