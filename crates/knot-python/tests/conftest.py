import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

# Only so that a fault fails a test in place of hanging it.
PATIENCE = 300


@pytest.fixture(autouse=True)
def in_a_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def installed():
    """The command that the wheel installs."""
    return str(Path(sysconfig.get_path("scripts"), "knotctl"))


@pytest.fixture(scope="session")
def native(installed):
    """The program that cargo built, if $KNOTCTL names it."""
    return os.environ.get("KNOTCTL", installed)


@pytest.fixture(scope="session")
def knotctl(native):
    """Runs the command, and gives its lines of JSON."""

    def run(*arguments):
        done = subprocess.run([native, *arguments, "--json"], capture_output=True, check=True, timeout=PATIENCE)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def python():
    """Runs a program in a new interpreter, which must succeed, and gives what it prints."""

    def run(program):
        command = [sys.executable, "-c", program]
        done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=PATIENCE)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    return run
