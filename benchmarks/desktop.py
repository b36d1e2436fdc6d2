"""A virtual X desktop, driven and watched from outside.

Keys go in through the X server's test extension, and pixels are read from its frame buffer.
"""

import ctypes
import mmap
import os
import shutil
import struct
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from process import ROOT

CONTROL, ENTER, Z = 37, 36, 52
"""X11's key codes."""
_WIDTH, _HEIGHT, _PROJECTOR_LEFT = 3286, 1080, 1366
_MONITORS = (
    ("host", "1366/361x768/203+0+0", "screen"),
    ("audience", "1920/508x1080/286+1366+0", "none"),
)


class Desktop(ExitStack):
    """A laptop's screen and a 1080p projector under Xvfb and Openbox."""

    @staticmethod
    def available() -> bool:
        """If it is not, that is said."""
        if sys.platform == "linux" and all(map(shutil.which, ("Xvfb", "openbox", "xrandr"))):
            return True
        print("A part is left out: it needs Linux with Xvfb, openbox and xrandr", file=sys.stderr)
        return False

    def boot(self, folder: Path) -> None:
        self._environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "LANGUAGE": "ru"}
        self._environment["PYTHONPATH"] = str(ROOT)
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        screen = ("-screen", "0", f"{_WIDTH}x{_HEIGHT}x24", "-noreset", "-nolisten", "tcp")
        number = int(self.start("Xvfb", "-displayfd", "1", "-fbdir", folder, *screen).readline())
        self._environment["DISPLAY"] = f":{number}"
        for monitor in _MONITORS:
            self.start("xrandr", "--setmonitor", *monitor).read()
        self.start("openbox", "--startup", "echo").readline()
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._buffer = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # An XWD file: a header, then a colour table, then the pixels.
        header = struct.unpack_from(">25I", self._buffer)
        self._first_pixel, self._row_bytes = header[0] + 12 * header[19], header[12]
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._server = ctypes.c_void_p(self._x11.XOpenDisplay(f":{number}".encode()))
        self.callback(self._x11.XCloseDisplay, self._server)

    def start(self, *command: str | Path, within: ExitStack | None = None) -> IO[bytes]:
        """Run a program until the desktop, or `within`, is closed. Returns its output."""
        stack = self if within is None else within
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        stack.enter_context(process)
        stack.callback(process.terminate)
        assert process.stdout
        return process.stdout

    def key(self, code: int, *, down: bool) -> None:
        self._xtest.XTestFakeKeyEvent(self._server, code, down, 0)
        self._x11.XFlush(self._server)

    def strike(self, *codes: int) -> None:
        """Press these keys together, and let them go."""
        for code in codes:
            self.key(code, down=True)
        for code in reversed(codes):
            self.key(code, down=False)

    def projector_row(self, row: int) -> bytes:
        start = self._first_pixel + row * self._row_bytes
        return self._buffer[start + 4 * _PROJECTOR_LEFT : start + 4 * _WIDTH]
