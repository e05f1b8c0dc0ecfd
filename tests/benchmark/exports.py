"""Whole exports beside tomllib's parse of the save: python -m tests.benchmark.exports SAVE"""

import subprocess
import sys
import time

import psutil

from tests.terminal import APP

PARSE = "import sys, tomllib; tomllib.load(open(sys.argv[1], 'rb'))"
COMMANDS = {
    "Markdown export": ["export"],
    "Lonelog export": ["export", "--format", "lonelog"],
    "recap of the whole game": ["recap", "--all"],
}


def measured(*argv):
    """Seconds, and the most megabytes that it held."""
    began, most = time.perf_counter(), 0
    # Sampled, since the system's own peak starts from that of the parent process.
    with psutil.Popen(argv, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.01)
    assert not process.returncode
    return time.perf_counter() - began, most / 2**20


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
