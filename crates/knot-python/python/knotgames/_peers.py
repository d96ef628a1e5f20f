"""Lists, and the links of SnapPy, Regina and Sage, to and from text. None of those programs is needed."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from . import _arguments
from ._errors import InputError, WrongTypeError

# No notation nests its brackets further.
_MAX_DEPTH = 3

_RIGHT_HANDED_TREFOIL = [[1, 5, 2, 4], [3, 1, 4, 6], [5, 3, 6, 2]]


def as_text(source: Any) -> str:
    """The text of a list, a tuple, an array or a link."""
    if hasattr(source, "PD_code"):
        circles = getattr(source, "unlinked_unknot_components", 0)
        crossings = source.PD_code()
        return _pd_text(crossings, circles if crossings else max(circles, 1))
    if hasattr(source, "pdData"):
        return _pd_text(source.pdData(), source.countTrivialComponents())
    if hasattr(source, "pd_code"):
        crossings = source.pd_code()
        if _lists_clockwise(type(source)):
            crossings = [[a, d, c, b] for a, b, c, d in crossings]
        return _pd_text(crossings, 0 if crossings else 1)
    if (items := _items(source)) is None:
        raise WrongTypeError.of(source, "a position: text, a PD code, or a Link of SnapPy, Regina or Sage")
    return f"[{','.join(_nested(item, 1) for item in items)}]"


def _lists_clockwise(link_type: Any) -> bool:
    """Whether these are the links of an old Sage, whose PD codes go round the other way from everyone else's."""
    return str(link_type.__module__).startswith("sage.") and bool(link_type(_RIGHT_HANDED_TREFOIL).writhe() < 0)


def _pd_text(crossings: Sequence[object], circles: int) -> str:
    """A link's code. The `circles` are its components without crossings."""
    if not crossings and not circles:
        raise InputError("this link is empty, and a position has at least one loop", "not_a_position")
    if not crossings and circles == 1:
        return "[]"
    return f"PD[{','.join([*(_nested(crossing, 1) for crossing in crossings), *['Loop[0]'] * circles])}]"


def _items(value: Any) -> Sequence[object] | None:
    value = value.tolist() if hasattr(value, "tolist") else value
    return value if isinstance(value, (list, tuple, range)) else None


def _nested(value: Any, depth: int) -> str:
    """An item as Python prints it, even if it holds NumPy's or Sage's integers."""
    if isinstance(value, str):
        if not value.removeprefix("-").replace("_", "").isalnum():
            raise InputError(f"a label is a number or one word, and not {value!r}")
        return value
    if (items := _items(value)) is None:
        try:
            return _arguments.digits(operator.index(value))
        except TypeError:
            raise WrongTypeError.of(value, "whole numbers in a code") from None
    if depth == _MAX_DEPTH:
        raise InputError("these lists are nested more deeply than any code's")
    inside = ",".join(_nested(item, depth + 1) for item in items)
    return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"


def to_snappy(crossings: list[tuple[int, ...]]) -> Any:
    try:
        # SnapPy's links are spherogram's, and gain their exteriors when it is imported.
        link = import_module("snappy").Link
    except (ImportError, AttributeError):
        link = _required("spherogram", "snappy").Link
    knot = link(crossings)
    if not crossings:
        knot.unlinked_unknot_components = 1
    return knot


def to_regina(crossings: list[tuple[int, ...]]) -> Any:
    link = _required("regina", "regina").Link
    return link.fromPD([list(crossing) for crossing in crossings]) if crossings else link(1)


def _required(module: str, distribution: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(f"{error}; `pip install {distribution}` gives it", name=error.name) from error
