"""The words for a prepared show."""

from pathlib import Path
from typing import NamedTuple

from engine.game import State
from studio.packs.checks import has_long_clip
from studio.packs.clips import ClipFault
from studio.packs.pictures import PictureFault
from studio.show.media_faults import NO_REFUSALS, MediaFault, Refusals, media_faults
from studio.show.plan import SPARES, Plan, PlanFault, PlanPlace
from studio.wording.games import WORDING
from studio.wording.language import Translator


class Findings(NamedTuple):
    """What is wrong with a prepared show, as lines for the host."""

    obstacles: list[str]
    """What stops the show."""
    cautions: list[str]
    media: list[str]
    """The pictures and clips that cannot be shown. The host may start all the same."""


def plan_name(tr: Translator, name: str) -> str:
    return name.strip() or tr("Untitled show")


def slot_name(tr: Translator, plan: Plan, slot: int) -> str:
    return tr("Spares") if slot == SPARES else WORDING[plan.game].slot(tr, slot)


def place_name(tr: Translator, plan: Plan, place: PlanPlace) -> str:
    slot = slot_name(tr, plan, place.slot)
    return (
        tr("{slot}, no. {number}", slot=slot, number=place.number) if plan.numbered(place) else slot
    )


def fault_name(tr: Translator, plan: Plan, place: PlanPlace, fault: PlanFault) -> str:
    match fault:
        case PlanFault.EMPTY:
            return tr("nothing is chosen")
        case PlanFault.DRAFT:
            return tr("it is unfinished in its pack")
        case PlanFault.REPEAT:
            return tr("it is already in this show")
        case PlanFault.NO_PICTURE:
            return tr("its picture is lost")
        case PlanFault.NO_CLIP:
            return tr("its clip is lost")
        case PlanFault.UNFIT:
            size, pin, exact = plan.items[place].shape
            if pin in (None, place.slot):
                if exact:
                    return tr("it needs a tour with exactly %n option(s)", "", size)
                return tr("it has too few options")
            return tr("it is meant for: {slot}", slot=slot_name(tr, plan, pin or SPARES))


def findings(
    tr: Translator, plan: Plan, opening: State, folder: Path, refusals: Refusals = NO_REFUSALS
) -> Findings:
    found, gaps = Findings([], [], []), 0
    for place, fault in plan.faults(opening, folder, refusals).items():
        if fault is PlanFault.EMPTY:
            gaps += 1
        elif not fault.stops_show:
            for each in media_faults(plan.items[place], folder, refusals):
                found.media.append(_media_line(tr, place_name(tr, plan, place), each))
        else:
            line = f"{place_name(tr, plan, place)}: {fault_name(tr, plan, place, fault)}"
            (found.cautions if place.slot == SPARES else found.obstacles).append(line)
    for place in plan.running_order(opening):
        if place in plan.items and has_long_clip(plan.items[place]):
            found.cautions.append(f"{place_name(tr, plan, place)}: " + tr("a very long clip"))
    if gaps:
        items = WORDING[plan.game].items(tr, gaps)
        found.obstacles.insert(0, tr("Not chosen yet: {items}", items=items))
    if gaps and len(opening.names) > plan.seats:
        found.obstacles.insert(1, tr("Prepared for %n player(s)", "", plan.seats))
    elif len(opening.names) != plan.seats:
        found.cautions.append(tr("Prepared for %n player(s)", "", plan.seats))
    return found


def _media_line(tr: Translator, place: str, fault: MediaFault) -> str:
    if fault.after_answer:
        place = tr("{place}, after the answer", place=place)
    return f"{place}: {media_fault_name(tr, fault)}"


def media_fault_name(tr: Translator, fault: MediaFault) -> str:
    causes = {
        PictureFault.UNREADABLE: tr("its picture is lost"),
        PictureFault.DAMAGED: tr("its picture is damaged"),
        ClipFault.MISSING: tr("its clip is lost"),
        ClipFault.UNREADABLE: tr("its clip cannot be opened"),
        ClipFault.TOO_LARGE: tr("its clip is too large"),
        ClipFault.CUT_SHORT: tr("its clip is cut short"),
        ClipFault.PROTECTED: tr("its clip is copy-protected"),
        ClipFault.AV1: tr("its video is in the AV1 format"),
        ClipFault.MIDI: tr("its clip is a MIDI file"),
        ClipFault.TRIM_OUTSIDE: tr("its clip's start or end is outside the file"),
        ClipFault.NO_DECODER: tr("this computer cannot play clips"),
    }
    return causes.get(fault.cause) or tr("its clip is damaged")
