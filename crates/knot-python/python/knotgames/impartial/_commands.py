"""The commands of `knotctl impartial`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _arguments, _native
from .._arguments import FilePath
from .._errors import InputError
from .._keywords import Limits
from .._picture import Picture, destination
from .._work import Work
from ._answers import (
    Canonical,
    Classification,
    Equivalence,
    Genus,
    OptionList,
    Period,
    Quotient,
    Sequence,
    Solution,
    YamasakiLemma,
)
from ._game import Game, game_source

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["canonical", "classify", "equiv", "genus", "options", "period", "quotient", "sequence", "solve", "yamasaki"]


def solve(game: str | Game, *, misere: bool = False, max_moves: int = 10_000, **limits: Unpack[Limits]) -> Solution:
    """Says who wins, with the Grundy value and every winning move. With `misere`, the last player to move loses.

    >>> answer = kg.impartial.solve("nim(1,1,2)", misere=True)
    >>> answer.outcome, answer.moves
    ('N', [Move(from_='nim(2)', to='nim(1)', position='nim(1,1,1)')])
    """
    job = _native.impartial_solve(game_source(game), bool(misere), _arguments.count(max_moves, "max_moves"))
    return Work(limits).answer(Solution, job)


def options(game: str | Game, *, max_moves: int = 10_000, **limits: Unpack[Limits]) -> OptionList:
    """Values every option in normal play and takes the mex. At most `max_moves` options are listed.

    >>> answer = kg.impartial.options("chomp(2x3)")
    >>> answer.values, answer.grundy
    ([0, 1, 2, 3], 4)
    """
    job = _native.impartial_mex(game_source(game), _arguments.count(max_moves, "max_moves"))
    return Work(limits).answer(OptionList, job)


def equiv(a: str | Game, b: str | Game, *, misere: bool = False, **limits: Unpack[Limits]) -> Equivalence:
    """Says whether two games are equivalent, and if not, gives a game that tells them apart.

    >>> kg.impartial.equiv("nim(2,2)", "*0").equivalent, kg.impartial.equiv("nim(2,2)", "*0", misere=True).equivalent
    (True, False)
    """
    return Work(limits).answer(Equivalence, _native.impartial_equiv(game_source(a), game_source(b), bool(misere)))


def canonical(game: str | Game, *, misere: bool = False, shared: bool = False, **limits: Unpack[Limits]) -> Canonical:
    """Finds the simplest equivalent game. `shared` names each subgame that occurs twice, as a huge form does anyway.

    >>> kg.impartial.canonical("nim(1,2)", misere=True).form
    '*3'
    """
    return Work(limits).answer(Canonical, _native.impartial_canonical(game_source(game), bool(misere), bool(shared)))


def genus(game: str | Game, **limits: Unpack[Limits]) -> Genus:
    """Finds the genus: the Grundy value, and the misère values beside heaps of 2.

    >>> kg.impartial.genus("kayles(5)").genus
    '4^146'
    """
    return Work(limits).answer(Genus, _native.impartial_genus(game_source(game)))


def classify(
    game: str | Game, *, to: int | None = None, max_moves: int = 10_000, **limits: Unpack[Limits]
) -> Classification:
    """Says whether a game is pet, tame or domestic, and lists at most `max_moves` of its singular positions.

    With `to`, the game is a ruleset such as "kayles", and all its heaps up to that size are classified together.

    >>> answer = kg.impartial.classify("nim(2,2)")
    >>> answer.pet, answer.tame
    (False, True)
    """
    most = _arguments.count(max_moves, "max_moves")
    if to is None:
        return Work(limits).answer(Classification, _native.impartial_classify(game_source(game), most))
    job = _native.impartial_classify_heaps(_arguments.text(game, "game"), _arguments.count(to, "to"), most)
    return Work(limits).answer(Classification, job)


def yamasaki(ruleset: str, to: int | None = None, **limits: Unpack[Limits]) -> YamasakiLemma:
    """Checks Yamasaki's Lemma 1 on a subtraction game's heaps up to `to`, which by default is 30.

    >>> answer = kg.impartial.yamasaki("subtraction({2,5})", to=7)
    >>> answer.zeros, answer.least, answer.ones
    ([0, 1, 4, 7], 2, [2, 3, 6])
    """
    job = _native.impartial_yamasaki(_arguments.text(ruleset, "ruleset"), _arguments.optional_count(to, "to"))
    return Work(limits).answer(YamasakiLemma, job)


def quotient(
    of: str | Game, *, heaps: int | None = None, max_order: int | None = None, **limits: Unpack[Limits]
) -> Quotient:
    """Computes and verifies the misère quotient of a heap ruleset or of one game.

    `heaps` asks for the partial quotient of the heaps up to that size. The work stops before the quotient has more than
    `max_order` elements.

    >>> kayles = kg.impartial.quotient("0.77")
    >>> kayles.order, kayles.p_size, kayles.period
    (40, 9, 12)
    """
    subject = _arguments.text(of, "of") if isinstance(of, str) else game_source(of)
    heaps, max_order = _arguments.optional_count(heaps, "heaps"), _arguments.optional_count(max_order, "max_order")
    return Work(limits).answer(Quotient, _native.impartial_quotient(subject, heaps, max_order))


def sequence(
    ruleset: str,
    to: int,
    *,
    summary: bool = False,
    misere: bool = False,
    checkpoint: FilePath | None = None,
    plot: FilePath | None = None,
    **limits: Unpack[Limits],
) -> Sequence:
    """Lists the Grundy values of a ruleset's single heaps, from 0 to `to`.

    `summary` gives only the last value, the greatest, and the count of zeros. The work resumes from the file
    `checkpoint` if it exists, and is saved to it, even at Ctrl-C. `plot` is a file to draw the values in.

    >>> kg.impartial.sequence("kayles", to=5).values
    [0, 1, 2, 3, 1, 4]
    """
    work, file = Work(limits), _arguments.optional_path(checkpoint, "checkpoint")
    if plot is not None:
        target = destination(plot, "plot")
        if file is not None and work.run(_native.destination(file)) == target:
            raise InputError(f"`checkpoint` and `plot` both name {target}", help="give each a file of its own")
    ruleset, last = _arguments.text(ruleset, "ruleset"), _arguments.count(to, "to", most=2**64 - 1)
    job = _native.impartial_sequence(ruleset, last, bool(misere), bool(summary), plot is not None, file)
    listing, picture = work.run(job)
    if plot is not None:
        Picture._from_json(picture).save(plot)
    return Sequence._from_json(listing)


def period(
    ruleset: str, to: int | None = None, *, checkpoint: FilePath | None = None, **limits: Unpack[Limits]
) -> Period:
    """Proves that a ruleset's Grundy values are periodic, from the heaps up to `to`, which by default is a million.

    >>> answer = kg.impartial.period("0.07")
    >>> answer.period, answer.preperiod
    (34, 53)
    """
    ruleset, last = _arguments.text(ruleset, "ruleset"), _arguments.optional_count(to, "to")
    job = _native.impartial_period(ruleset, last, _arguments.optional_path(checkpoint, "checkpoint"))
    return Work(limits).answer(Period, job)
