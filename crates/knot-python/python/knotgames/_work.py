"""The one path from a job to its answer: limits, progress, warnings and errors."""

from __future__ import annotations

import json
import sys
import warnings
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, TypeVar

from . import _arguments, _native
from ._answer import Answer
from ._errors import AmbiguityWarning, Error, InputError, LimitError, WrongTypeError
from ._keywords import Limits
from ._progress import Meter

A = TypeVar("A", bound=Answer)

_MAX_THREADS = 1024

_decode = json.JSONDecoder().raw_decode
_decode_long_integers = json.JSONDecoder(parse_int=_arguments.integer).raw_decode


class Work:
    """One call of a public function, which may take several jobs. They share its timeout."""

    threads: int | None = None
    memory: int | None = None
    timeout: float | None = None
    effort = 1.0
    _seconds_spent = 0.0

    def __init__(self, keywords: Mapping[str, Any] | None = None, known: Any = Limits) -> None:
        """Reads the limits among `keywords`, all of which must be keys of the `TypedDict` `known`."""
        progress = None
        if keywords:
            if unknown := keywords.keys() - known.__optional_keys__:
                raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
            self._read_limits(keywords)
            progress = keywords.get("progress")
        self.meter = Meter(bool(progress))
        self.report: Callable[[str, int, int | None], object] = (
            progress if callable(progress) else self.meter if progress is None or progress else _ignore
        )

    def _read_limits(self, keywords: Mapping[str, Any]) -> None:
        if (threads := keywords.get("threads")) is not None:
            self.threads = _arguments.count(threads, "threads", least=1)
            if self.threads > _MAX_THREADS:
                raise InputError(f"`threads` may be at most {_MAX_THREADS}")
        if (memory := keywords.get("memory")) is not None:
            self.memory = _bytes(memory)
        if (timeout := keywords.get("timeout")) is not None:
            self.timeout = _seconds(timeout)
        if (effort := keywords.get("effort")) is not None:
            self.effort = _above_zero(effort, "effort")

    def answer(self, kind: type[A], job: _native.Job) -> A:
        """The job's answer as an object."""
        return kind._from_json(self.run(job))

    def run(self, job: _native.Job) -> Any:
        """The job's answer as plain data."""
        seconds_left = None if self.timeout is None else max(self.timeout - self._seconds_spent, 0)
        start = monotonic()
        [reply] = self._replies([job], seconds_left)
        self._seconds_spent += monotonic() - start
        result = self._unpack(*reply)
        if isinstance(result, Error):
            raise result
        return result

    def answer_each(self, kind: type[A], jobs: list[_native.Job]) -> list[A | Error]:
        """Each job's answer, or its error. They run side by side, and each has the whole timeout."""
        results = (self._unpack(*reply) for reply in self._replies(jobs, self.timeout))
        return [result if isinstance(result, Error) else kind._from_json(result) for result in results]

    def _replies(self, jobs: list[_native.Job], timeout: float | None) -> list[_native._Reply]:
        task = _native.Task(jobs, (self.threads, self.memory, timeout, self.effort))
        try:
            with self.meter:
                while True:
                    replies = task.wait()
                    if progress := task.progress():
                        self.report(*progress)
                    if replies is not None:
                        return replies
        except BaseException:
            task.cancel()
            # The work may have a checkpoint to save. A second Ctrl-C doesn't wait for that.
            while task.wait() is None:
                pass
            raise

    def spend(self, seconds: float) -> None:
        """Counts time that was spent in Python, and fails if the timeout has passed."""
        self._seconds_spent += seconds
        if self.timeout is not None and self._seconds_spent > self.timeout:
            raise LimitError(self._out_of_time(), "time_limit", remedy("timeout"))

    def _out_of_time(self) -> str:
        return f"no answer within the time limit of {self.timeout:g} s"

    def _unpack(self, answer: str | None, failure: _native._Failure | None, remarks: list[str]) -> Any:
        if failure is not None:
            return self._error(failure, remarks)
        for remark in remarks:
            warnings.warn(remark, AmbiguityWarning, stacklevel=_frames_inside_the_package())
        assert answer is not None
        try:
            return _decode(answer)[0]
        except ValueError:
            return _decode_long_integers(answer)[0]

    def _error(self, failure: _native._Failure, remarks: list[str]) -> Error:
        kind, message, limit = failure["kind"], failure["message"], failure["limit"]
        if limit == "timeout" and self._seconds_spent and message.startswith("no answer within"):
            # A later job knows only the time that was left for it.
            message = self._out_of_time()
        advice = "; ".join(filter(None, [failure["help"], *remarks, limit and remedy(limit)]))
        error = Error if kind == "failed" else LimitError if kind.endswith("_limit") else InputError
        return error(message, kind, advice or None, failure["text"], failure["span"])


def remedy(keyword: str) -> str:
    """How to lift a limit."""
    return f"raise the limit with {keyword}=…"


def _ignore(*_: object) -> None:
    pass


def _frames_inside_the_package() -> int:
    """The `stacklevel` at which the caller's warning points at the user's own line."""
    frame, level = sys._getframe(1), 1
    while frame.f_back is not None and frame.f_globals.get("__name__", "").startswith("knotgames."):
        frame, level = frame.f_back, level + 1
    return level


def _above_zero(value: Any, name: str) -> float:
    try:
        if not value > 0:
            raise InputError(f"`{name}` must be above zero")
        return float(min(value, sys.float_info.max))
    except TypeError:
        raise WrongTypeError.of(value, f"a number for `{name}`") from None


def _bytes(memory: object) -> int:
    if not isinstance(memory, str):
        return _arguments.count(int(min(_above_zero(memory, "memory"), sys.maxsize)), "memory", least=1)
    if (amount := _native.memory_limit(_arguments.text(memory, "memory"))) is None:
        raise InputError(f"{memory!r} is not an amount of memory, such as '4GiB' or '500MB'")
    return amount


def _seconds(timeout: Any) -> float:
    if not isinstance(timeout, str):
        return _above_zero(timeout.total_seconds() if hasattr(timeout, "total_seconds") else timeout, "timeout")
    if (seconds := _native.seconds(_arguments.text(timeout, "timeout"))) is None:
        raise InputError(f"{timeout!r} is not a time, such as '500ms', '30s' or '5m'")
    return _above_zero(seconds, "timeout")
