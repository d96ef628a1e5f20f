"""What all answers have in common."""

from __future__ import annotations

import dataclasses
import keyword
import math
import operator
import types
import typing
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from ._frozen import FrozenDict, FrozenList

if TYPE_CHECKING:
    from typing_extensions import Self, dataclass_transform
else:

    def dataclass_transform(**_: object) -> Callable[[type], type]:
        return lambda cls: cls


# The keys whose attributes have other names, and how to convert the values that JSON doesn't give as declared.
_Plan: TypeAlias = tuple[dict[str, str], list[tuple[str, Callable[[Any], Any]]]]
_PLANS: dict[type, _Plan] = {}

# How much of a long value a `repr` shows.
_MAX_ITEMS, _MAX_CHARACTERS = 12, 100


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Answer:
    """An immutable dataclass whose attributes are the keys of a command's JSON.

    A key that the JSON leaves out is None. The keys `class` and `from` are the attributes `class_` and `from_`.

    >>> answer = kg.game_class("[2(1),(2)]")
    >>> answer.class_, answer.to_dict()["class"]
    ('o5', 'o5')
    """

    def __init_subclass__(cls) -> None:
        dataclasses.dataclass(frozen=True, kw_only=True, repr=False)(cls)
        for name in cls.__annotations__:
            if name != _key(name):
                setattr(cls, _key(name), property(operator.attrgetter(name)))

    @classmethod
    def _from_json(cls, data: dict[str, Any]) -> Self:
        renamed, converters = _PLANS.get(cls) or _PLANS.setdefault(cls, _plan(cls))
        if renamed:
            data = {renamed.get(key, key): value for key, value in data.items()}
        for name, convert in converters:
            if data.get(name) is not None:
                data[name] = convert(data[name])
        # Only the keys that were given are stored, so `to_dict` gives just those.
        answer = object.__new__(cls)
        object.__setattr__(answer, "__dict__", data)
        return answer

    def to_dict(self) -> dict[str, Any]:
        """What the command prints with `--json`, as plain dictionaries and lists."""
        return {_key(name): _plain(value) for name, value in vars(self).items()}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={brief(value)}' for name, value in vars(self).items())})"


def _key(name: str) -> str:
    return name[:-1] if name.endswith("_") and keyword.iskeyword(name[:-1]) else name


def _plan(cls: type) -> _Plan:
    hints = typing.get_type_hints(cls)
    renamed = {_key(name): name for name in hints if _key(name) != name}
    return renamed, [(name, convert) for name, hint in hints.items() if (convert := _converter(hint))]


def _converter(hint: Any) -> Callable[[Any], Any] | None:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return _converter(arguments[0])
    if origin is Sequence:
        convert = _converter(arguments[0])
        return FrozenList if convert is None else lambda items: FrozenList(map(convert, items))
    if origin is Mapping:
        return FrozenDict
    return getattr(hint, "_from_json", None)


def _plain(value: object) -> Any:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, Answer):
        return value.to_dict()
    if isinstance(value, list):
        return [_plain(item) for item in value]
    # Anything else was made from its text.
    return dict(value) if isinstance(value, dict) else str(value)


def brief(value: object) -> str:
    """A `repr` that leaves out most of what is long."""
    if isinstance(value, str) and len(value) > _MAX_CHARACTERS:
        return repr(f"{value[: _MAX_CHARACTERS * 2 // 3]} … {value[-_MAX_CHARACTERS // 4 :]}")
    if isinstance(value, int) and abs(value) >= 10**_MAX_CHARACTERS:
        return f"<an integer near {'-' if value < 0 else ''}10**{round(math.log10(abs(value)))}>"
    if isinstance(value, list):
        most = 2 if value and isinstance(value[0], Answer) else _MAX_ITEMS
        return f"[{_joined([brief(item) for item in value[:most]], len(value))}]"
    if isinstance(value, dict):
        entries = [f"{brief(key)}: {brief(item)}" for key, item in islice(value.items(), _MAX_ITEMS)]
        return f"{{{_joined(entries, len(value))}}}"
    return repr(value)


def _joined(first: list[str], total: int) -> str:
    return ", ".join(first if len(first) == total else [*first, f"… {total - len(first)} more"])
