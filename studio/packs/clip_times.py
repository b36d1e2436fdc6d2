"""A moment in a clip as people write it: 75, 1:15 or 0:01:15,5."""

import re

_NUMBER = r"\d{1,6}(?:[.,]\d+)?"
_WITH_COLONS = re.compile(r"(?:(\d{1,2}):(?=[0-5]?\d:))?(\d{1,4}):([0-5]?\d(?:[.,]\d+)?)")
_WITH_UNITS = re.compile(
    rf"()(?:({_NUMBER}) ?(?:м|мин\w*|m|min\w*)\.? ?)?(?:({_NUMBER}) ?(?:с|сек\w*|s|sec\w*)?\.?)?"
)


def seconds_of(text: str) -> float | None:
    """None if it is no time. Two numbers with a colon are minutes and seconds."""
    text = " ".join(text.lower().split())
    found = _WITH_COLONS.fullmatch(text) or _WITH_UNITS.fullmatch(text)
    if not (found and text):
        return None
    hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in found.groups())
    return round(hours * 3600 + minutes * 60 + seconds, 3)


def time_text(seconds: float, decimal_sign: str = ".") -> str:
    """Minutes and seconds, to the millisecond. It has no hours, so it reads back one way only."""
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    text = f"{minutes}:{milliseconds / 1000:06.3f}".rstrip("0").removesuffix(".")
    return text.replace(".", decimal_sign)


def timecode(seconds: float, *, tenths: bool = True) -> str:
    """As a player shows it: 1:02.5, or 1:00:02.5."""
    whole, tenth = divmod(round(seconds * 10), 10)
    hours, minutes = divmod(whole // 60, 60)
    text = f"{hours}:{minutes:02}:{whole % 60:02}" if hours else f"{minutes}:{whole % 60:02}"
    return f"{text}.{tenth}" if tenths else text
