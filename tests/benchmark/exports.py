"""Whole exports beside tomllib's parse of the save: python -m tests.benchmark.exports SAVE"""

import os
import subprocess
import sys
import time

from tests.terminal import APP

PARSE = "import sys, tomllib; tomllib.load(open(sys.argv[1], 'rb'))"
COMMANDS = {
    "Markdown export": ["export"],
    "Lonelog export": ["export", "--format", "lonelog"],
    "recap of the whole game": ["recap", "--all"],
}


def measured(*argv):
    """Seconds, and the most megabytes that it held."""
    began = time.perf_counter()
    with subprocess.Popen(argv, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert not status
    return time.perf_counter() - began, usage.ru_maxrss / 2 ** (
        20 if sys.platform == "darwin" else 10
    )


def rows(path):
    parse, _ = measured(sys.executable, "-c", PARSE, path)
    _, opened = measured(*APP, "show", path)
    made = {"tomllib's parse": f"{parse:.1f} s", "show, memory": f"{opened:.0f} MB"}
    for name, (verb, *options) in COMMANDS.items():
        seconds, megabytes = measured(*APP, verb, path, *options)
        made[f"{name}, against tomllib"] = f"{seconds / parse:.2f}× ({seconds:.1f} s)"
        made[f"{name}, memory"] = f"{megabytes:.0f} MB"
    return made


if __name__ == "__main__":
    for row in rows(sys.argv[1]).items():
        print(*row, sep=": ")
