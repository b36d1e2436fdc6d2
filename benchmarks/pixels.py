"""From a key to the projector's pixels, timed from outside on a virtual X desktop."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from desktop import CONTROL, Desktop, Z
from process import HERE, Figures, python

ROUNDS, UNDOS = 3, 40
_PAUSE_SECONDS = 0.25
_WATCHED_ROWS = range(0, 1080, 12)


def pixel_figures(folder: Path) -> Figures:
    if not Desktop.available():
        return {}
    bare, ours = list[float](), list[float]()
    with Desktop() as desktop:
        desktop.boot(folder)
        for show in range(ROUNDS):
            bare += _undos(desktop, "start.py", "flashing")
            ours += _undos(desktop, "live.py", "played", folder / f"pixels-{show}", str(show))
    detail = (
        f"{median(ours):.1f} ms over {median(bare):.1f} ms; "
        f"p95 {quantiles(ours, n=20)[-1]:.1f} ms, {len(ours)} undos"
    )
    return {"key_to_pixels_ratio": (median(ours) / median(bare), detail)}


def _undos(desktop: Desktop, script: str, *arguments: str | Path) -> Iterator[float]:
    """Milliseconds from each Ctrl+Z until the projector changes, if it does."""
    with ExitStack() as running:
        ready = desktop.start(python(), HERE / script, *arguments, within=running).readline()
        assert ready, f"{script} did not start"
        desktop.key(CONTROL, down=True)
        for _ in range(UNDOS):
            time.sleep(_PAUSE_SECONDS)
            before, began = _projector(desktop), time.perf_counter()
            desktop.key(Z, down=True)
            while time.perf_counter() - began < _PAUSE_SECONDS:
                if _projector(desktop) != before:
                    yield 1000 * (time.perf_counter() - began)
                    break
                time.sleep(0.0002)  # Or this would take a core from what it measures.
            desktop.key(Z, down=False)
        desktop.key(CONTROL, down=False)


def _projector(desktop: Desktop) -> list[bytes]:
    return [desktop.projector_row(row) for row in _WATCHED_ROWS]
