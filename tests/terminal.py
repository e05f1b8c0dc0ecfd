"""A program in a real pseudo-terminal: keys in, the screen and the time of each paint out."""

import fcntl
import os
import pty
import queue
import select
import struct
import subprocess
import sys
import termios
import threading
import time
from contextlib import suppress

import psutil
import pyte

APP = [sys.executable, "-m", "crawl_tui"]


class Terminal:
    def __init__(self, argv, size=(80, 24), env=None, cwd=None):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._connected = True
        self._stream = pyte.ByteStream(self.screen)
        self._chunks = queue.SimpleQueue()
        self._fd, child = pty.openpty()
        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        ours = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")}
        ours |= {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        self.mark = time.perf_counter()
        self.process = subprocess.Popen(
            argv,
            stdin=child,
            stdout=child,
            stderr=child,
            env=ours | (env or {}),
            cwd=cwd,
            start_new_session=True,
        )
        os.close(child)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with suppress(OSError):
            while self._connected:
                if select.select([self._fd], [], [], 0.2)[0]:
                    data = os.read(self._fd, 1 << 16)
                    if not data:
                        return
                    self._chunks.put((time.perf_counter(), data))

    def hang_up(self):
        if self._connected:
            self._connected = False
            self._reader.join(5)
            os.close(self._fd)

    @property
    def text(self):
        rows, columns = self.screen.buffer, range(self.screen.columns)
        return "\n".join(
            "".join(rows[y][x].data for x in columns) for y in range(self.screen.lines)
        )

    def wait_for(self, wanted, patience=60, pause=0.03):
        """Seconds from the launch or the last keys to the output that showed `wanted`.

        Output is stamped as it arrives and emulated only after a pause, so the emulator's own
        slowness is in no figure.
        """
        shown = wanted if callable(wanted) else lambda text: wanted in text
        deadline = time.perf_counter() + patience
        while time.perf_counter() < deadline:
            time.sleep(pause)
            ended = not self._reader.is_alive()
            while not self._chunks.empty():
                stamp, data = self._chunks.get()
                self.output += data
                self._stream.feed(data)
                if shown(self.text):
                    return stamp - self.mark
            if ended:
                break
        raise AssertionError(f"never saw {wanted!r}:\n{self.text}")

    def send(self, keys):
        self.mark = time.perf_counter()
        os.write(self._fd, keys.encode())

    def press(self, keys, wanted, pause=0.03):
        self.send(keys)
        return self.wait_for(wanted, pause=pause)

    def finished(self):
        """The exit status, once all of the output has been read."""
        status = self.process.wait(30)
        self._reader.join(5)
        while not self._chunks.empty():
            self.output += (data := self._chunks.get()[1])
            self._stream.feed(data)
        return status

    def megabytes(self):
        return psutil.Process(self.process.pid).memory_info().rss / 2**20

    def cpu_percent(self, seconds):
        process = psutil.Process(self.process.pid)
        before = sum(process.cpu_times()[:2])
        time.sleep(seconds)
        return 100 * (sum(process.cpu_times()[:2]) - before) / seconds

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.finished()
        self.hang_up()
