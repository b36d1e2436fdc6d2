"""The place of an item's media in a scene, whichever it has: a picture, a sound or a video."""

from typing import NamedTuple

from engine.public.media import ClipKind, ShownMedia
from studio.audience.clip_feed import ClipFeed
from studio.audience.common.basics import BackPanel
from studio.audience.common.pictures import MOUNT, PictureFile, PicturePiece, find_picture
from studio.audience.common.record import RECORD_ASPECT, sound_sign, spinning_record
from studio.audience.common.video import VIDEO_ASPECT, VideoPiece
from studio.audience.drawing.box import GAP, Box
from studio.audience.drawing.canvas import LEFT, aligned
from studio.audience.drawing.palette import CardStyle
from studio.audience.drawing.piece import Pieces
from studio.audience.frame import Frame
from studio.audience.motion.effects import appear
from studio.audience.motion.timeline import Enter, Transitions
from studio.ui.text import Align

MEDIA_KEY = "media"
"""Begins the keys of the pieces of a question's or a word's own media."""
MEDIA_ENTRANCE: Transitions = {f"{MEDIA_KEY}/*": Enter(appear, 0.4, delay=0.25)}
_NARROWEST = 244
"""Of a picture with a sound, whose sign must stay within the place."""


class Illustration(NamedTuple):
    """Media that is ready to be laid out: its picture is found, and its clip has its feed."""

    key: str
    picture: PictureFile | None
    clip: ClipKind | None
    feed: ClipFeed | None
    calm: bool

    def place(self, room: Box, align: Align = LEFT) -> Box:
        """As much of `room` as it can use."""
        if self.picture and self.clip is ClipKind.VIDEO:
            box = room.middle(_mounted(room.rows(2, GAP / 2)[0], VIDEO_ASPECT).width)
        elif self.picture:
            box = _mounted(room, self.picture.aspect)
            if self.clip:
                box = box.middle(max(box.width, _NARROWEST))
        elif self.clip is ClipKind.VIDEO:
            box = _mounted(room, VIDEO_ASPECT)
        else:
            box = room.fitted(RECORD_ASPECT)
        return box._replace(x=aligned(room, box.width, align).x)

    def pieces(self, place: Box) -> Pieces:
        """A video stands over a picture, and a sound is only a sign on one."""
        key, rest = self.key, place
        if self.clip is ClipKind.VIDEO:
            if self.picture:
                place, rest = place.rows(2, GAP / 2)
            mount = _mounted(place, VIDEO_ASPECT)
            yield BackPanel(f"{key}/mount", mount, CardStyle.PAPER, radius=14)
            yield VideoPiece(f"{key}/video", mount.inset(MOUNT), self.feed)
        if self.picture:
            yield PicturePiece(f"{key}/picture", _mounted(rest, self.picture.aspect), self.picture)
        if self.clip is ClipKind.SOUND:
            draw = sound_sign if self.picture else spinning_record
            yield from draw(key, place, self.feed, calm=self.calm)


def illustration(
    media: ShownMedia, frame: Frame, feed: ClipFeed | None, key: str = MEDIA_KEY
) -> Illustration | None:
    """None if there is nothing to show. A picture whose file is missing is left out."""
    picture = find_picture(frame.pictures / media.picture if media.picture else None)
    if not (picture or media.clip):
        return None
    return Illustration(key, picture, media.clip, feed, frame.look.reduced_motion)


def _mounted(room: Box, aspect: float) -> Box:
    return room.inset(MOUNT).fitted(aspect).inset(-MOUNT)
