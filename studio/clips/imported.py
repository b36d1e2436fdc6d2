"""Trying the clips of a file that is being imported, so that none fails first in a show."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from engine.media import Clip
from engine.public.media import ClipKind
from studio.clips.inspector import ClipInspector
from studio.clips.messages import ClipFacts
from studio.packs.atomic_files import check_room, scratch_path
from studio.packs.checks import LONG_CLIP_SECONDS
from studio.packs.clips import ClipError, ClipFault
from studio.packs.copying import MediaSource
from studio.packs.items import CAUTION, Item
from studio.packs.reading.notes import write_note
from studio.packs.reading.result import Doubt, ReadResult
from studio.packs.text import language_of
from studio.registry.languages import Language
from studio.storage.errors import storage_errors
from studio.wording.clips import clip_refusal
from studio.wording.language import translator

TrialProgress = Callable[[int, int], None]
"""Told how many clips have been tried, and of how many. It cancels by raising."""

_Record = TypeVar("_Record", Item, Doubt)


class TrialOutcome(NamedTuple):
    """What came of trying a file's clips."""

    refused: tuple[tuple[str, ClipFault], ...] = ()
    """Each by the file's own name for it."""
    untried: bool = False
    """This computer cannot decode clips, so they come in as they are."""


class ClipTrial:
    """Tries each clip once, however often its file is read."""

    def __init__(self, scratch: Path) -> None:
        """A decoder needs a file, so an archive's clips are unpacked into `scratch` in turn."""
        self._scratch = scratch
        self._verdicts: dict[str, ClipFacts | ClipFault] = {}

    def run(self, reading: ReadResult, progress: TrialProgress) -> TrialOutcome:
        """Takes bad clips off the records, with a note. Raises ReadError, StorageError."""
        names = [name for name in reading.clip_names if name in reading.media]
        if not names:
            return TrialOutcome()
        with ClipInspector() as inspector:
            for done, name in enumerate(names):
                progress(done, len(names))
                if name not in self._verdicts:
                    verdict = self._verdict(inspector, reading.media[name])
                    if verdict is ClipFault.NO_DECODER:
                        return TrialOutcome(untried=True)
                    self._verdicts[name] = verdict
        progress(len(names), len(names))
        for index, item in enumerate(reading.items):
            reading.items[index] = self._amended(item, reading)
        for index, skipped in enumerate(reading.skipped):
            if skipped.doubt:
                doubt = self._amended(skipped.doubt, reading)
                reading.skipped[index] = skipped._replace(doubt=doubt)
        verdicts = ((reading.clip_names[name], self._verdicts[name]) for name in names)
        return TrialOutcome(tuple((n, v) for n, v in verdicts if isinstance(v, ClipFault)))

    def _verdict(self, inspector: ClipInspector, source: MediaSource) -> ClipFacts | ClipFault:
        with self._as_file(source) as path:
            try:
                return inspector.probe_blocking(path)
            except ClipError as error:
                return error.fault

    @contextmanager
    def _as_file(self, source: MediaSource) -> Iterator[Path]:
        if source.path:
            yield source.path
            return
        with scratch_path(self._scratch) as path:
            with storage_errors(self._scratch):
                self._scratch.mkdir(parents=True, exist_ok=True)
                check_room(self._scratch, source.size)
                with path.open("wb") as file:
                    file.writelines(source.pieces())
            yield path

    def _amended(self, record: _Record, reading: ReadResult) -> _Record:
        if not (record.clip or record.reveal.clip):
            return record
        faults: list[tuple[str, ClipFault]] = []
        clip = self._fitted(record.clip, faults)
        reveal = replace(record.reveal, clip=self._fitted(record.reveal.clip, faults))
        note = record.note
        if faults:
            # A note is stored, so it is in its item's language and not in the console's.
            texts = record.texts if isinstance(record, Item) else (record.text, *record.options)
            tr = translator(Language(language_of(" ".join(texts))), isolating=False)
            names = reading.clip_names
            for file, fault in reversed(faults):
                note = write_note([f"{CAUTION} {clip_refusal(tr, names[file], fault)}", note], "")
        if isinstance(record, Item):
            return replace(record, clip=clip, reveal=reveal, note=note)
        return record._replace(clip=clip, reveal=reveal, note=note)

    def _fitted(self, clip: Clip | None, faults: list[tuple[str, ClipFault]]) -> Clip | None:
        """The clip as its file can play it, if it can."""
        if clip is None:
            return None
        facts = self._verdicts[clip.file]
        if isinstance(facts, ClipFault):
            faults.append((clip.file, facts))
            return None
        # A video that its author gave as a sound stays one: its picture may show the answer.
        kind = ClipKind.SOUND if clip.kind is ClipKind.SOUND and facts.has_sound else facts.kind
        if clip.start >= facts.seconds:
            faults.append((clip.file, ClipFault.TRIM_OUTSIDE))
            clip = Clip(clip.file, kind)
        if clip.end is not None and clip.end <= facts.seconds:
            return replace(clip, kind=kind)
        # The editor can warn of a long clip only if its end is stated.
        long = facts.seconds - clip.start > LONG_CLIP_SECONDS
        return replace(clip, kind=kind, end=facts.seconds if long else None)
