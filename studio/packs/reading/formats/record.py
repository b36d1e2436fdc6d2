"""A question as a reader gathers it, on its way to the collector."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.media import Reveal
from studio.packs.items import folded
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.gathering import GatheredMedia
from studio.packs.reading.notes import MISSING_MEDIA, NoteKind, NoteLine, write_note
from studio.packs.reading.result import Doubt, RecordPlace, SkipReason
from studio.packs.reading.tables.positions import without_labels
from studio.packs.text import language_of, tidy

FULL_CREDIT = 100
_TRUE_AND_FALSE = {"en": ("True", "False"), "ru": ("Верно", "Неверно")}


class WeightedAnswer(NamedTuple):
    """An answer, and the credit that Moodle gives for it."""

    text: str
    credit: float
    """In per cent."""


@dataclass
class ParsedRecord:
    """A question as a reader gathers it, on its way to the collector.

    Exactly one of `skip` and the `as_…` methods ends it.
    """

    collector: RecordCollector
    place: RecordPlace
    text: str = ""
    theme: str = ""
    explanation: str = ""
    notes: list[NoteLine] = field(default_factory=list)
    pin: int | None = None
    keep_order: bool | None = None
    """None leaves it to the options' own words."""
    asked: GatheredMedia = field(init=False)
    revealed: GatheredMedia = field(init=False)

    def __post_init__(self) -> None:
        self.asked, self.revealed = GatheredMedia(self.notes), GatheredMedia(self.notes)

    @property
    def reveal(self) -> Reveal:
        return self.revealed.as_reveal(self.explanation)

    @property
    def lacks_media(self) -> bool:
        """Whether it names pictures or clips, and has none."""
        kinds = (line[0] for line in self.notes if not isinstance(line, str))
        return not (self.asked or MISSING_MEDIA.isdisjoint(kinds))

    def add_note(self, kind: NoteKind, *details: str) -> None:
        self.notes.append((kind, "; ".join(filter(None, map(str.strip, details)))))

    def skip(self, why: SkipReason) -> None:
        self.collector.skip(self.place, why, self.text)

    def as_question(self, right: str, wrong: Iterable[str] = ()) -> None:
        """With the right option among the `wrong`, its place is known."""
        if self.notes and self.lacks_media and not tidy(self.text):
            self.collector.skip(self.place, SkipReason.NEEDS_MEDIA, right)
            return
        note = write_note(self.notes, about=f"{self.text} {right}") if self.notes else ""
        self.collector.add(
            self.place,
            self.text,
            right,
            wrong,
            theme=self.theme,
            note=note,
            picture=self.asked.picture,
            clip=self.asked.clip,
            reveal=self.reveal,
            pin=self.pin,
            keep_order=self.keep_order,
        )

    def as_doubt(self, why: SkipReason, options: Iterable[str], likely: Iterable[int] = ()) -> None:
        """For the host to name the right option."""
        note = write_note(self.notes, about=self.text)
        doubt = Doubt(
            self.text,
            tuple(options),
            tuple(likely),
            self.theme,
            note,
            self.asked.picture,
            self.pin,
            self.asked.clip,
            self.reveal,
        )
        self.collector.doubt(self.place, why, doubt)

    def as_open(self, accepted: Sequence[str], rejected: Iterable[str] = ()) -> None:
        """The first accepted answer is the right one, and none of them may pass for wrong."""
        right, *synonyms = [answer for answer in accepted if tidy(answer)] or [""]
        if synonyms:
            self.add_note(NoteKind.ACCEPTED, *synonyms)
        same = {folded(tidy(answer)) for answer in accepted}
        self.as_question(right, (guess for guess in rejected if folded(tidy(guess)) not in same))

    def as_statement(self, *, true: bool) -> None:
        yes, no = _TRUE_AND_FALSE[language_of(self.text[:1000])]
        self.as_question(*((yes, [no]) if true else (no, [yes])))

    def as_choice(self, options: Sequence[WeightedAnswer], *, single: bool) -> None:
        """`single` says that a player picks one option, so that partial credit is not right."""
        texts = [text for text, _ in options]
        texts = without_labels(texts) or texts
        weights = [(text, option.credit) for text, option in zip(texts, options, strict=True)]
        right = {tidy(text) for text, credit in weights if credit >= FULL_CREDIT}
        partial = [text for text, credit in weights if 0 < credit < FULL_CREDIT]
        likely = (index for index, option in enumerate(options) if option.credit > 0)
        if len(right) > 1 or (len(right) + len(partial) > 1 and not (single and right)):
            self.as_doubt(SkipReason.SEVERAL_RIGHT, texts, likely)
        elif not right:
            self.as_doubt(SkipReason.NO_RIGHT, texts, likely)
        else:
            self.add_note(NoteKind.PARTLY_RIGHT, *partial)
            self.as_question(right.pop(), texts)

    def as_typed(self, answers: Sequence[WeightedAnswer]) -> None:
        """Moodle's short answer, in which an asterisk stands for anything."""
        answers = [answer for answer in answers if answer.text != "*"]
        self.add_note(
            NoteKind.PARTLY_RIGHT, *(a.text for a in answers if 0 < a.credit < FULL_CREDIT)
        )
        self.add_note(NoteKind.REJECTED, *(a.text for a in answers if a.credit <= 0))
        accepted = (text for text, credit in answers if credit >= FULL_CREDIT)
        self.as_open(sorted(accepted, key=lambda text: "*" in text))
