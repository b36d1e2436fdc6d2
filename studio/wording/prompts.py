"""A question or a clue in words, wherever its picture and its clip cannot go with it."""

from engine.public.media import ClipKind, ShownMedia
from studio.wording.language import Translator


def worded_prompt(tr: Translator, text: str, media: ShownMedia) -> str:
    """A clip is always mentioned, and a picture where there is no text."""
    if media.clip is ClipKind.SOUND:
        return f"{tr('Listen to the clip.')} {text}".strip()
    if media.clip is ClipKind.VIDEO:
        return f"{tr('Watch the clip.')} {text}".strip()
    return tr("Look at the picture.") if media.picture and not text else text
