"""The commands that finish a round of tunes for all its selected items at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from engine.public.media import ClipKind
from studio.editor.packs.media.commands import MediaCommands
from studio.editor.packs.media.drafts import played_on
from studio.editor.packs.model import ItemLine
from studio.packs.checks import MOST_USUAL_OPTIONS, ItemFault
from studio.packs.clips import ClipError
from studio.packs.copying import CopyProgress
from studio.packs.items import Item, QuestionItem, folded
from studio.packs.wrong_options import MOST_WRONG, with_wrong_options
from studio.storage.media import media_folder


class RoundCommands(MediaCommands):
    """Filling in wrong options, and letting clips play on after their answers.

    Each may raise `StorageError`, and then nothing has changed.
    """

    def fill_options(self, lines: Sequence[ItemLine]) -> None:
        """From the answers of questions with the same kind of media, the selected ones first."""
        tr, chance = self._tr, Random()
        if not (lacking := [line for line in lines if lacks_options(line.item)]):
            self._status.warn(
                tr("Select questions with media that have an answer and lack wrong options.")
            )
            return
        pools = _answers(lines), _answers(self._session.model.lines)
        filled: dict[str, Item] = {}
        for item in (line.item for line in lacking):
            assert isinstance(item, QuestionItem)
            answers = (pool[_clip_kind(item)] for pool in pools)
            if (new := with_wrong_options(item, MOST_WRONG, answers, chance)) != item:
                filled[item.uid] = new
        if filled:
            news = tr("Options filled in: {count}. Ctrl+Z undoes it.", count=len(filled))
            self._items.revise(lacking, lambda item: filled.get(item.uid, item), news)
        else:
            self._status.warn(tr("The pack has no other answers with such media to take."))

    def play_on(self, lines: Sequence[ItemLine]) -> None:
        """After the answer, go on from where each item's clip has ended."""
        tr = self._tr
        if files := {clip.file for line in lines if (clip := line.item.clip)}:
            work, done = partial(self._lengths, files), partial(self._continue_clips, lines)
            self._jobs.start(tr("Reading the clips"), work, done)
        else:
            self._status.warn(tr("Add a clip first."))

    def _lengths(self, files: set[str], progress: CopyProgress) -> dict[str, float]:
        lengths, folder = {}, media_folder(self._session.folder)
        for index, file in enumerate(files):
            with suppress(ClipError):  # The item's form says what is wrong with it.
                lengths[file] = self._inspector.probe_blocking(folder / file).seconds
            progress((index + 1) / len(files))
        return lengths

    def _continue_clips(self, lines: Sequence[ItemLine], lengths: dict[str, float]) -> None:
        def continued(item: Item) -> Item:
            rest = item.clip and played_on(item.clip, lengths.get(item.clip.file, 0))
            return replace(item, reveal=replace(item.reveal, clip=rest)) if rest else item

        tr = self._tr
        with_rest = [
            line
            for line in lines
            if (clip := line.item.clip) and played_on(clip, lengths.get(clip.file, 0))
        ]
        if with_rest:
            news = tr("Will play on after the answer: {count}", count=len(with_rest))
            self._items.revise(with_rest, continued, news)
        else:
            self._status.warn(tr("Nothing follows the clip in its file. Set its end earlier."))


def lacks_options(item: Item) -> bool:
    """Whether other items' answers could complete it. A kept order is its author's own."""
    return (
        isinstance(item, QuestionItem)
        and bool((item.clip or item.picture) and item.right)
        and item.right_at is None
        and len(item.wrong) + 1 < MOST_USUAL_OPTIONS
    )


def _clip_kind(item: Item) -> ClipKind | None:
    return item.clip.kind if item.clip else None


def _answers(lines: Iterable[ItemLine]) -> defaultdict[ClipKind | None, list[str]]:
    """The different answers of those with media, by its kind. Not those that are files' names."""
    found: defaultdict[ClipKind | None, dict[str, str]] = defaultdict(dict)
    for line in lines:
        item, faults = line.item, (problem.fault for problem in line.own_problems)
        if (item.clip or item.picture) and item.answer and ItemFault.AUTOMATIC_NAME not in faults:
            found[_clip_kind(item)][folded(item.answer)] = item.answer
    return defaultdict(list, {kind: list(answers.values()) for kind, answers in found.items()})
