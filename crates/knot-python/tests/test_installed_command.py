"""The `knotctl` that the wheel installs, beside the native program."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import knotgames as kg
import pytest

posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals or a shell")


def run(*command):
    done = subprocess.run(command, capture_output=True, check=False, input=b"7_4\n[(2)]\n")
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("status", "arguments"),
    [
        (0, ["solve", "8_18"]),
        (0, ["partizan", "value", "-1/2"]),
        (0, ["--help"]),
        (0, ["completions", "bash"]),
        (2, ["solve", "--file", "-", "--format", "csv"]),
        (2, ["solve", "[−3,é]"]),
        (2, ["solve", "\udcff"]),
        (2, ["solve", "--unknown"]),
        (2, []),
        (3, ["solve", "8_18", "--method", "sweep", "--max-precrossings", "2"]),
    ],
)
def test_it_prints_and_exits_as_the_native_program_does(status, arguments, installed, native):
    ours = run(installed, *arguments)
    assert ours == run(native, *arguments)
    assert ours[0] == status


def test_the_module_runs_it_too():
    assert run(sys.executable, "-m", "knotgames", "--version") == (0, f"knotctl {kg.__version__}\n".encode(), b"")


def test_a_closed_pipe_ends_it_quietly(installed):
    with subprocess.Popen([installed, "census", "--crossings", "11"], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@posix
def test_closed_streams_do_no_harm(installed):
    assert run("sh", "-c", '"$0" draw 3_1 -o a.svg <&- >&- 2>&-', installed) == (0, b"", b"")
    assert os.path.getsize("a.svg") == len(kg.draw("3_1").svg.encode())


@posix
@pytest.mark.parametrize("request_to_stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_it_with_no_traceback(request_to_stop, installed):
    with subprocess.Popen(
        [installed, "solve", "--file", "-", "--json"], stdin=PIPE, stdout=PIPE, stderr=PIPE
    ) as process:
        process.stdin.write(b"7_4\n")
        process.stdin.flush()
        assert b"knotter_first" in process.stdout.readline()
        process.send_signal(request_to_stop)
        assert (process.stderr.read().strip(), process.wait()) == (b"error: interrupted", 1)
