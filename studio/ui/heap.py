"""Making glibc give freed images and video frames back to the system. Elsewhere it does nothing."""

import ctypes
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
"""The options' numbers in `mallopt`."""
_LARGE_BLOCK = 256 << 10


def map_large_blocks() -> None:
    """glibc would move them into its heap, where they leave holes for good."""
    _call("mallopt", _MMAP_THRESHOLD, _LARGE_BLOCK)


def share_heap_among_threads() -> None:
    """Each of a decoder's threads would leave a heap of its own behind."""
    _call("mallopt", _ARENA_MAX, 2)


def trim_heap() -> None:
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
