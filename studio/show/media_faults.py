"""What is wrong with an item's pictures and clips, so that the host knows before the show."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from engine.media import Clip
from studio.packs.clips import ClipFault
from studio.packs.items import Item
from studio.packs.pictures import PictureFault

Refusals = Mapping[str | Clip, PictureFault | ClipFault]
"""The pictures, by name, and the clips that have been tried and found bad."""
NO_REFUSALS: Refusals = MappingProxyType({})


class MediaFault(NamedTuple):
    """Why one of an item's pictures or clips cannot be shown."""

    cause: PictureFault | ClipFault
    after_answer: bool


def media_faults(
    item: Item, folder: Path, refusals: Refusals = NO_REFUSALS
) -> Iterator[MediaFault]:
    """Those of its files that are not in the media folder, or have been refused."""
    for after_answer, picture, clip in (
        (False, item.picture, item.clip),
        (True, item.reveal.picture, item.reveal.clip),
    ):
        if picture and not (folder / picture).is_file():
            yield MediaFault(PictureFault.UNREADABLE, after_answer)
        elif picture in refusals:
            yield MediaFault(refusals[picture], after_answer)
        if clip and not (folder / clip.file).is_file():
            yield MediaFault(ClipFault.MISSING, after_answer)
        elif clip and clip in refusals:
            yield MediaFault(refusals[clip], after_answer)
