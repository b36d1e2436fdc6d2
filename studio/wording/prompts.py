"""An item's media in words, wherever they cannot be shown or played."""

from engine.media import Clip, Reveal
from engine.public.media import ClipKind, ShownMedia
from studio.packs.clip_times import time_text
from studio.wording.language import Translator


def worded_prompt(tr: Translator, text: str, media: ShownMedia) -> str:
    """A clip is always mentioned, and a picture where there is no text."""
    if media.clip:
        request = (
            tr("Watch the clip.") if media.clip is ClipKind.VIDEO else tr("Listen to the clip.")
        )
        return f"{request} {text}".strip()
    return tr("Look at the picture.") if media.picture and not text else text


def clip_span(tr: Translator, clip: Clip, file_seconds: float | None = None) -> str:
    """Its kind, and its length if that is known."""
    kind = tr("Video clip") if clip.kind is ClipKind.VIDEO else tr("Sound clip")
    end = file_seconds if clip.end is None else clip.end
    if end is not None:
        return f"{kind}, {time_text(max(1, round(end - clip.start)))}"
    if clip.start >= 1:
        return tr("{clip}, from {start}", clip=kind, start=time_text(int(clip.start)))
    return kind


def reveal_summary(tr: Translator, reveal: Reveal, file_seconds: float | None = None) -> str:
    """Empty if nothing follows the answer."""
    parts = (
        tr("Picture") if reveal.picture else "",
        clip_span(tr, reveal.clip, file_seconds) if reveal.clip else "",
        reveal.explanation,
    )
    return tr("After the answer: {media}", media=". ".join(filter(None, parts))) if reveal else ""
