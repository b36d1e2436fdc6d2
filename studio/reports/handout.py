"""A handout: a pack as it goes on paper, with its answers or as a sheet without them.

The copy with answers is worded so that the import reads it back.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import east_asian_width

from engine.letters import SEPARATORS
from engine.media import Media
from engine.public.field import FINAL
from studio.packs.items import Item, Pack, QuestionItem, WordItem, folded
from studio.packs.text import tidy
from studio.registry.languages import Language
from studio.show.dealer import shuffled
from studio.wording.field.names import round_name
from studio.wording.language import translator
from studio.wording.prompts import worded_prompt

BOX = "□"
"""Stands for a letter in the blank of a word."""

_NO_LABELS = str.maketrans("", "", "ёйъыь")
_SAMPLE = 200
_WIDEST_OPTION = {4: 14, 3: 20, 2: 33}
"""In small letters, by how many options share a line."""
_NUMBER = re.compile(r"[-−]?\d+(?:[.,]\d+)?")
_UNPLAIN = re.compile(r"[\t\n]|\b\w\)|\b\d\.(?!\d)")
"""What would blur where an option ends and its neighbour begins."""


class HandoutOption(NamedTuple):
    """One option of a question on paper."""

    label: str
    text: str
    marked: bool


class HandoutEntry(NamedTuple):
    """A question or a word on paper, with the headings above it. It stays on one page."""

    number: int
    instruction: str
    theme: str
    prompt: str
    picture: Path | None
    options: Sequence[HandoutOption] = ()
    columns: int = 1
    """How many options share a line."""
    blank: str = ""
    """A word's boxes, with its spaces and hyphens."""
    answer: str = ""
    """The line with the answer, or with room to write one."""
    remarks: Sequence[str] = ()

    @property
    def option_rows(self) -> list[Sequence[HandoutOption]]:
        starts = range(0, len(self.options), self.columns)
        return [self.options[start : start + self.columns] for start in starts]


class Handout:
    """A pack's title and entries, in the pack's language. A sheet's entries hold no secret."""

    def __init__(self, pack: Pack, pictures: Path, *, answers: bool) -> None:
        self.language = Language(pack.language)
        self.answers = answers
        self._tr = tr = translator(self.language, isolating=False)
        self._items = [item for item in pack.items if item.prompt or item.media]
        self._pictures = pictures
        self._letters = self.language.alphabet.letters.lower().translate(_NO_LABELS)
        self._alphabetical = _is_alphabetical(pack)
        self.title = " ".join(_plain(pack.name).split())
        self.caption = tr("{name} (with answers)", name=self.title) if answers else self.title
        """For the foot of each page."""
        fields = ((tr("Full name"), 30), (tr("Class"), 7), (tr("Date"), 12))
        blanks = "    ".join(f"{name} {'_' * length}" for name, length in fields)
        self.signature = "" if answers else blanks
        """The line that a pupil fills in."""
        self.left_out = len(pack.items) - len(self._items)
        """How many drafts have nothing to ask."""

    def entries(self) -> Iterator[HandoutEntry]:
        tr, above, kind = self._tr, "", Item
        for number, item in enumerate(self._items, 1):
            # The audience is told a word's theme, but never a question's, which may be a hint.
            theme = item.theme if self.answers or isinstance(item, WordItem) else ""
            entry = HandoutEntry(
                number,
                instruction="" if self.answers or type(item) is kind else self._instruction(item),
                theme="" if theme == above else tr("Theme: {theme}", theme=_heading(theme)),
                prompt=self._prompt(item),
                picture=self._pictures / item.picture if item.picture else None,
                remarks=list(self._remarks(item)) if self.answers else (),
            )
            above, kind = theme, type(item)
            if isinstance(item, QuestionItem) and item.wrong:
                yield self._with_options(entry, item)
            elif isinstance(item, WordItem) and item.word and not self.answers:
                yield entry._replace(blank="".join(map(_concealed, item.word)))
            else:
                yield entry._replace(answer=self._answer(item.answer if self.answers else ""))

    def _prompt(self, item: Item) -> str:
        """A picture is on the page, and needs no words."""
        return worded_prompt(self._tr, _plain(item.prompt), Media(clip=item.clip).shown)

    def _instruction(self, item: Item) -> str:
        tr = self._tr
        if isinstance(item, WordItem):
            return tr("Write each word in its boxes.")
        return tr("Choose one right answer to each question.")

    def _with_options(self, entry: HandoutEntry, item: QuestionItem) -> HandoutEntry:
        texts = (item.right, *item.wrong)
        order = [index for index in self._order(item) if texts[index]]
        # A question that has a lettered list of its own gets numbered options.
        letters = "" if f"\n{self._letters[0]})" in entry.prompt.lower() else self._letters
        options = [
            HandoutOption(_label(letters, place), _plain(texts[index]), self.answers and index == 0)
            for place, index in enumerate(order)
        ]
        right = "".join(each.label.removesuffix(")") for each in options if each.marked)
        answer = self._answer(right) if self.answers else ""
        return entry._replace(options=options, columns=_columns(options), answer=answer)

    def _order(self, item: QuestionItem) -> Sequence[int]:
        """Indexes into its options, of which 0 is the right one. Both copies get the same.

        The wrong ones keep their order if they can, since it says in what tours they are shown.
        """
        if item.right_at is not None:
            return item.order
        drawn = shuffled(item.order, f"handout/{item.uid}")
        # Among sorted options, the one that is out of its place would be the right one.
        if self._alphabetical or _are_sorted_numbers(item.wrong):
            return drawn
        return replace(item, right_at=drawn.index(0)).order

    def _answer(self, text: str) -> str:
        tr = self._tr
        return tr("Answer: {answer}", answer=_plain(text) if text else "_" * 40)

    def _remarks(self, item: Item) -> Iterator[str]:
        tr, pin = self._tr, item.shape.pin
        if pin and isinstance(item, WordItem):
            yield tr("Round: {round}", round=pin if pin < FINAL else round_name(tr, pin))
        elif pin:
            yield tr("Tour: {tour}", tour=pin)
        # Each line is named, or one such as «2. …» would be read back as a question.
        for line in filter(str.strip, _plain(item.reveal.explanation).splitlines()):
            yield tr("Explanation: {text}", text=line)
        for line in filter(str.strip, _plain(item.note).splitlines()):
            yield tr("Comment: {note}", note=line)


def _plain(text: str) -> str:
    """Without the control characters that a pack file may bring, and a document cannot hold."""
    return "\n".join(tidy(text).splitlines())


def _heading(theme: str) -> str:
    """A dash ends the theme above."""
    return " ".join(_plain(theme).split()) or "—"


def _label(letters: str, place: int) -> str:
    return f"{letters[place : place + 1] or place + 1})"


def _concealed(character: str) -> str:
    return character if character in SEPARATORS else BOX


def _is_alphabetical(pack: Pack) -> bool:
    """Whether its author sorts the options. Any one question's may be sorted by chance."""
    sample = [[*map(folded, each.wrong)] for each in pack.questions[:_SAMPLE] if each.wrong[1:]]
    return len(sample) > 4 and sum(wrong == sorted(wrong) for wrong in sample) > 0.85 * len(sample)


def _are_sorted_numbers(options: Sequence[str]) -> bool:
    found = [_NUMBER.search("".join(option.split())) for option in options]
    numbers = [float(each[0].replace(",", ".").replace("−", "-")) for each in found if each]
    return len(numbers) == len(options) > 2 and sorted(numbers) in (numbers, numbers[::-1])


def _columns(options: Sequence[HandoutOption]) -> int:
    """As many as leave every line full and every option on one line."""
    if any(_UNPLAIN.search(option.text) for option in options):
        return 1
    widest = max((sum(map(_width, option.text)) for option in options), default=0)
    fitting = (n for n, room in _WIDEST_OPTION.items() if widest <= room and len(options) % n == 0)
    return next(fitting, 1)


def _width(character: str) -> float:
    return 2 if east_asian_width(character) in "WF" else 1.3 if character.isupper() else 1
