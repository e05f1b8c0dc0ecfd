"""Ending with the terminal, even where SIGHUP is ignored."""

import os
import select
import sys
import threading


def exit_with_the_terminal() -> None:
    """Textual would go on reading a dead terminal for ever. Every action is on disk already."""
    if sys.platform != "win32":
        threading.Thread(target=_wait, daemon=True).start()


def _wait() -> None:
    watch = select.poll()
    watch.register(sys.stdin.fileno(), select.POLLHUP)
    if any(what & (select.POLLHUP | select.POLLERR) for _, what in watch.poll()):
        os._exit(1)
