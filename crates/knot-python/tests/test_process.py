"""Threads, forks, signals, progress and imports."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import knotgames as kg
import pytest
from knotgames import _progress

posix = pytest.mark.skipif(os.name != "posix", reason="it forks or sends signals")


def test_importing_the_package_imports_nothing_else(python):
    program = "import sys; before = set(sys.modules); import knotgames; print(set(sys.modules) - before)"
    assert python(program) == "{'knotgames'}"


def test_no_other_program_is_needed(python):
    program = """
import sys
sys.modules.update(dict.fromkeys(["snappy", "spherogram", "regina", "sage", "numpy", "IPython", "typing_extensions"]))
from knotgames import *
print(solve([[1, 5, 2, 4], [3, 1, 4, 6], [5, 3, 6, 2]]).knotter_first, partizan.Game("*").outcome)"""
    assert python(program) == "knotter N"


def test_calls_from_many_threads_agree():
    def ask(name):
        return (
            kg.solve(name, method="search", threads=len(name) % 3 + 1),
            kg.resolutions(name),
            kg.solve_many([name] * 2),
        )

    names = kg.knot_names(9)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(ask, names)) == list(map(ask, names))


@posix
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_child_can_solve_after_its_parent_has(python, method):
    program = f"""
import functools, multiprocessing, knotgames as kg
solve, positions = functools.partial(kg.solve, method="search"), [kg.Position(name) for name in kg.knot_names(8)]
expected = list(map(solve, positions))
with multiprocessing.get_context({method!r}).Pool(2) as pool:
    print(pool.map(solve, positions) == expected, pool.apply(kg.solve_many, [positions]) == kg.solve_many(positions))"""
    assert python(program) == "True True"


@posix
def test_a_child_can_solve_while_its_parent_is_at_work(python):
    program = """
import os, threading, knotgames as kg
kg.solve("8_18", method="search", threads=1)
started = threading.Event()
work = {"summary": True, "threads": 1, "progress": lambda *_: started.set()}
threading.Thread(target=kg.census, args=[15], kwargs=work, daemon=True).start()
started.wait()
if os.fork() == 0:
    os._exit(kg.solve("8_18", method="search", threads=1).unknotter_first != "knotter")
print(os.wait()[1])"""
    assert python(program) == "0"


@pytest.mark.parametrize("report", ["started.set()", "started.set() or time.sleep(0.01)"])
def test_the_interpreter_can_exit_while_a_daemon_thread_is_at_work(python, report):
    program = f"""
import sys, threading, time, knotgames as kg
class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
sys.modules["slow"], started = SlowExit(), threading.Event()
work = dict(summary=True, progress=lambda *_: {report})
threading.Thread(target=kg.census, args=[15], kwargs=work, daemon=True).start()
print(started.wait())"""
    assert python(program) == "True"


def test_a_small_stack_and_deep_recursion_do_no_harm(python):
    program = """
import threading, knotgames as kg
game = kg.partizan.Game
def deep(levels):
    return deep(levels - 1) if levels else print(game("{" * 90 + "|}" * 90), kg.solve("12a_1", method="search").crossings)
deep(0)
threading.stack_size(1 << 18)
thread = threading.Thread(target=deep, args=[100])
thread.start()
thread.join()"""
    assert python(program).split() == ["89", "12"] * 2


@posix
@pytest.mark.parametrize(
    "call",
    [
        "kg.census(15, summary=True, progress=note)",
        "list(kg.census(15, progress=note))",
        "kg.solve_many(['3_1'] + ['P((3),(3),(3),(3),(3))'] * 200_000, method='sweep', progress=note)",
        "kg.impartial.Game.from_moves(0, lambda n: [n + 1], effort=100, progress=note)",
    ],
)
def test_ctrl_c_stops_long_work_during_which_other_threads_run(python, call):
    program = f"""
import os, signal, threading, knotgames as kg
signal.signal(signal.SIGINT, signal.default_int_handler)
started = threading.Event()
note = lambda *_: started.set()
threading.Thread(target=lambda: started.wait() and os.kill(os.getpid(), signal.SIGINT), daemon=True).start()
try:
    {call}
except KeyboardInterrupt:
    print(kg.solve("8_18").unknotter_first)"""
    assert python(program) == "knotter"


def test_an_exception_from_the_progress_function_stops_the_work_and_keeps_its_checkpoint():
    def stop(*_):
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        kg.census(15, output="rows", progress=stop)
    assert os.path.exists("rows.checkpoint")


def test_progress_is_drawn_only_where_it_is_wanted(monkeypatch, capsys):
    monkeypatch.setattr(_progress, "PATIENCE", 0)

    def drawn(**limits):
        kg.census(6, summary=True, **limits)
        return capsys.readouterr().err

    assert drawn() == ""
    _, line, _, blank, _ = drawn(progress=True).split("\r")
    assert line.startswith("census [") and blank == " " * len(line)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "census [" in drawn()
    assert drawn(progress=False) == ""
