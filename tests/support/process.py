"""The real command in a pseudo-terminal. POSIX only."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

MODERATI = [sys.executable, "-m", "companion"]


class Terminal:
    def __init__(self, command, size=(80, 24)):
        self._pty, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": str(size[0]), "LINES": str(size[1])}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(theirs)
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self._pty is not None:
            os.close(self._pty)
            self._pty = None

    def send(self, keys):
        os.write(self._pty, keys.encode())

    def read(self, seconds):
        """Whether anything came within that time."""
        if not select.select([self._pty], [], [], seconds)[0]:
            return False
        try:
            chunk = os.read(self._pty, 1 << 16)
        except OSError:
            return False
        self.output += chunk
        return bool(chunk)

    def wait_for(self, words):
        """Returns the seconds since the process started."""
        while words.encode() not in self.output:
            assert self.read(60), f"never showed {words!r}: {self.output[-2000:]!r}"
        return time.perf_counter() - self.started

    def settle(self, quiet=0.3):
        while self.read(quiet):
            pass

    def time_key(self, key):
        """Seconds from the key to the last byte of what it paints."""
        self.output = b""
        start = last = time.perf_counter()
        self.send(key)
        while self.read(0.06 if self.output else 5):
            last = time.perf_counter()
        assert self.output, f"{key!r} painted nothing"
        return last - start

    def memory(self):
        """Resident MiB. A child's `ru_maxrss` would start from its parent's."""
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) / 1024
