"""Python's values, checked and put in the forms that the native module takes."""

from __future__ import annotations

import numbers
import operator
import os
import sys
from typing import Any, TypeAlias

from ._errors import InputError, WrongTypeError

FilePath: TypeAlias = "str | os.PathLike[str]"

MAX_32_BITS = 2**32 - 1

# Python's own conversions between integers and text refuse long numbers, but never these.
_SAFE_DIGITS = 600
_SAFE_INTEGER = 10**_SAFE_DIGITS


def text(value: object, name: str) -> str:
    """A string that UTF-8 can hold."""
    if not isinstance(value, str):
        raise WrongTypeError.of(value, f"text for `{name}`")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError as error:
            raise InputError("this is not a character", text=value, span=(error.start, error.end)) from None
    return value


def optional_text(value: object, name: str) -> str | None:
    return None if value is None else text(value, name)


def count(value: Any, name: str, *, least: int = 0, most: int = sys.maxsize) -> int:
    """A whole number. One over `most` is past every limit, and so stands as `most`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise WrongTypeError.of(value, f"a whole number for `{name}`") from None
    if number < least:
        raise InputError(f"`{name}` must be at least {least}")
    return min(number, most)


def optional_count(value: object, name: str, *, most: int = sys.maxsize) -> int | None:
    return None if value is None else count(value, name, most=most)


def path(value: Any, name: str) -> str:
    try:
        return os.fsdecode(os.fsencode(value))
    except TypeError:
        raise WrongTypeError.of(value, f"a path for `{name}`") from None
    except UnicodeError:
        raise InputError(f"`{name}` is no name that a file can have") from None


def optional_path(value: object, name: str) -> str | None:
    return None if value is None else path(value, name)


def starts_a_sum(value: object) -> bool:
    """Whether it is the 0 that `sum` starts from, which in Sage is no `int`."""
    return isinstance(value, numbers.Integral) and not value


def digits(number: int) -> str:
    """`str(number)`, at any length."""
    if number < 0:
        return "-" + digits(-number)
    if number < _SAFE_INTEGER:
        return str(number)
    half = number.bit_length() * 3 // 20
    high, low = divmod(number, 10**half)
    return digits(high) + digits(low).zfill(half)


def integer(written: str) -> int:
    """`int(written)`, at any length."""
    if len(written) <= _SAFE_DIGITS:
        return int(written)
    if written.startswith("-"):
        return -integer(written[1:])
    half = len(written) // 2
    return int(integer(written[:-half]) * 10**half + integer(written[-half:]))
