"""Trying the clips of a file or of a stored pack, with a line for each one that will not play."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from studio.cli.errors import CommandError
from studio.clips.imported import ClipTrial
from studio.clips.inspector import ClipInspector
from studio.packs.clips import ClipError, ClipFault
from studio.packs.items import Item
from studio.packs.reading.errors import ReadError
from studio.packs.reading.result import ReadResult
from studio.wording.clips import clip_refusal
from studio.wording.language import Translator
from studio.wording.reading import explain_reading, untried_clips


def refuse_bad_clips(tr: Translator, path: Path, reading: ReadResult, scratch: Path) -> list[str]:
    """Takes them off the reading's records. Raises `StorageError`."""

    def show_progress(done: int, count: int) -> None:
        if sys.stderr and sys.stderr.isatty():
            news = tr("Checking clips: {done} of {count}", done=done, count=count)
            print(news if done < count else " " * len(news), end="\r", file=sys.stderr, flush=True)

    try:
        outcome = ClipTrial(scratch).run(reading, show_progress)
    except ReadError as error:
        raise CommandError(f"{path}: {explain_reading(tr, error)}") from error
    if outcome.untried:
        _warn_untried(tr)
    return [clip_refusal(tr, name, fault) for name, fault in outcome.refused]


def stored_clip_faults(
    tr: Translator, items: Mapping[int, Item], media: Path
) -> Iterator[tuple[int, ClipFault]]:
    """With each item's id. A file that is lost is left to the editor's checks."""
    with ClipInspector() as inspector:
        for item_id, item in items.items():
            for clip in item.clips:
                try:
                    inspector.probe_blocking(media / clip.file, clip.start, clip.end)
                except ClipError as error:
                    if error.fault is ClipFault.NO_DECODER:
                        _warn_untried(tr)
                        return
                    if error.fault is not ClipFault.MISSING:
                        yield item_id, error.fault


def _warn_untried(tr: Translator) -> None:
    print(f"mafstudio: {untried_clips(tr)}", file=sys.stderr)
