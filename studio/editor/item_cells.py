"""An item's prompt and answer as the cells of a list, each with a sign of its media."""

from engine.media import Media
from engine.public.media import ClipKind
from studio.packs.items import Item
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.tables import Cell, one_line
from studio.wording.language import Translator

_CLIP_ICONS = {ClipKind.SOUND: Icon.SOUND, ClipKind.VIDEO: Icon.VIDEO}


def prompt_cell(tr: Translator, item: Item) -> Cell:
    """With no text, it names the media."""
    names = ", ".join(_media_names(tr, item.media))
    named = names and f"({names})"
    tip = f"{item.prompt}\n{named}".strip()
    return Cell(one_line(item.prompt) or named, icon=media_icon(item.media), tip=tip)


def answer_cell(tr: Translator, item: Item) -> Cell:
    """Its sign is of what follows the answer."""
    if not (reveal := item.reveal):
        return Cell(one_line(item.answer), theme.MUTED, tip=item.answer)
    names = _media_names(tr, reveal) + [tr("an explanation")] * bool(reveal.explanation)
    after = tr("After the answer: {media}", media=", ".join(names))
    icon = media_icon(reveal) or Icon.LIST
    return Cell(one_line(item.answer), theme.MUTED, icon=icon, tip=f"{item.answer}\n{after}")


def media_icon(media: Media) -> Icon | None:
    if media.clip:
        return _CLIP_ICONS[media.clip.kind]
    return Icon.PICTURE if media.picture else None


def _media_names(tr: Translator, media: Media) -> list[str]:
    names = [tr("a picture")] if media.picture else []
    if media.clip:
        names.append(
            tr("a video clip") if media.clip.kind is ClipKind.VIDEO else tr("a sound clip")
        )
    return names
