"""The census."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Literal, overload

from . import _arguments, _native
from ._answer import Answer
from ._arguments import MAX_32_BITS, FilePath
from ._errors import InputError, WrongTypeError
from ._keywords import Limits
from ._knot_answers import ClassFacts
from ._work import Work

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["CensusRow", "CensusSummary", "census", "census_merge"]


class CensusRow(ClassFacts):
    """One diagram, the alternating knot on it if that has a name, its count of unknots, and its class."""

    position: str
    name: str | None
    unknots: int
    rational: bool


class CensusSummary(Answer):
    """The totals of a census. `classes` counts the classes of V that occur."""

    shadows: int
    flype_classes: int | None = None
    knotter_always: int
    unknotter_always: int
    first_player: int
    second_player: int
    classes: int


@overload
def census(
    crossings: int,
    *,
    family: str = "prime",
    shard: tuple[int, int] | str = (1, 1),
    summary: Literal[False] = False,
    **limits: Unpack[Limits],
) -> Iterator[CensusRow]: ...
@overload
def census(
    crossings: int,
    *,
    family: str = "prime",
    shard: tuple[int, int] | str = (1, 1),
    summary: Literal[True],
    **limits: Unpack[Limits],
) -> CensusSummary: ...
@overload
def census(
    crossings: int,
    *,
    family: str = "prime",
    shard: tuple[int, int] | str = (1, 1),
    output: FilePath,
    resume: bool = False,
    **limits: Unpack[Limits],
) -> CensusSummary: ...
def census(
    crossings: int,
    *,
    family: str = "prime",
    shard: tuple[int, int] | str = (1, 1),
    summary: bool = False,
    output: FilePath | None = None,
    resume: bool = False,
    **limits: Unpack[Limits],
) -> Iterator[CensusRow] | CensusSummary:
    """Solves every diagram of a `family`: "prime", "core", "rational" or "pseudo". `shard=(2, 8)` does part 2 of 8.

    The rows are solved a batch at a time as they are asked for, and `timeout` counts only the solving.

    >>> [row.name for row in kg.census(crossings=5)]
    ['5_2', '5_1']

    `summary` gives the totals in place of the rows. So does `output`, a file that gets the rows as lines of JSON, with a
    checkpoint beside it from which `resume` goes on.

    >>> kg.census(8, summary=True).shadows
    27
    """
    work, size = Work(limits), _arguments.count(crossings, "crossings", most=MAX_32_BITS)
    which = (_arguments.text(family, "family"), size, *_shard(shard))
    if output is not None:
        return work.answer(CensusSummary, _native.census_write(which, _arguments.path(output, "output"), bool(resume)))
    if resume:
        raise InputError("`resume` needs the `output` of the run to go on with")
    if summary:
        return work.answer(CensusSummary, _native.census_summary(which))
    job = _native.census_rows(which)
    # The first batch is solved now, so that a bad argument fails on this line.
    return _rows(work, job, *work.run(job))


def _rows(work: Work, job: _native.Job, rows: list[dict[str, object]], has_more: bool) -> Iterator[CensusRow]:
    yield from map(CensusRow._from_json, rows)
    while has_more:
        rows, has_more = work.run(job)
        yield from map(CensusRow._from_json, rows)


def _shard(shard: tuple[int, int] | str) -> tuple[int, int]:
    try:
        index, total = map(int, shard.split("/")) if isinstance(shard, str) else shard
    except (TypeError, ValueError):
        raise InputError("`shard` must be two numbers, such as (2, 8)") from None
    if max(_arguments.count(index, "shard"), _arguments.count(total, "shard")) > MAX_32_BITS:
        raise InputError(f"a census may have at most {MAX_32_BITS} shards")
    return index, total


def census_merge(files: Iterable[FilePath], output: FilePath, **limits: Unpack[Limits]) -> CensusSummary:
    """Joins finished shards, in any order, into the file that one run would write, and gives the totals.

    >>> for index in (1, 2):
    ...     _ = kg.census(8, shard=(index, 2), output=f"shard-{index}.jsonl")
    >>> kg.census_merge(["shard-1.jsonl", "shard-2.jsonl"], output="prime-8.jsonl").shadows
    27
    """
    if isinstance(files, (str, bytes)) or not isinstance(files, Iterable):
        raise WrongTypeError.of(files, "a list of files")
    if not (paths := [_arguments.path(file, "files") for file in files]):
        raise InputError("there are no files to merge")
    return Work(limits).answer(CensusSummary, _native.census_merge(paths, _arguments.path(output, "output")))
