"""Writing a save: one writer at a time, whole entries only, on disk before anyone is told."""

import os
import re
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

import tomli_w

from crawl_tui.journal.difference import Plain
from crawl_tui.journal.disk import Contents, Stamp, stamp_of, sync, write_new
from crawl_tui.journal.layout import FORMAT, LARGEST, SaveError, encoded
from crawl_tui.journal.reader import SEAM, Journal
from crawl_tui.journal.spare import Spare

_TITLE = "# A crawl-tui game. Entries are only ever added at the end.\n"
_ALWAYS_READ = 500_000
# Only such comments as TOML allows: no control character, and nothing that is not UTF-8.
_COMMENTS = re.compile(r"(?:(?:[ \t]|\r?\n)*#[^\0-\x08\n-\x1f\x7f\udc80-\udcff]*(?:\r?\n|\Z))*")


class InUseError(SaveError):
    pass


class ChangedError(SaveError):
    """Another program changed the open save. `kept` is the game as it was last shown."""

    def __init__(self, path: Path, kept: Path | None) -> None:
        self.kept, self.gone = kept, not os.path.exists(path)  # noqa: PTH110 - never raises
        theirs = (
            f"Another program removed {path}, so play has stopped."
            if self.gone
            else f"Another program changed {path}, so play has stopped. That file is left as it is."
        )
        ours = (
            f"The game as it was last shown here is kept in {kept}"
            if kept
            else "The game as it was last shown here could not be kept: is the disk full?"
        )
        super().__init__(f"{theirs}\n{ours}")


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


def create(path: Path, header: Plain, first: Plain) -> None:
    head = _TITLE + tomli_w.dumps({"format": FORMAT, **header})
    write_new(path, [head.encode(), encoded(0, {"checkpoint": FORMAT, **first})])


class Writer(Journal):
    """It writes only to the very bytes that it knows, and reads from its spare copy of them."""

    def __init__(self, path: Path) -> None:
        # Why play has stopped, until the file is as it was; and who is to be told.
        self.changed: ChangedError | None = None
        self.on_change: Callable[[], object] = lambda: None
        self._spare: Spare | None = None
        self._kept: Path | None = None
        # Read before locking too, so that no lock file is left beside what isn't a save.
        super().__init__(path)
        self._lock = Lock(path)
        try:
            self._look()
            self._sum, self.matched = self.verify()
            # What follows the last whole entry: an editor's comments, or a write that was cut off.
            self._tail = b"".join(self.chunks(self.end, self._stamp.size))
            self._spare = Spare(path, self.end, self._sum)
        except BaseException:
            self.close()
            raise
        self._glimpsed: Stamp | None = self._stamp

    def close(self) -> None:
        """The last chance to keep what was shown. `changed` then says whether that was needed."""
        self.on_change = lambda: None
        if self._spare:
            with suppress(SaveError):
                self.check()
            self._spare.close()
            self._spare = None
        self._lock.release()

    def refresh(self) -> bool:
        """Nobody else's entries are ever taken in."""
        return False

    def check(self) -> None:
        """If the file is not as it was left, keep the game in another and raise ChangedError."""
        with self._reported():
            intact = self._is_intact()
        if intact:
            self.changed = self._kept = None
            return
        if not (self._kept and self._kept.exists()):
            self._kept = self._keep()
        self.changed = ChangedError(self.path, self._kept)
        self.on_change()
        raise self.changed

    def glance(self) -> None:
        """A `check` for idle moments, which lets whoever is copying the file finish first."""
        try:
            stamp = stamp_of(self.path)
        except OSError:
            stamp = None
        before, self._glimpsed = self._glimpsed, stamp
        if self._spare and stamp == before and stamp != self._stamp and not self.changed:
            with suppress(SaveError):
                self.check()

    def set_aside_torn_write(self) -> Path | None:
        """Move any bytes after the last whole entry to a side file, and return that file.

        Comments stay, and a last line is given back its newline.
        """
        found = _COMMENTS.match(self._tail.decode(errors="surrogateescape"))
        comments = found[0].encode() if found else b""
        torn = self._tail[len(comments) :]
        newline = b"" if (comments or self._seam).endswith(b"\n") else b"\n"
        if not torn and not newline:
            return None
        self.check()
        side = None
        if torn.strip():
            names = (self.path.with_name(f"{self.path.name}.torn-{n}") for n in count(1))
            side = next(name for name in names if not name.exists())
            write_new(side, [torn])
        try:
            os.truncate(self.path, self.end + len(comments))
        except OSError as error:
            raise SaveError(f"Can't write {self.path}: {error.strerror}.") from None
        self._tail = comments
        self._restamp()
        if newline:
            self._write(newline)
            if comments:
                self._tail += newline
            else:
                self._extend(self.last, newline)
        return side

    def append(self, entries: list[Plain]) -> None:
        """All the entries, numbered on from `last`, or none. One with `state` is a checkpoint."""
        self.set_aside_torn_write()
        checksum, lead = self._sum, self._tail
        pieces, written = [], []
        for number, entry in enumerate(entries, self.last + 1):
            if "state" in entry:
                entry = {"checkpoint": FORMAT, "checksum": checksum, **entry}
            written.append(entry)
            pieces.append(lead + encoded(number, entry))
            checksum, lead = zlib.crc32(pieces[-1], checksum), b""
        self._write(b"".join(pieces)[len(self._tail) :])
        self._tail = lead
        for entry, piece in zip(written, pieces, strict=True):
            self._extend(self.last + 1, piece)
            self._remember(self.last, entry)

    def _extend(self, number: int, piece: bytes) -> None:
        """Count in bytes that are on disk, and that end an entry."""
        self.last, self.end = number, self.end + len(piece)
        self._ends[number] = self.end
        self._sum = zlib.crc32(piece, self._sum)
        self._seam = (self._seam + piece)[-SEAM:]
        if self._spare:
            self._spare.add(piece)

    def _write(self, data: bytes) -> None:
        size = self.end + len(self._tail)
        if size + len(data) > LARGEST:
            raise SaveError("This save is at its limit of 1 GB, so that was not done.")
        self.check()
        try:
            with self.path.open("r+b", buffering=0) as file:
                if file.seek(0, 2) != size:
                    raise SaveError(f"Another program is writing {self.path}: that was not done.")
                try:
                    while data:
                        data = data[file.write(data) :]
                    sync(file.fileno())
                except OSError:
                    file.truncate(size)
                    raise
        except OSError as error:
            raise SaveError(
                f"Can't save to {self.path} ({error.strerror}), so that was not done."
            ) from None
        self._restamp()

    def _restamp(self) -> None:
        """Once the file is closed, since Windows may set its time only then."""
        with suppress(OSError):
            self._stamp = stamp_of(self.path)

    def _is_intact(self) -> bool:
        """A large file is read only if it was touched. Clocks are coarse, so its end always is."""
        try:
            stamp = stamp_of(self.path)
            if stamp.size != self.end + len(self._tail):
                return False
            with self.path.open("rb") as file:
                data = Contents(file)
                if not self._ends_alike(data) or data.read(self.end, stamp.size) != self._tail:
                    return False
                doubtful = stamp != self._stamp or stamp.size <= _ALWAYS_READ
                if doubtful and _checksum_of(data, self.end) != self._sum:
                    return False
        except (FileNotFoundError, NotADirectoryError):
            return False
        self._stamp = stamp
        return True

    def _keep(self) -> Path | None:
        """Beside the save, where it is listed as a game; failing that, wherever there is room."""
        if not self._spare:
            return None
        self._spare.wait()
        data = self._spare.contents()
        if not data:
            return None
        with suppress(SaveError, OSError):
            return self._keep_in(self.path.absolute().parent, data)
        with suppress(SaveError, OSError):
            return self._keep_in(Path(tempfile.gettempdir()), data)
        return None

    def _keep_in(self, folder: Path, data: Contents) -> Path:
        marks = chain(["kept"], (f"kept {n}" for n in count(2)))
        names = (folder / f"{self.path.stem} ({mark}).toml" for mark in marks)
        kept = next(name for name in names if not os.path.lexists(name))
        write_new(kept, chain(data.lines(0, self.end), [self._tail]))
        return kept

    @contextmanager
    def _opened(self) -> Iterator[Contents]:
        if self._spare and (data := self._spare.contents()):
            with self._reported():
                yield data
        else:
            with super()._opened() as data:
                yield data


def _checksum_of(data: Contents, end: int) -> int:
    checksum = 0
    for chunk in data.lines(0, end):
        checksum = zlib.crc32(chunk, checksum)
    return checksum
