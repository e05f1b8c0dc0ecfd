"""Writing a save: one writer at a time, whole entries only, on disk before anyone is told."""

import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

import tomli_w

from crawl_tui.journal.difference import Plain
from crawl_tui.journal.layout import FORMAT, LARGEST, SaveError, encoded
from crawl_tui.journal.reader import Journal

_TITLE = "# A crawl-tui game. Entries are only ever added at the end.\n"


class InUseError(SaveError):
    pass


class Lock:
    """Held by the operating system, so it ends with its process, however that ends."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock, Timeout

        real = path.resolve()
        self._lock = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InUseError(f"{path.stem} is open in another window.") from None
        except OSError as error:
            raise SaveError(f"Can't write in {path.parent}: {error.strerror}.") from None

    def release(self) -> None:
        self._lock.release()

    def forget(self) -> None:
        """Remove the lock's file, once the save beside it has gone."""
        with suppress(OSError):
            Path(self._lock.lock_file).unlink()


def write_new(path: Path, pieces: Iterable[bytes]) -> None:
    """Make a file that does not exist yet: all of it, or none."""
    made = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            made = True
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        if made:
            path.unlink(missing_ok=True)
        raise SaveError(f"Can't write {path}: {error.strerror}.") from None
    # The file's name is in the folder, which Windows can't open and doesn't need synced.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def create(path: Path, header: Plain, first: Plain) -> None:
    head = _TITLE + tomli_w.dumps({"format": FORMAT, **header})
    write_new(path, [head.encode(), encoded(0, {"checkpoint": FORMAT, **first})])


class Writer(Journal):
    def __init__(self, path: Path) -> None:
        # Read before locking too, so that no lock file is left beside what isn't a save.
        super().__init__(path)
        self._lock = Lock(path)
        try:
            self.refresh()
            self._sum, self.matched = self.verify()
        except SaveError:
            self.close()
            raise

    def close(self) -> None:
        self._lock.release()

    def set_aside_torn_write(self) -> Path | None:
        """Move any bytes after the last whole entry to a side file, and return that file."""
        torn = b"".join(self.chunks(self.end, LARGEST))
        if not torn:
            return None
        side = None
        if torn.strip():
            names = (self.path.with_name(f"{self.path.name}.torn-{n}") for n in count(1))
            side = next(name for name in names if not name.exists())
            write_new(side, [torn])
        try:
            os.truncate(self.path, self.end)
        except OSError as error:
            raise SaveError(f"Can't write {self.path}: {error.strerror}.") from None
        return side

    def append(self, entries: list[Plain]) -> None:
        """All the entries, numbered on from `last`, or none. One with `state` is a checkpoint."""
        checksum = self._sum
        pieces, written = [], []
        for number, entry in enumerate(entries, self.last + 1):
            if "state" in entry:
                entry = {"checkpoint": FORMAT, "checksum": checksum, **entry}
            written.append(entry)
            pieces.append(encoded(number, entry))
            checksum = zlib.crc32(pieces[-1], checksum)
        self._write(b"".join(pieces))
        self._sum = checksum
        for entry, piece in zip(written, pieces, strict=True):
            self.last += 1
            self.end += len(piece)
            self._ends[self.last] = self.end
            self._remember(self.last, entry)

    def _write(self, data: bytes) -> None:
        if self.end + len(data) > LARGEST:
            raise SaveError("This save is at its limit of 1 GB, so that was not done.")
        try:
            with self.path.open("r+b", buffering=0) as file:
                if file.seek(0, 2) != self.end:
                    raise SaveError(f"Another program changed {self.path}: open the game again.")
                try:
                    while data:
                        data = data[file.write(data) :]
                    os.fsync(file.fileno())
                except OSError:
                    file.truncate(self.end)
                    raise
        except OSError as error:
            raise SaveError(
                f"Can't save to {self.path} ({error.strerror}), so that was not done."
            ) from None
