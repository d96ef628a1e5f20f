"""The exceptions and the warning."""

from __future__ import annotations

import unicodedata

__all__ = ["AmbiguityWarning", "Error", "InputError", "LimitError"]

# How many characters are shown before the cause, of it, and after it.
_CONTEXT = 40


class Error(Exception):
    """Any failure, such as a certificate that doesn't check or a file that can't be written.

    `kind` is its name in the command's JSON. If it has a place, that is `text[span[0]:span[1]]`.
    """

    __module__ = "knotgames"

    def __init__(
        self,
        message: str,
        kind: str = "failed",
        help: str | None = None,
        text: str | None = None,
        span: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(message)
        self.message, self.kind, self.help, self.text, self.span = message, kind, help, text, span

    def __str__(self) -> str:
        lines = [self.message]
        if self.text is not None and self.span is not None:
            lines += _point_at(self.text, *self.span)
        if self.help:
            lines.append(f"help: {self.help}")
        return "\n".join(lines)


class InputError(Error, ValueError):
    """The input is malformed, or the question doesn't apply to it.

    >>> kg.solve("[(3),é]")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    knotgames.InputError: expected ...
      [(3),é]
           ^
    """

    __module__ = "knotgames"

    def __init__(
        self,
        message: str,
        kind: str = "input",
        help: str | None = None,
        text: str | None = None,
        span: tuple[int, int] | None = None,
    ) -> None:
        super().__init__(message, kind, help, text, span)


class WrongTypeError(InputError, TypeError):
    """The input is an object of no type that can stand for what is wanted."""

    @classmethod
    def of(cls, found: object, wanted: str) -> WrongTypeError:
        """The error for finding an object in place of `wanted`."""
        return cls(f"expected {wanted}, found {type(found).__name__}")


class LimitError(Error):
    """The answer is not known within a limit. The message names the keyword that lifts it, if one does.

    >>> try:
    ...     kg.solve("8_18", method="sweep", max_precrossings=5)
    ... except kg.LimitError as error:
    ...     print(error.kind)
    work_limit
    """

    __module__ = "knotgames"


class AmbiguityWarning(UserWarning):
    """A text can be read in more than one way, and the reading taken may not be the one meant."""

    __module__ = "knotgames"


def _point_at(text: str, start: int, end: int) -> list[str]:
    """The part of one line around a span, and carets under the span."""
    before, rest = text[:start].rpartition("\n")[2], text[start:].partition("\n")[0]
    length = min(end - start, _CONTEXT)
    cause, after = rest[:length], rest[length:]
    if len(before) > _CONTEXT:
        before = "…" + before[-_CONTEXT:]
    if len(after) > _CONTEXT:
        after = after[:_CONTEXT] + "…"
    before, cause, after = map(_printable, (before, cause, after))
    return [f"  {before}{cause}{after}", "  " + " " * _width(before) + "^" * max(_width(cause), 1)]


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " if c.isspace() else "\N{REPLACEMENT CHARACTER}" for c in text)


def _width(text: str) -> int:
    """How many columns of a terminal the text fills."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
