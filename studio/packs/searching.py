"""Finding a text in an item's fields, and replacing it."""

import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from studio.packs.items import Item, QuestionItem, WordItem
from studio.packs.text import tidy, tidy_word

_LETTER = re.compile(r"[\w\u0300-\u036f]")
"""A stress mark does not end a word."""
_ANY_SPACE = "[ \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}]"


class TextMatch(NamedTuple):
    """Where a text stands in an item."""

    field: int
    """An index into `Item.texts`."""
    start: int
    end: int


class TextSearch:
    """A text to look for. It is never a pattern, and «ё» is not «е», or «всё» would be «все»."""

    def __init__(self, text: str, *, match_case: bool = False, whole_words: bool = False) -> None:
        """`text` is not empty. Its spaces also find no-break ones, which look the same."""
        text = unicodedata.normalize("NFC", text)
        pattern = _ANY_SPACE.join(map(re.escape, text.split(" ")))
        if whole_words and _LETTER.match(text[0]):
            pattern = f"(?<!{_LETTER.pattern}){pattern}"
        if whole_words and _LETTER.match(text[-1]):
            pattern = f"{pattern}(?!{_LETTER.pattern})"
        self._pattern = re.compile(pattern, re.NOFLAG if match_case else re.IGNORECASE)

    def count(self, item: Item) -> int:
        return len(self._pattern.findall("\0".join(item.texts)))

    def matches(self, item: Item) -> list[TextMatch]:
        if not self.count(item):  # Much quicker, and most items have none.
            return []
        return [
            TextMatch(field, *found.span())
            for field, text in enumerate(item.texts)
            for found in self._pattern.finditer(text)
        ]

    def replaced(self, item: Item, replacement: str, only: TextMatch | None = None) -> Item:
        """With every match replaced, or one. A changed text is tidied, as if it had been typed."""
        if not (matches := self.matches(item)):
            return item
        texts = list(item.texts)
        for match in reversed(matches):
            if only in (None, match):
                text = texts[match.field]
                texts[match.field] = text[: match.start] + replacement + text[match.end :]
        pairs = zip(item.texts, texts, strict=True)
        return _with_texts(item, [old if new == old else tidy(new) for old, new in pairs])


def _with_texts(item: Item, texts: list[str]) -> Item:
    prompt, answer, *wrong, theme, note, explanation = texts
    item = replace(
        item, theme=theme, note=note, reveal=replace(item.reveal, explanation=explanation)
    )
    if isinstance(item, WordItem):
        word = answer if answer == item.word else tidy_word(answer)
        return replace(item, clue=prompt, word=word)
    assert isinstance(item, QuestionItem)
    # An emptied option goes, and in a kept order the right one moves up past it.
    right_at = item.right_at and sum(map(bool, wrong[: item.right_at]))
    options = tuple(filter(None, wrong))
    return replace(item, text=prompt, right=answer, wrong=options, right_at=right_at)
