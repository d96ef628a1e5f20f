"""The monoid V of 38 classes, which says how a position behaves in any sum."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from . import _arguments, _native
from ._frozen import FrozenDict, FrozenList
from ._keywords import Limits
from ._knot_answers import ClassFacts
from ._position import Position, engine
from ._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Evaluation", "Member", "eval", "list", "table"]


class Member(ClassFacts):
    """A class of V, with its smallest game."""

    representative: str


class Evaluation(ClassFacts):
    """The class of an expression, which is under `position`."""

    position: str


def list(**limits: Unpack[Limits]) -> Sequence[Member]:
    """The classes.

    >>> len(kg.monoid.list()), kg.monoid.list()[0].representative
    (38, 'u')
    """
    return FrozenList(map(Member._from_json, Work(limits).run(_native.monoid_list())))


def table(**limits: Unpack[Limits]) -> Mapping[str, Mapping[str, str]]:
    """The addition table.

    >>> kg.monoid.table()["o0"]["o0"]
    'e0'
    """
    return FrozenDict((row.pop("class"), FrozenDict(row)) for row in Work(limits).run(_native.monoid_table()))


def eval(
    expression: str | Position,
    *,
    notation: str | None = None,
    method: str = "auto",
    max_precrossings: int | None = None,
    **limits: Unpack[Limits],
) -> Evaluation:
    """Finds the class of a sum of positions, class names, u, k, *, E, {A,B} and {Knotter's options | Unknotter's}.

    >>> kg.monoid.eval("[(2),(2)] + E").y
    2
    """
    work, solver = Work(limits), engine({"method": method, "max_precrossings": max_precrossings})
    text = str(expression) if isinstance(expression, Position) else _arguments.text(expression, "expression")
    return work.answer(Evaluation, _native.monoid_eval(text, _arguments.optional_text(notation, "notation"), solver))
