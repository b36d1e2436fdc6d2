"""The pictures and clips that a JSON quiz's fields hold or name."""

import re
from functools import lru_cache

from engine.public.media import ClipKind
from studio.packs.reading.formats.json_records import Fields, Hint, hint_of, words_of
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.media import attachment_at

_CLIPS = {
    ClipKind.SOUND: re.compile(r"\b(?:audio|sound|аудио|звук)\b"),
    ClipKind.VIDEO: re.compile(r"\b(?:video|clip|видео)\b"),
}
_AFTER_THE_ANSWER = re.compile(r"\b(?:answer|reveal|solution|expl\w*|feedback|ответ\w*)\b")
_ADDRESS = re.compile(r"\w[./]\w")


def gather_media(fields: Fields, record: ParsedRecord) -> None:
    """Of several fields for one thing, such as a picture and its thumbnail, the first counts."""
    taken = set()
    for name, value in fields.items():
        use = _use_of(name)
        if use and use not in taken and isinstance(value, str) and _ADDRESS.search(value):
            taken.add(use)
            clip, after = use
            media = record.revealed if after else record.asked
            media.add(attachment_at(record.collector.reading, value, clip))


@lru_cache(maxsize=1024)
def _use_of(name: str) -> tuple[ClipKind | None, bool] | None:
    """The kind of clip, if it is no picture, and whether it follows the answer."""
    words, hint = words_of(name), hint_of(name)
    after = bool(_AFTER_THE_ANSWER.search(words))
    if hint is Hint.PICTURE:
        return None, after
    kinds = (kind for kind, pattern in _CLIPS.items() if pattern.search(words))
    clip = next(kinds, None) if hint in (None, Hint.OTHER, Hint.NOTE) else None
    return (clip, after) if clip else None
