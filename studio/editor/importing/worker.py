"""The import's worker process. It holds the items so that the window need not."""

import os
import signal
from array import array
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING

from studio.editor.importing import messages
from studio.editor.importing.messages import BLOCK_SIZE, RecordGroup
from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.pictures import thumbnail
from studio.packs.reading.amendments import FileRecord, FileRecords, Outcome, is_doubt, with_drafts
from studio.packs.reading.blocks import Paragraph, Run
from studio.packs.reading.errors import ColumnsError, ReadCause, ReadError
from studio.packs.reading.files import read_file
from studio.packs.reading.result import ReadResult
from studio.packs.reading.source import line_span, record_at, record_span
from studio.storage.errors import StorageError
from studio.storage.importing import PendingImport, lacks_theme
from studio.storage.library import Library
from studio.storage.media import media_folder
from studio.storage.twins import StoredTwins, Twin, closest_twin, contradicts

# It words its notes with Qt's translator, which a file without clips need not wait for.
if TYPE_CHECKING:
    from studio.clips.imported import ClipTrial

_LONGEST_PARAGRAPH = 700
_MOST_IN_A_LINE = 5
_THUMBNAIL_SIDE = 360


class _CancelledError(Exception):
    pass


def serve(folder: Path, requests: Connection, replies: Connection) -> None:
    """Answer the window's requests until it ends."""
    # Ctrl+C in a terminal reaches this process too. It ends when the studio does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    worker = _Worker(folder, replies)
    Thread(target=worker.listen, args=(requests,), daemon=True).start()
    with suppress(BrokenPipeError):
        worker.work()


class _Worker:
    _intake: PendingImport
    _records: FileRecords
    _stored: StoredTwins
    _twins: dict[int, Sequence[Twin]]
    """By number, for the records as they were read, once they have been looked up."""
    _outcomes: list[Outcome]
    _items: list[Item]
    """Those of the outcomes, with any drafts, as the intake has them."""

    def __init__(self, folder: Path, replies: Connection) -> None:
        self._folder = folder
        self._replies = replies
        self._requests: SimpleQueue[messages.Task] = SimpleQueue()
        self._cancelled = Event()
        self._source: Sequence[Paragraph] = ()
        self._offered: messages.Amend | None = None

    @cached_property
    def _library(self) -> Library:
        return Library(self._folder)

    @cached_property
    def _trial(self) -> "ClipTrial":
        from studio.clips.imported import ClipTrial

        return ClipTrial(media_folder(self._folder))

    def listen(self, requests: Connection) -> None:
        """In a thread, so that a cancel or the studio's end is heard in the middle of work."""
        with suppress(EOFError, OSError):
            while True:
                request = requests.recv()
                if isinstance(request, messages.Cancel):
                    self._cancelled.set()
                else:
                    self._requests.put(request)
        # SQLite drops a transaction that was never committed.
        os._exit(0)

    def work(self) -> None:
        while True:
            self._replies.send(self._answer(self._requests.get()))

    def _answer(self, request: messages.Task) -> messages.Reply:
        try:
            match request:
                case messages.Read():
                    return self._read(request)
                case messages.FetchRecords(numbers):
                    return self._fetch(numbers)
                case messages.FetchParagraphs(block):
                    paragraphs = self._source[block * BLOCK_SIZE : (block + 1) * BLOCK_SIZE]
                    return messages.Paragraphs(block, list(map(_shortened, paragraphs)))
                case messages.Amend():
                    self._amend(request)
                    return self._sorting()
                case messages.Locate(number):
                    return messages.Span(number, record_span(self._records, number))
                case messages.Identify(paragraph):
                    return messages.Found(record_at(self._records, paragraph))
                case messages.FetchPicture(name):
                    return messages.Thumbnail(name, self._thumbnail(name))
                case messages.Store():
                    return self._store(request)
        except _CancelledError:
            return messages.Cancelled()
        except ReadError as error:
            return self._refusal(error)
        except StorageError as error:
            return error

    def _read(self, request: messages.Read) -> messages.Reply:
        path, choices, amendments, drafts, repeats = request
        send = self._replies.send
        reading = read_file(
            path,
            choices,
            lambda records: send(messages.ReadSoFar(records)),
            lambda share: send(messages.MediaSoFar(share)),
        )
        if reading.show is not None:
            return messages.HasShow()
        refused, untried = self._try_clips(reading)
        self._intake = PendingImport(self._library, reading)
        restored = self._intake.restore_media(
            self._folder, lambda share: send(messages.MediaSoFar(share))
        )
        self._records, self._source, self._offered = FileRecords(reading), reading.source, None
        self._stored, self._twins = StoredTwins(self._library), {}
        keys = self._records.find(amendments)
        by_number = {number: amendments[key] for number, key in keys.items()}
        self._amend(messages.Amend(by_number, drafts, repeats))
        # JSON or XML with no line breaks is of no use to the eye.
        packed = _MOST_IN_A_LINE * len(reading.source) < len(self._records.read)
        return messages.FileSummary(
            reading.format,
            reading.name,
            reading.language,
            reading.encoding,
            reading.tables,
            reading.conventions,
            reading.alternatives,
            0 if packed else len(reading.source),
            {number: (key, self._record(number)) for number, key in keys.items()},
            self._sorting(),
            refused,
            untried,
            restored,
        )

    def _try_clips(self, reading: ReadResult) -> tuple[int, bool]:
        """How many are refused, and whether none could be tried."""
        if not reading.clip_names:
            return 0, False
        send = self._replies.send
        outcome = self._trial.run(reading, lambda *counts: send(messages.TriedSoFar(*counts)))
        return len(outcome.refused), outcome.untried

    def _refusal(self, error: ReadError) -> messages.Unreadable:
        self._source = source = error.source
        tables = error.tables if isinstance(error, ColumnsError) else ()
        line = error.place.number if error.cause is ReadCause.NO_LAYOUT else error.facts.get("line")
        at_fault = line_span(source, line) if isinstance(line, int) else range(0)
        return messages.Unreadable(
            error.cause, error.facts, tables, error.place, len(source), at_fault
        )

    def _fetch(self, numbers: Sequence[int]) -> messages.Records:
        twins: dict[int, Sequence[Twin]] = {}
        for number in numbers:
            read, outcome = self._records.read[number], self._outcomes[number]
            twins[number] = found = self._stored.of(read)
            if isinstance(outcome, Item):
                found += self._stored.holder_of(outcome) or self._stored.of(outcome)
        return messages.Records({number: self._record(number) for number in numbers}, twins)

    def _twin(self, number: int) -> Twin | None:
        outcome = self._outcomes[number]
        if outcome is not self._records.read[number]:
            twins: Sequence[Twin] = self._stored.of(outcome)
        elif number in self._twins:
            twins = self._twins[number]
        else:
            twins = self._twins[number] = self._stored.of(outcome) or ()
        return closest_twin(twins, outcome) if twins else None

    def _record(self, number: int) -> FileRecord:
        record = self._records[number]
        if isinstance(word := record.read, WordItem) and lacks_theme(word, self._records.reading):
            return record._replace(read=replace(word, theme=""))
        return record

    def _thumbnail(self, name: str) -> bytes:
        with suppress(ReadError, KeyError):
            return thumbnail(self._records.reading.media[name].whole(), _THUMBNAIL_SIDE)
        return b""

    def _amend(self, changes: messages.Amend) -> None:
        if changes == self._offered:
            return
        self._outcomes = outcomes = self._records.outcomes(changes.amendments)
        if changes.drafts:
            self._items = with_drafts(outcomes, self._records.reading.name)
        else:
            self._items = [each for each in outcomes if isinstance(each, Item)]
        if self._offered or changes.amendments or changes.drafts or changes.repeats:
            self._intake.offer(self._items, with_repeats=changes.repeats)
        self._offered = changes

    def _store(self, request: messages.Store) -> messages.Reply:
        self._amend(request.changes)
        pack = self._intake.store(request.target, self._folder, self._report_progress)
        sorting = self._sorting()
        return messages.Stored(pack, sorting) if pack else messages.NothingNew(sorting)

    def _report_progress(self, share: float) -> None:
        if self._cancelled.is_set():
            raise _CancelledError
        self._replies.send(messages.StoredSoFar(share))

    def _sorting(self) -> messages.Sorting:
        assert self._offered
        intake, items, drafts = self._intake, iter(self._items), self._offered.drafts
        # Arrays cross to the window, and are unpacked there, in no time.
        groups = {group: array("I") for group in RecordGroup}
        doubtful, new, skipped, known = groups.values()
        known_ids, unsettled = set(map(id, intake.known)), 0
        conflicts, repeated_doubts = array("I"), 0
        for number, (read, outcome) in enumerate(
            zip(self._records.read, self._outcomes, strict=True)
        ):
            in_doubt = is_doubt(outcome)
            if in_doubt:
                unsettled += 1
                repeated_doubts += self._twin(number) is not None
            if in_doubt or (read is not outcome and is_doubt(read)):
                doubtful.append(number)
            if isinstance(outcome, Item) or (in_doubt and drafts):
                if id(next(items)) in known_ids:
                    known.append(number)
                    continue
                new.append(number)
                if (twin := self._twin(number)) and contradicts(twin, outcome):
                    conflicts.append(number)
            elif not in_doubt:
                skipped.append(number)
        return messages.Sorting(
            groups,
            unsettled,
            questions=intake.ready[QuestionItem],
            words=intake.ready[WordItem],
            drafts=len(intake.new) - sum(intake.ready.values()),
            repeats=intake.repeats,
            repeated_doubts=repeated_doubts,
            conflicts=conflicts,
        )


def _shortened(paragraph: Paragraph) -> Paragraph:
    """A whole file may be one line."""
    runs, room = [], _LONGEST_PARAGRAPH
    for text, emphasis in paragraph.runs:
        runs.append(Run(text if len(text) <= room else f"{text[:room]}…", emphasis))
        if (room := room - len(text)) < 0:
            break
    return paragraph._replace(runs=runs)
