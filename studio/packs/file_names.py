"""Telling the name that a device or a program gave a file from one that says what is in it."""

import re

from studio.packs.items import folded

_NUMBERED = (
    r"(?:audio ?)?track|audio|video|sound|voice|rec|record(?:ing)?|clip|file|image|photo|pic"
    r"|mov|pxl|dscn?|dscf|mvi|gopr|aud|ptt|screenshot|screen recording|whatsapp \w+"
    r"|(?:аудио ?|звуковая )?(?:трек|дорожка|запись)|аудио|видео|видеозапись|звук|голос|клип|файл"
    r"|фото|изображение|снимок(?: экрана)?|запись экрана"
)
_NAMELESS = (
    r"img|vid|untitled|unknown(?: artist| title| track)?|no ?name|videoplayback|new recording"
    r"|без (?:названия|имени)|безымянный|новая запись|неизвест(?:ен|ный(?: исполнитель)?)"
)
_COUNTER = r"(?:[\W\d_]|wa(?=\d)|\b(?:at|в|am|pm)\b)*"
_AUTOMATIC = re.compile(
    rf"(?:(?:{_NAMELESS}) [-–—] )?(?:(?:{_NAMELESS})|(?:{_NUMBERED})[\W_]*\d){_COUNTER}"
    r"|0\d{1,3}|(?:19|20)\d\d-?[01]\d-?[0-3]\d(?:[ _-][\d .:_-]+)?|(?=.*[a-f])[\da-f-]{16,}"
)
_LONGEST = 80


def is_automatic_name(text: str) -> bool:
    """Such as «Track 09», «VID 0012» or «Без названия»."""
    return len(text) <= _LONGEST and _AUTOMATIC.fullmatch(folded(text)) is not None
