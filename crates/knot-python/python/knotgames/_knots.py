"""The knot game's commands."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _arguments, _native
from ._arguments import FilePath
from ._errors import Error, WrongTypeError
from ._keywords import Limits, Reading, Solving
from ._knot_answers import Classification, Conversion, Info, Moves, Reduction, Resolutions, Solution, Verified
from ._picture import Picture, drawn
from ._position import PositionLike, engine, position_source, precrossings_limit
from ._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "convert",
    "draw",
    "game_class",
    "info",
    "knot_names",
    "moves",
    "reduce",
    "resolutions",
    "solve",
    "solve_many",
    "verify",
]


def solve(position: PositionLike, *, certificate: FilePath | None = None, **keywords: Unpack[Solving]) -> Solution:
    """Says who wins, with each player moving first. A `certificate` is a file to store the proof in, for `verify`.

    >>> answer = kg.solve("[(3),(1),(3)] + [2(1),(2)]")
    >>> answer.knotter_first, answer.unknotter_first
    ('unknotter', 'knotter')
    """
    work, file = Work(keywords, Solving), _arguments.optional_path(certificate, "certificate")
    return work.answer(Solution, _native.solve(position_source(position, keywords), engine(keywords), file))


def solve_many(positions: Iterable[PositionLike], **keywords: Unpack[Solving]) -> list[Solution | Error]:
    """Solves positions side by side, in order. A failure is an exception object in its place. Each has the `timeout`.

    >>> [type(answer).__name__ for answer in kg.solve_many(["3_1", "[(2)]", "8_18"], threads=2)]
    ['Solution', 'InputError', 'Solution']
    """
    if isinstance(positions, (str, bytes)) or not isinstance(positions, Iterable):
        raise WrongTypeError.of(positions, "a list of positions")
    work, solver = Work(keywords, Solving), engine(keywords)
    # A fault in the keywords is no one position's, and moves that come from an iterator can be read only once.
    keywords["after"] = position_source("", keywords)[3]
    jobs: list[_native.Job | Error] = []
    for position in positions:
        try:
            jobs.append(_native.solve(position_source(position, keywords), solver, None))
        except Error as error:
            jobs.append(error)
    answers = iter(work.answer_each(Solution, [job for job in jobs if not isinstance(job, Error)]))
    return [job if isinstance(job, Error) else next(answers) for job in jobs]


def moves(position: PositionLike, player: str, *, max_moves: int = 10_000, **keywords: Unpack[Solving]) -> Moves:
    """Lists the moves of the "knotter" or the "unknotter", and says which of them win.

    >>> answer = kg.moves("[(3)]", player="unknotter")
    >>> answer.winning_moves, [str(move) for move in answer.moves if move.wins]
    (6, ['1+', '1-', '2+', '2-', '3+', '3-'])
    """
    work, most = Work(keywords, Solving), _arguments.count(max_moves, "max_moves")
    source, player = position_source(position, keywords), _arguments.text(player, "player")
    return work.answer(Moves, _native.moves(source, engine(keywords), player, most))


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


def info(position: PositionLike, **keywords: Unpack[Reading]) -> Info:
    """Counts a position's crossings and summands, and gives a finished one's invariants.

    >>> answer = kg.info("knot(7_4)")
    >>> answer.crossings, answer.unknot, answer.determinant
    (7, False, 15)
    """
    return Work(keywords, Reading).answer(Info, _native.info(position_source(position, keywords)))


def resolutions(
    position: PositionLike,
    *,
    types: bool = False,
    forcing: bool = False,
    max_precrossings: int | None = None,
    **keywords: Unpack[Reading],
) -> Resolutions:
    """Counts the resolutions that are the unknot.

    `types` counts each knot that occurs, and `forcing` finds the trivializing and knotting numbers.

    >>> kg.resolutions("4_1", types=True).types
    {'0_1': 12, '3_1': 2, '4_1': 2}
    >>> kg.resolutions("[(101)]").total == 2**101
    True
    """
    work, most = Work(keywords, Reading), precrossings_limit(max_precrossings)
    job = _native.resolutions(position_source(position, keywords), bool(types), bool(forcing), most)
    return work.answer(Resolutions, job)


def convert(position: PositionLike, to: str, **keywords: Unpack[Reading]) -> Conversion:
    """Writes a position as "pd", "dt", "gauss", "rational", "signed-gauss", "dt-flips" or "regina".

    >>> print(kg.convert("knot(3_1)", to="dt"))
    DT[4,6,2]
    """
    work = Work(keywords, Reading)
    return work.answer(Conversion, _native.convert(position_source(position, keywords), _arguments.text(to, "to")))


def draw(
    position: PositionLike,
    *,
    output: FilePath | None = None,
    labels: bool = False,
    player: str | None = None,
    line: bool = False,
    **keywords: Unpack[Solving],
) -> Picture:
    """Draws a position, and saves the picture if there is an `output`.

    `labels` numbers the crossings. `player` marks that player's winning moves. `line` draws one perfect game as a strip,
    with `player` moving first.

    >>> kg.draw("[(3),(1),(3)]", player="knotter", labels=True)
    <Picture of '[(3),(1),(3)]'>
    """
    work, player = Work(keywords, Solving), _arguments.optional_text(player, "player")
    job = _native.draw(position_source(position, keywords), engine(keywords), player, bool(line), bool(labels))
    return drawn(work, job, output)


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
