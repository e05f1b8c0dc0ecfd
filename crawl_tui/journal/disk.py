"""A file's bytes, read a piece at a time and written so that they stay."""

import errno
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from crawl_tui.journal.layout import SaveError

CHUNK = 1 << 18
# Enough that reading entries in order seldom calls on the system.
BUFFER = 1 << 15
_FIRST_LOOK = 1 << 12
# Longer than anything that is searched for, so that no match falls between two pieces.
_OVERLAP = 100


class Stamp(NamedTuple):
    """What the system says of a file. On Windows `changed` is when it was made."""

    file: int
    size: int
    written: int
    changed: int


def stamp_of(path: Path) -> Stamp:
    status = path.stat()
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class Found(NamedTuple):
    number: int
    start: int
    end: int


class Contents:
    """Plain reads: a memory map kills its process if another program cuts the file short."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, start: int, end: int) -> bytes:
        self._file.seek(start)
        return self._file.read(max(0, end - start))

    def lines(self, start: int, end: int) -> Iterator[bytes]:
        """In pieces of whole lines."""
        while chunk := self.read(start, min(end, start + CHUNK)):
            chunk += self._file.readline(end - start - len(chunk))
            start += len(chunk)
            yield chunk

    def first(self, pattern: re.Pattern[bytes], start: int, end: int) -> Found | None:
        """The pattern is short, and its one group is a number."""
        step = _FIRST_LOOK
        while start < end:
            found = pattern.search(self.read(start, min(end, start + step + _OVERLAP)))
            if found and found.start() < step:
                return Found(int(found[1]), start + found.start(), start + found.end())
            start, step = start + step, min(4 * step, CHUNK)
        return None

    def last(self, pattern: re.Pattern[bytes], end: int) -> Found | None:
        stop, step = end, _FIRST_LOOK
        while stop > 0:
            start = max(0, stop - step)
            if matches := list(pattern.finditer(self.read(start, min(end, stop + _OVERLAP)))):
                found = matches[-1]
                return Found(int(found[1]), start + found.start(), start + found.end())
            stop, step = start, min(4 * step, CHUNK)
        return None


def sync(descriptor: int) -> None:
    """macOS's fsync stops at the drive's cache."""
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            # Some file systems, such as a network's, can't do it.
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
        else:
            return
    os.fsync(descriptor)


def write_new(path: Path, pieces: Iterable[bytes]) -> None:
    """Make a file that does not exist yet: all of it, or none."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("xb")
        try:
            with file:
                file.writelines(pieces)
                file.flush()
                sync(file.fileno())
        except BaseException:
            path.unlink(missing_ok=True)
            raise
    except OSError as error:
        raise SaveError(f"Can't write {path}: {error.strerror}.") from None
    # The file's name is in the folder, which Windows can't open and doesn't need synced.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)
