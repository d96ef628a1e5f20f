"""The `knotctl` command, which is also `python -m knotgames`."""

import os
import signal
import sys

from . import _native


def main() -> int:
    """Runs the command as the native program would, and gives its exit status."""
    # The command handles Ctrl-C itself, and Python's handler would add a traceback after it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A standard stream that was closed must not be given to the first file that the command opens.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    return _native.command(["knotctl", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
