"""Settings of the process that make the studio quicker and smaller, and change nothing else."""

import builtins
import os

from studio.ui.heap import map_large_blocks


def tune() -> None:
    """After PySide is imported, and before the application is made."""
    # PySide would read and keep each imported module's source, for the unused `__feature__`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
    # Qt would share each large fill among threads, and waking them takes longer than the fill.
    os.environ["QT_NO_GUI_THREADPOOL"] = "1"
    map_large_blocks()
