"""The note that tells the host about an imported item."""

from collections.abc import Iterable
from enum import Enum
from pathlib import PureWindowsPath
from urllib.parse import unquote

from engine.public.media import ClipKind
from studio.packs import limits
from studio.packs.clips import ClipFault
from studio.packs.items import CAUTION
from studio.packs.pictures import PictureFault
from studio.packs.text import language_of

_LONGEST_NAME = 100
_LONGEST_LINK = 500
_CLIP_GIGABYTES = limits.CLIP_MEGABYTES // 1024


class NoteKind(Enum):
    """The lines that a reader may add to an item's note, in English and in Russian.

    A note is stored with its item, so it is in the item's language and not in the console's.
    """

    ACCEPTED = ("Also accepted: {}", "Зачёт: {}")
    REJECTED = ("Not accepted: {}", "Незачёт: {}")
    PARTLY_RIGHT = ("Partly right: {}", "Частично верно: {}")
    TOLERANCE = ("Tolerance: ±{}", "Допуск: ±{}")
    SOURCE = ("Source: {}", "Источник: {}")
    AUTHOR = ("Author: {}", "Автор: {}")
    NO_PICTURE = ("⚠ A picture was not imported: {}", "⚠ Не перенесена картинка: {}")
    LARGE_PICTURE = (
        "⚠ A picture is too large, and was not imported: {}. "
        f"The limit is {limits.PICTURE_MEGABYTES} MB and {limits.PICTURE_MEGAPIXELS} megapixels.",
        "⚠ Картинка слишком велика и не перенесена: {}. "
        f"Предел — {limits.PICTURE_MEGABYTES} МБ и {limits.PICTURE_MEGAPIXELS} Мп.",
    )
    NO_SOUND = ("⚠ A sound was not imported: {}", "⚠ Не перенесён звук: {}")
    NO_VIDEO = ("⚠ A video was not imported: {}", "⚠ Не перенесено видео: {}")
    LINKED_CLIP = (
        "⚠ A clip is on the internet, and was not imported: {} "
        "Download it, and add it in the editor.",
        "⚠ Фрагмент лежит в интернете и не перенесён: {} Скачайте его и добавьте в редакторе.",
    )
    LARGE_CLIP = (
        f"⚠ A clip is larger than {_CLIP_GIGABYTES} GB, and was not imported: {{}}. "
        "Cut out the part that you need, and add that in the editor.",
        f"⚠ Фрагмент больше {_CLIP_GIGABYTES} ГБ и не перенесён: {{}}. "
        "Вырежьте нужную часть и добавьте её в редакторе.",
    )
    BAD_CLIP = (
        "⚠ A clip cannot be played, and was not imported: {}. "
        "Find it as an MP3 or MP4 file, and add that in the editor.",
        "⚠ Фрагмент не воспроизводится и не перенесён: {}. "
        "Найдите его в формате MP3 или MP4 и добавьте в редакторе.",
    )
    SECOND_CLIP = (
        "⚠ There is room for one clip, so another was not imported: {}",
        "⚠ Фрагмент может быть только один, поэтому не перенесён следующий: {}",
    )
    NO_TIME = (
        "⚠ This cannot be the clip's start or end: {}",
        "⚠ Это не может быть началом или концом фрагмента: {}",
    )
    AS_MINUTES = ("Read as minutes and seconds: {}", "Прочитано как минуты и секунды: {}")
    NO_FILE = ("⚠ An attachment was not imported: {}", "⚠ Не перенесено вложение: {}")
    NO_PIN = ("⚠ There is no such tour or round: {}", "⚠ Нет такого тура или раунда: {}")
    UNSURE_WORD = ("⚠ The word may be: {}", "⚠ Возможно, слово: {}")
    ALSO_RIGHT = (
        "⚠ The file also marks as right: {}",
        "⚠ В файле верным отмечено также: {}",
    )
    RAW_FORMULA = (
        "⚠ A formula is written in LaTeX, and will be shown just as it is typed.",
        "⚠ Формула записана в LaTeX и будет показана как есть.",
    )
    LOST_EMPHASIS = (
        "⚠ The question relies on bold or underlined letters, which are shown as plain ones.",
        "⚠ Вопрос опирается на выделенные буквы, а на экране выделения не будет.",
    )
    HANDOUT = ("⚠ The question has a handout.", "⚠ К вопросу есть раздаточный материал.")
    PARTS = ("⚠ The question has several parts.", "⚠ Вопрос состоит из нескольких частей.")


MISSING_MEDIA = frozenset(
    {
        NoteKind.NO_PICTURE,
        NoteKind.LARGE_PICTURE,
        NoteKind.NO_SOUND,
        NoteKind.NO_VIDEO,
        NoteKind.LINKED_CLIP,
        NoteKind.LARGE_CLIP,
        NoteKind.BAD_CLIP,
        NoteKind.SECOND_CLIP,
        NoteKind.NO_FILE,
    }
)

NoteLine = str | tuple[NoteKind, str]
"""The author's own words, or a kind of note and what it is about."""


def lost_picture(fault: PictureFault, name: str) -> NoteLine:
    return NoteKind.LARGE_PICTURE if fault is PictureFault.TOO_LARGE else NoteKind.NO_PICTURE, name


def is_link(address: str) -> bool:
    return address.lower().startswith(("http://", "https://", "ftp://", "www."))


def lost_clip(kind: ClipKind, name: str, fault: ClipFault = ClipFault.MISSING) -> NoteLine:
    if is_link(name):
        return NoteKind.LINKED_CLIP, name
    if fault is ClipFault.TOO_LARGE:
        return NoteKind.LARGE_CLIP, name
    if fault not in (ClipFault.MISSING, ClipFault.UNREADABLE):
        return NoteKind.BAD_CLIP, name
    return NoteKind.NO_VIDEO if kind is ClipKind.VIDEO else NoteKind.NO_SOUND, name


def write_note(lines: Iterable[NoteLine], about: str) -> str:
    """Warnings come first, since the console may show only the start of a long note."""
    written = (line.strip() if isinstance(line, str) else _worded(*line, about) for line in lines)
    ordered = sorted(dict.fromkeys(written), key=lambda line: not line.startswith(CAUTION))
    return "\n".join(filter(None, ordered))


def _worded(kind: NoteKind, detail: str, about: str) -> str:
    english, russian = kind.value
    if kind in MISSING_MEDIA:
        detail = (
            _without_folders(detail)[: _LONGEST_LINK if is_link(detail) else _LONGEST_NAME] or "?"
        )
    elif "{}" in english and not detail.strip():
        return ""
    return (russian if language_of(about[:200]) == "ru" else english).format(detail.strip())


def _without_folders(address: str) -> str:
    """For a file on its author's disk. A web address stays whole, since it can be opened."""
    if address.lower().startswith("file:"):
        return PureWindowsPath(unquote(address)).name
    path = PureWindowsPath(address)  # Takes either slash.
    return path.name if path.root and not address.startswith("//") else address
