"""Standard output and standard error, which may be a full disk or a pipe that nobody reads."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from crawl_tui.errors import CrawlError
from crawl_tui.words import printable


class ReaderGone(Exception):
    """Whoever was reading has stopped, as `head` does. It needs no message."""


def prepare() -> None:
    """Pipes and files get UTF-8, where Windows would give them its own code page."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def say(lines: Iterable[str]) -> None:
    for line in lines:
        try:
            print(printable(line))
        except OSError as error:
            raise _failure(error) from None


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        raise _failure(error) from None


def warn(words: str) -> None:
    try:
        print(printable(words), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _failure(error: OSError) -> Exception:
    _abandon(sys.stdout)
    # Windows reports a closed pipe as an invalid argument.
    if isinstance(error, ConnectionError) or error.errno == errno.EINVAL:
        return ReaderGone()
    return CrawlError(f"Can't write the output: {error.strerror}.")


def _abandon(stream: TextIO) -> None:
    """Python must not try to flush to it again as it exits."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
