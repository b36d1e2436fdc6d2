"""The scenes in which media has the whole screen, and the motion into and out of them.

Before the answer that is the item's own video or picture; after it, the after-answer card.
"""

from dataclasses import dataclass

from engine.public.media import ClipKind, ShownMedia, ShownReveal
from studio.audience.common.basics import Caption
from studio.audience.common.media import MEDIA_KEY, Illustration, illustration
from studio.audience.common.video import VideoPiece
from studio.audience.drawing.box import GAP, STAGE, strip
from studio.audience.drawing.canvas import CENTRE, LEFT, Canvas
from studio.audience.drawing.palette import CardStyle
from studio.audience.drawing.piece import Piece, Pieces
from studio.audience.drawing.typography import BOLD, SEMIBOLD, RichLine, text_style
from studio.audience.frame import Frame
from studio.audience.game import ShownItem
from studio.audience.motion.effects import appear, ease_out, lerp_box, rise, slide
from studio.audience.motion.sprite import Sprite, Sprites
from studio.audience.motion.timeline import Enter, Morph, TimelineBuilder, Transitions

ANSWER = strip(108, 116)
"""Where a game sets out the right answer on the after-answer card."""
_STEPPED_ASIDE_SECONDS = 0.2
_REVEAL_KEY = "reveal"
_VERDICT = strip(44, 56)
_UNDER_ANSWER = strip(252, 774)
_WHOLE = STAGE.inset(48, 36)
_SHORT_TEXT = 120
"""Characters. So many fit a low band under the media."""
_WIDEST_BESIDE_TEXT = 1080
_TALLEST_CENTRED = 400


def _resize(old: Piece, new: Piece, progress: float) -> Sprites:
    """The same picture or video, on its way to another place and size."""
    smaller, larger = sorted((old, new), key=lambda piece: piece.box.width)
    # A picture is sharper from its larger image, and a video has only the one.
    piece = smaller if isinstance(new, VideoPiece) else larger
    return (Sprite.filling(piece, lerp_box(old.box, new.box, ease_out(progress))),)


_RESIZE = Morph(_resize, 0.55)
_CLOSE_UP: Transitions = {
    f"{MEDIA_KEY}/*": Enter(appear, 0.35, delay=0.15),
    f"{_REVEAL_KEY}/*": Enter(appear, 0.35, delay=0.3),
    "prompt": Enter(slide(0, 70), 0.35, delay=0.3),
    "explanation": Enter(rise, 0.35, delay=0.35),
}


@dataclass(frozen=True)
class TextPanel(Piece):
    """A paragraph on a panel: the question under its picture, or an explanation."""

    text: str
    size: int
    weight: int

    def paint(self, canvas: Canvas) -> None:
        surface = canvas.card(self.box, 28, CardStyle.PANEL)
        align = LEFT if self.box.height > _TALLEST_CENTRED else CENTRE
        style = text_style(self.size, self.weight)
        canvas.text(self.box.inset(36, 16), self.text, style, surface.text, align)


def media_close_up(item: ShownItem, frame: Frame) -> Pieces:
    """A video alone, or a picture over the question. Nothing if there is neither."""
    if item.media.clip is ClipKind.VIDEO:
        yield VideoPiece(f"{MEDIA_KEY}/video", STAGE, frame.media.feed)
        return
    shown = illustration(item.media, frame, frame.media.feed)
    if not (shown and shown.picture):
        return
    room = _WHOLE
    if item.prompt:
        height = 132 if len(item.prompt) <= _SHORT_TEXT else 200
        band = strip(_WHOLE.bottom - height, height)
        room = room.trimmed(bottom=height + GAP)
        yield TextPanel("prompt", band, item.prompt, 56, BOLD)
    yield from shown.pieces(shown.place(room, CENTRE))


def after_answer_card(
    item: ShownItem, reveal: ShownReveal, verdict: RichLine, frame: Frame
) -> Pieces:
    """All of the card but the right answer itself."""
    yield Caption("verdict", _VERDICT, verdict)
    shown, text, room = _card_media(item, reveal, frame), reveal.explanation, _UNDER_ANSWER
    if shown is None:
        if text:
            height = 360 if len(text) <= _SHORT_TEXT else 640
            panel = room.middle(1500, height).moved(0, -40)
            yield TextPanel("explanation", panel, text, 64, SEMIBOLD)
        return
    if not text:
        place = shown.place(room, CENTRE)
    elif len(text) <= _SHORT_TEXT:
        place = shown.place(room.trimmed(bottom=124 + GAP), CENTRE)
        yield TextPanel("explanation", room.band(room.height - 124, 124), text, 48, SEMIBOLD)
    else:
        place = shown.place(room.start(_WIDEST_BESIDE_TEXT))
        panel = room.trimmed(left=place.width + GAP * 1.5)
        panel = panel.middle(panel.width, max(place.height, 600))
        yield TextPanel("explanation", panel, text, 48, SEMIBOLD)
    yield from shown.pieces(place)


def _card_media(item: ShownItem, reveal: ShownReveal, frame: Frame) -> Illustration | None:
    """The reveal's own, or else what could be seen of the item's."""
    video = ClipKind.VIDEO if item.media.clip is ClipKind.VIDEO else None
    return illustration(reveal.media, frame, frame.media.reveal_feed, _REVEAL_KEY) or illustration(
        ShownMedia(item.media.picture, video), frame, frame.media.feed
    )


def stage_close_up(builder: TimelineBuilder, at: float = 0) -> None:
    builder.finish(at, {**_resizes(builder), **_CLOSE_UP})


def step_aside(builder: TimelineBuilder) -> float:
    """Send the media that stays to its new place. Returns when it has left room for the rest."""
    if not (resizes := _resizes(builder)):
        return 0
    builder.show([builder.new_scene[key] for key in resizes], 0, resizes)
    return _STEPPED_ASIDE_SECONDS


def _resizes(builder: TimelineBuilder) -> Transitions:
    keys = (f"{MEDIA_KEY}/{part}" for part in ("mount", "video", "picture"))
    return {key: _RESIZE for key in keys if key in builder.old_scene and key in builder.new_scene}
