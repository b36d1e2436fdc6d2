"""Settings of the process that make the studio quicker and smaller, and change nothing else."""

import builtins
import ctypes
import os
import sys

_MMAP_THRESHOLD = -3
"""The option's number in glibc's `mallopt`."""
_LARGE_BLOCK = 256 << 10


def tune() -> None:
    """After PySide is imported, and before the application is made."""
    # PySide would read and keep each imported module's source, for the unused `__feature__`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # Qt would share each large fill among threads, and waking them takes longer than the fill.
    os.environ["QT_NO_GUI_THREADPOOL"] = "1"
    # glibc would move the display's images into its heap, where they leave holes for good.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_THRESHOLD, _LARGE_BLOCK)
