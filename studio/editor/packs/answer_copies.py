"""Carrying the correction of a tune's answer over to its copies among other wrong options."""

from dataclasses import replace

from studio.editor.packs.model import ItemModel
from studio.packs.items import Item, QuestionItem, folded
from studio.packs.wrong_options import title_key


class AnswerCopies:
    """The copies of the answer that is being retyped.

    They are found at the first key, since half-typed it may be empty or equal another answer.
    """

    def __init__(self, model: ItemModel) -> None:
        self._model = model
        self._typed = "", ""
        """The uid of the question, and its answer after the latest key."""
        self._original = ""
        self._copies: dict[int, str] = {}
        """By the id of its question, each copy's present text."""

    def corrected(self, old: Item, new: Item) -> dict[int, Item]:
        """By id, the other questions that change along with this one."""
        if not (isinstance(old, QuestionItem) and isinstance(new, QuestionItem)):
            return {}
        # If the wrong options change too, another option has been marked as the right one.
        if old.right == new.right or old.wrong != new.wrong:
            return {}
        if self._typed != (old.uid, old.right):
            self._original, self._copies = old.right, self._find(old)
        self._typed = new.uid, new.right
        changed: dict[int, Item] = {}
        for line_id, copy in self._copies.items():
            item = line.item if (line := self._model.by_id.get(line_id)) else None
            if isinstance(item, QuestionItem) and copy in item.wrong:
                taken = {folded(each) for each in (item.right, *item.wrong) if each != copy}
                text = self._original if folded(new.right) in {"", *taken} else new.right
                self._copies[line_id] = text
                wrong = tuple(text if each == copy else each for each in item.wrong)
                changed[line_id] = replace(item, wrong=wrong)
        return changed

    def _find(self, source: QuestionItem) -> dict[int, str]:
        """There are none if another question has that answer too: they may be copies of that."""
        if not (key := title_key(source, source.right)):
            return {}
        copies = {}
        for line in self._model.lines:
            item = line.item
            if isinstance(item, QuestionItem) and item.uid != source.uid:
                if item.right == source.right and title_key(item, item.right) == key:
                    return {}
                if source.right in item.wrong and title_key(item, source.right) == key:
                    copies[line.id] = source.right
        return copies
