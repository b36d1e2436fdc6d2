"""The running order: a prepared show on paper, for the host's hand."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby, repeat
from pathlib import Path
from typing import Any, NamedTuple

from studio.clips.inspector import ClipInspector
from studio.packs.atomic_files import replacing
from studio.packs.clips import ClipError
from studio.packs.copying import CopyProgress
from studio.registry.brand import NO_BRAND, Currency
from studio.registry.games import GameParts
from studio.registry.languages import Language
from studio.reports.pdf import (
    BODY,
    HEADING,
    SMALL,
    STRONG,
    TITLE,
    PdfBlock,
    PdfParagraph,
    render_pdf,
)
from studio.show.plan import SPARES, Plan, PlanPlace
from studio.wording.direction import joined
from studio.wording.games import game_name
from studio.wording.language import Translator, translator
from studio.wording.plans import fault_name, plan_name, slot_name
from studio.wording.prompts import clip_span, reveal_summary, worded_prompt


class GameRunningOrder(NamedTuple):
    """A game's part of a running order. Each function takes the opening state second."""

    rules: Callable[[Translator, Any], Iterable[str]]
    prizes: Callable[[Translator, Any], Iterable[tuple[str, str]]]
    """Each a line, and the name of a picture if it has one."""
    answers: Callable[[Translator, Any, Any, Any, Sequence[int]], Iterable[PdfParagraph]]
    """Then the dealer, an item, and the tours or rounds in which it may be played."""


RUNNING_ORDERS: GameParts[GameRunningOrder] = GameParts(lambda game: game.running_order)
_ANSWERS_ONLY = GameRunningOrder(
    rules=lambda *_: (),
    prizes=lambda *_: (),
    answers=lambda _tr, _opening, _dealer, item, _slots: [PdfParagraph(item.answer, STRONG, 2)],
)


def open_ended_clips(plan: Plan) -> set[str]:
    """The files that play to their end, so that only they can tell their clips' lengths."""
    return {clip.file for item in plan.items.values() for clip in item.clips if clip.end is None}


def measure_clips(files: Collection[str], media: Path, progress: CopyProgress) -> dict[str, float]:
    """In seconds, for those that play. It is too slow for the window's thread."""
    lengths = {}
    with ClipInspector() as inspector:
        for done, file in enumerate(files, 1):
            with suppress(ClipError):
                lengths[file] = inspector.probe_blocking(media / file).seconds
            progress(done / len(files))
    return lengths


def write_running_order(
    plan: Plan,
    path: Path,
    pictures: Path,
    lengths: Mapping[str, float] | None = None,
    currency: Currency = NO_BRAND.currency,
) -> None:
    """In the show's language. `lengths` are those of `measure_clips`. Raises OSError."""
    order = _RunningOrder(plan, pictures, lengths or {}, currency)
    content = render_pdf(order.title, order.blocks())
    with replacing(path) as file:
        file.write(content)


class _RunningOrder:
    def __init__(
        self, plan: Plan, pictures: Path, lengths: Mapping[str, float], currency: Currency
    ) -> None:
        self._tr = translator(Language(plan.language)).with_currency(currency)
        self._plan = plan
        self._pictures = pictures
        self._lengths = lengths
        self._opening = plan.opening
        self._game = RUNNING_ORDERS.get(plan.game, _ANSWERS_ONLY)
        self._faults = plan.faults(self._opening, pictures)
        # The letters come from the code that deals them to the display.
        self._dealer = plan.dealer(self._opening, pictures)
        self.title = plan_name(self._tr, plan.name)

    def blocks(self) -> Iterator[PdfBlock]:
        tr, plan = self._tr, self._plan
        facts = (game_name(tr, plan.game), tr("%n player(s)", "", plan.seats))
        caution = tr("The running order. It has the answers: for the host only.")
        yield (
            PdfParagraph(self.title, TITLE),
            PdfParagraph(" · ".join(facts)),
            PdfParagraph(caution, SMALL),
        )
        seats = zip(plan.players, plan.members or repeat(()), strict=False)
        names = (joined((name, joined(members)), ": ") for name, members in seats)
        players = [PdfParagraph(name, BODY, 1, f"{n}.") for n, name in enumerate(names, 1)]
        yield from _section(tr("Players"), players)
        yield from _section(tr("Rules"), map(PdfParagraph, self._game.rules(tr, self._opening)))
        if prizes := list(self._prizes()):
            yield PdfParagraph(tr("Prizes"), HEADING), *prizes[0]
            yield from prizes[1:]
        for slot, places in groupby(plan.running_order(self._opening), lambda place: place.slot):
            first, *others = (list(self._entry(place)) for place in places)
            yield PdfParagraph(slot_name(tr, plan, slot), HEADING), *first
            yield from others

    def _prizes(self) -> Iterator[PdfBlock]:
        for line, picture in self._game.prizes(self._tr, self._opening):
            path = self._pictures / picture
            yield (PdfParagraph(line), path) if path.is_file() else (PdfParagraph(line),)

    def _entry(self, place: PlanPlace) -> Iterator[PdfParagraph | Path]:
        tr, plan, opening = self._tr, self._plan, self._opening
        item = plan.items.get(place)
        number = f"{place.number}." if plan.numbered(place) else ""
        prompt = item and (item.prompt or worded_prompt(tr, "", item.media.shown))
        yield PdfParagraph(prompt or "—", BODY, 1, number)
        if fault := self._faults.get(place):
            yield PdfParagraph(fault_name(tr, plan, place, fault), SMALL, 1)
        if item and (not fault or (place.slot != SPARES and not fault.stops_show)):
            if item.picture and (self._pictures / item.picture).is_file():
                yield self._pictures / item.picture
            if clip := item.clip:
                yield PdfParagraph(clip_span(tr, clip, self._lengths.get(clip.file)), STRONG, 1)
            slots = self._dealer.needs(opening) if place.slot == SPARES else [place.slot]
            served = [slot for slot in slots if plan.suits(opening, item, slot)]
            yield from self._game.answers(tr, opening, self._dealer, item, served)
            seconds = self._lengths.get(item.reveal.clip.file) if item.reveal.clip else None
            yield PdfParagraph(reveal_summary(tr, item.reveal, seconds), BODY, 1)
            yield PdfParagraph(item.note and tr("Note: {note}", note=item.note), SMALL, 1)


def _section(heading: str, paragraphs: Iterable[PdfParagraph]) -> Iterator[PdfBlock]:
    if body := list(paragraphs):
        yield PdfParagraph(heading, HEADING), *body
