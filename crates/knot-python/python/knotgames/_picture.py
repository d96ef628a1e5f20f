"""Pictures."""

from __future__ import annotations

import os
from collections.abc import Callable

from . import _arguments, _native
from ._answer import Answer, brief
from ._arguments import FilePath
from ._errors import InputError, LimitError
from ._work import Work


class Picture(Answer):
    """A picture as SVG, as TikZ, and as a standalone LaTeX document. A notebook shows it.

    >>> kg.draw("8_18").svg[:4]
    '<svg'
    """

    position: str
    svg: str
    tikz: str
    tex: str

    def save(self, path: FilePath) -> None:
        """Writes a file whose name ends in .svg, .tikz or .tex, whole or not at all."""
        path = _arguments.path(path, "path")
        Work().run(_native.save(path, getattr(self, _format(path))))

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<Picture of {brief(self.position)}>"


def _format(path: str) -> str:
    extension = os.path.splitext(path)[1][1:].lower()
    if extension not in ("svg", "tikz", "tex"):
        raise InputError(f"the name {path!r} must end in .svg, .tikz or .tex")
    return extension


def destination(path: FilePath, name: str) -> str:
    """The file that a picture would replace. Fails if there can be none, so it is asked for before the work."""
    path = _arguments.path(path, name)
    _format(path)
    return str(Work().run(_native.destination(path)))


def drawn(work: Work, job: _native.Job, output: FilePath | None) -> Picture:
    """The picture that a job draws, which is also saved if there is an `output`."""
    if output is not None:
        destination(output, "output")
    picture = work.answer(Picture, job)
    if output is not None:
        picture.save(output)
    return picture


def svg_if_possible(draw: Callable[[], Picture]) -> str | None:
    """For `_repr_svg_`. A notebook shows what has no picture as text."""
    try:
        return draw().svg
    except (InputError, LimitError):
        return None
