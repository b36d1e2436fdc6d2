"""What is guessed for a round that is made of files: answers, questions, trims and options."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from engine.media import Clip, Media, Reveal
from engine.public.media import ClipKind
from studio.clips.sound_profile import SoundProfile
from studio.editor.packs.media.stretch import SHORTEST_TRIM, Stretch
from studio.packs.items import Item
from studio.packs.text import tidy
from studio.wording.language import Translator

USUAL_SECONDS = 20
_WHOLE_UP_TO = {ClipKind.SOUND: 40, ClipKind.VIDEO: 90}
"""Seconds. A file so short has been cut for the purpose already."""
_LONGEST_SILENCE = 60
_SILENCE = 0.03
"""Of the loudest peak."""
_TRACK = re.compile(
    r"(?:track|трек|дорожка)? ?"
    r"(?:\d-\d\d |[(\[]\d{1,3}[)\]]|\d{1,3} ?(?:[.)](?!\d)|[-–—] )|0\d{1,2}\b)[ .\-–—]*",
    re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"(\d{1,3})(?: (?![-–—] )|-(?! ))")
_MOST_TRACKS = 30
"""On one disc."""
_CLUTTER = re.compile(
    r"[(\[][^()\[\]]*(?:\w\.[a-z]{2,6}\b|kbps|official|lyric|официальн|\d{3,4}p\b)[^()\[\]]*[)\]]"
    r"|\(\d\)$| \d{6,}$",
    re.IGNORECASE,
)
"""What a download adds: a site, a quality, or the number of a copy."""
_DASH = re.compile(r" [-–—] ")


class UsualTexts(NamedTuple):
    """What a draft is given for its kind of media."""

    prompt: str
    theme: str


def usual_texts(tr: Translator, media: Media) -> UsualTexts:
    if media.clip is None:
        return UsualTexts(tr("What is in the picture?"), tr("Pictures"))
    if media.clip.kind is ClipKind.VIDEO:
        return UsualTexts(tr("Where is this scene from?"), tr("Films"))
    return UsualTexts(tr("Name that tune"), tr("Music"))


def titles(paths: Sequence[Path]) -> list[str]:
    """Files' names as answers."""
    names = {path: tidy(" ".join(path.stem.replace("_", " ").split())) for path in paths}
    folders = defaultdict(list)
    for path, name in names.items():
        folders[path.parent].append(name)
    numbered = {folder: _with_track_numbers(each) for folder, each in folders.items()}
    return [_title(names[path], numbered=names[path] in numbered[path.parent]) for path in paths]


def usual_trim(clip: Clip, seconds: float, profile: SoundProfile | None) -> Clip:
    """From the first sound, for long enough to know a tune."""
    start = _first_sound(profile) if profile else 0
    start = max(0, min(start, seconds - SHORTEST_TRIM))
    end = seconds if seconds <= _WHOLE_UP_TO[clip.kind] else min(seconds, start + USUAL_SECONDS)
    return Stretch(start, end).cut_from(clip, seconds)


def played_on(clip: Clip, seconds: float, length: float = USUAL_SECONDS) -> Clip | None:
    """What follows the clip in its file. None if nothing does."""
    start = clip.end or seconds
    rest = Stretch(start, min(seconds, start + length))
    return rest.cut_from(clip, seconds) if rest.length >= SHORTEST_TRIM else None


def reveal_following(item: Item, clip: Clip | None, seconds: float) -> Reveal:
    """The item's reveal once it has this clip, of a file of `seconds`. Playing on follows it."""
    old, rest = item.clip, item.reveal.clip
    if not (old and rest and clip and seconds) or (old.file, old.end) != (rest.file, rest.start):
        return item.reveal
    if (clip.file, clip.end) == (old.file, old.end):
        return item.reveal
    length = rest.end - rest.start if rest.end else USUAL_SECONDS
    return replace(item.reveal, clip=played_on(clip, seconds, length))


def _with_track_numbers(names: Sequence[str]) -> set[str]:
    """Those of one folder's names whose bare number is a track's, unlike that of «33 коровы».

    Most of the names have to be numbered in that way, and a high number needs a neighbour.
    """
    numbers = {name: int(found[1]) for name in names if (found := _BARE_NUMBER.match(name))}
    if len(numbers) <= max(1, len(names) / 2):
        return set()
    taken = set(numbers.values())
    padded = any(name.startswith("0") for name in numbers)
    return {
        name
        for name, number in numbers.items()
        if (number <= _MOST_TRACKS or taken & {number - 2, number - 1, number + 1, number + 2})
        and not (padded and number < 10)
    }


def _title(name: str, *, numbered: bool) -> str:
    number = _TRACK.match(name) or (_BARE_NUMBER.match(name) if numbered else None)
    title = " ".join(_CLUTTER.sub("", name[number.end() if number else 0 :]).split())
    title = _DASH.sub(" — ", title).strip(" -–—") or name
    return title[:1].upper() + title[1:]


def _first_sound(profile: SoundProfile) -> float:
    peaks = profile.peaks(0, _LONGEST_SILENCE, _LONGEST_SILENCE * 10)
    least = max(peaks) * _SILENCE
    return next((tenth / 10 for tenth, peak in enumerate(peaks) if peak > least), 0)
