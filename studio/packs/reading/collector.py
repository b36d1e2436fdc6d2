"""The collector, to which every reader hands its records, so that one set of rules sorts them."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from engine.letters import alphabet_of
from engine.media import NO_REVEAL, Clip, Reveal
from studio.packs import limits
from studio.packs.copying import CopyProgress, unwatched
from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.reading.errors import ReadCause, ReadError
from studio.packs.reading.notes import NoteKind, write_note
from studio.packs.reading.result import Doubt, ReadResult, RecordPlace, SkippedRecord, SkipReason
from studio.packs.references import with_order_settled
from studio.packs.text import tidy, tidy_all, tidy_word

ReadProgress = Callable[[int], None]
"""Told now and then how many records have been read."""

_REPORT_EVERY = 2000
_EXCERPT = 120
_WORDS_IN_A_SENTENCE = 4
_LONGEST_FORMULA = 1000
_LATEX = re.compile(
    r"\\(?:d?frac|sqrt|sum|int|lim|cdot|times|alpha|beta|pi|infty|le|ge|text|math\w+|vec|begin)\b"
    r"(?![\\.\w])|\\\(.+\\\)|\$[^$\s\d][^$]*[\\^_{][^$]*\$"
)


class RecordCollector:
    """Sorts a file's records into questions, words and skips, and counts them against the limit."""

    def __init__(
        self,
        reading: ReadResult,
        progress: ReadProgress | None = None,
        media_progress: CopyProgress = unwatched,
        folder: Path | None = None,
    ) -> None:
        self.reading = reading
        self.media_progress = media_progress
        """For a reader that goes through clips, which takes far longer than their records."""
        self.folder = folder
        """The file's own, in which a table's pictures and clips may lie."""
        self._progress = progress
        self._count = 0

    def add(
        self,
        place: RecordPlace,
        text: str,
        right: str,
        wrong: Iterable[str] = (),
        *,
        theme: str = "",
        note: str = "",
        picture: str = "",
        clip: Clip | None = None,
        reveal: Reveal = NO_REVEAL,
        pin: int | None = None,
        kind: type[Item] | None = None,
        right_at: int | None = None,
        keep_order: bool | None = None,
    ) -> None:
        """A question; with no wrong option, a word if its answer is playable, or else a draft.

        Where the file itself tells the `kind`, that holds, and nothing is filled in or left out.
        The right option's place is where `wrong` repeats it, or else `right_at`, if either tells.
        Unless the file says whether to `keep_order`, the options' own words decide.
        """
        fields = tidy_all((text, right, theme, note, *wrong))
        text, right, theme, note = fields[:4]
        if ("\\" in (whole := "".join(fields)) or "$" in whole) and "LaTeX" not in note:
            note = _with_formula_noted(note, text, [text, right, *fields[4:]])
        if right_at is not None:
            fields.insert(4 + right_at, right)
        options = dict.fromkeys(fields[4:])
        options.pop("", None)
        right_at = list(options).index(right) if right in options else None
        options.pop(right, None)
        if reveal.explanation:
            reveal = replace(reveal, explanation=tidy(reveal.explanation))
        if not (text or picture or clip):
            self.skip(place, SkipReason.NO_TEXT, right)
        elif not right:
            self.skip(place, SkipReason.NO_RIGHT, text)
        elif max(len(reveal.explanation), *map(len, fields)) > limits.TEXT_LENGTH:
            self.skip(place, SkipReason.TOO_LONG, text)
        elif not options and (word := _as_word(right, kind)):
            theme = theme if kind else theme or self.reading.name
            self.keep(
                place,
                WordItem(
                    word=word,
                    clue=text,
                    theme=theme,
                    note=note,
                    picture=picture,
                    clip=clip,
                    reveal=reveal,
                    round=pin,
                ),
            )
        else:
            question = QuestionItem(
                text=text,
                right=right,
                wrong=tuple(options),
                theme=theme,
                note=note,
                picture=picture,
                clip=clip,
                reveal=reveal,
                tour=pin if options or kind else None,
            )
            if right_at:
                self.reading.right_places[question.uid] = right_at
            self.keep(place, with_order_settled(question, right_at, keep=keep_order))

    def keep(self, place: RecordPlace, item: Item) -> None:
        """An item exactly as it is, draft or not."""
        self.reading.items.append(item)
        self.reading.places.append(place)
        self._counted()

    def skip(self, place: RecordPlace, why: SkipReason, excerpt: str = "") -> None:
        excerpt, before = tidy(excerpt[:_EXCERPT]), len(self.reading.items)
        self.reading.skipped.append(SkippedRecord(place, why, excerpt, None, before))
        self._counted()

    def doubt(self, place: RecordPlace, why: SkipReason, doubt: Doubt) -> None:
        """A record for the host to settle. Until then it is among the skipped."""
        text, theme, note, explanation, *options = tidy_all(
            (doubt.text, doubt.theme, doubt.note, doubt.reveal.explanation, *doubt.options)
        )
        if not (text or doubt.media):
            self.skip(place, SkipReason.NO_TEXT, " ".join(options))
        elif max(map(len, (text, theme, note, explanation, *options))) > limits.TEXT_LENGTH:
            self.skip(place, SkipReason.TOO_LONG, text)
        else:
            kept = tuple(dict.fromkeys(filter(None, options)))
            likely = tuple(sorted({kept.index(options[i]) for i in doubt.likely if options[i]}))
            reveal = replace(doubt.reveal, explanation=explanation)
            doubt = doubt._replace(
                text=text, options=kept, likely=likely, theme=theme, note=note, reveal=reveal
            )
            before = len(self.reading.items)
            self.reading.skipped.append(SkippedRecord(place, why, text[:_EXCERPT], doubt, before))
            self._counted()

    @contextmanager
    def relocating(self, moved: Callable[[RecordPlace], RecordPlace]) -> Iterator[None]:
        """For a part that another reader takes, and whose places it counts in its own way."""
        reading = self.reading
        items, skipped = len(reading.places), len(reading.skipped)
        yield
        reading.places[items:] = map(moved, reading.places[items:])
        reading.skipped[skipped:] = [
            each._replace(place=moved(each.place)) for each in reading.skipped[skipped:]
        ]

    def _counted(self) -> None:
        self._count += 1
        if self._count > limits.RECORDS:
            raise ReadError(ReadCause.TOO_MANY_RECORDS, limit=limits.RECORDS)
        if self._progress and self._count % _REPORT_EVERY == 0:
            self._progress(self._count)


def _as_word(answer: str, kind: type[Item] | None) -> str:
    """The word that the answer makes, or nothing if it belongs to a question."""
    if kind is QuestionItem:
        return ""
    word = tidy_word(answer)
    # A title in quotes or a name may be as long as a sentence.
    named = not answer[0].isalnum() or word.istitle()
    if alphabet_of(word) and (kind or named or len(word.split()) < _WORDS_IN_A_SENTENCE):
        return word
    return answer if kind is WordItem else ""


def _with_formula_noted(note: str, text: str, shown: Iterable[str]) -> str:
    if any(_LATEX.search(each, 0, _LONGEST_FORMULA) for each in shown):
        return write_note([(NoteKind.RAW_FORMULA, ""), note], about=text)
    return note
