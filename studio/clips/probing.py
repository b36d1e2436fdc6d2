"""Whether a file will play in a show: it is tried near its ends, and at those of its trim."""

from collections.abc import Callable
from pathlib import Path

from engine.public.media import ClipKind
from studio.clips.decoding import Decoder
from studio.clips.messages import ClipFacts
from studio.packs.clips import ClipError, ClipFault

_NEAR_SECONDS = 0.5
_SLACK_SECONDS = 1.0
"""By so much, a whole file may end before its stated length, and a trim after the file."""
_GAP_SECONDS = 3.0
_FIRST_GUESS_SECONDS = 8.0
_LONGEST_SECONDS = 48 * 3600


def probe(path: Path, start: float, end: float | None, progress: Callable[[], None]) -> ClipFacts:
    """Raises `ClipError`."""
    decoder = Decoder(path, progress)
    if decoder.has_sound and decoder.sound_from(0) is None:
        raise ClipError(ClipFault.UNDECODABLE)
    seconds = _find_end(decoder)
    _check_length(decoder, seconds)
    _try_trim(decoder, seconds, start, end)
    kind = ClipKind.VIDEO if decoder.has_video else ClipKind.SOUND
    return ClipFacts(kind, round(seconds, 3), decoder.has_sound)


def _find_end(decoder: Decoder) -> float:
    """Where the longer track really ends."""
    stated = decoder.stated_seconds
    if stated and (end := decoder.end_from(stated - _NEAR_SECONDS)):
        return end
    # The length is absent, as in a browser's recording, or too long. The end is searched for.
    plays, beyond = 0.0, stated or _FIRST_GUESS_SECONDS
    while not stated and beyond < _LONGEST_SECONDS and decoder.plays_from(beyond):
        plays, beyond = beyond, beyond * 2
    while beyond - plays > _FIRST_GUESS_SECONDS / 2:
        middle = (plays + beyond) / 2
        plays, beyond = (middle, beyond) if decoder.plays_from(middle) else (plays, middle)
    if not (end := decoder.end_from(plays)):
        raise ClipError(ClipFault.CUT_SHORT)  # It began well.
    return end


def _check_length(decoder: Decoder, seconds: float) -> None:
    container = decoder.container
    # Subtitles count in the stated length, and may outlast the film.
    trusted = container.states_exact_length and not decoder.has_subtitles
    if seconds < decoder.stated_seconds - _SLACK_SECONDS and (trusted or container.ends_blank):
        raise ClipError(ClipFault.CUT_SHORT)


def _try_trim(decoder: Decoder, seconds: float, start: float, end: float | None) -> None:
    if not 0 <= start < seconds or not (end is None or start < end <= seconds + _SLACK_SECONDS):
        raise ClipError(ClipFault.TRIM_OUTSIDE)
    # The player cannot seek beyond a stated length that is too short.
    if 0 < decoder.stated_seconds < start - _NEAR_SECONDS:
        raise ClipError(ClipFault.UNDECODABLE)
    for moment in (start, 0 if end is None else end - _NEAR_SECONDS):
        if 0 < moment < seconds - _NEAR_SECONDS and not _plays_at(decoder, moment):
            raise ClipError(ClipFault.UNDECODABLE)


def _plays_at(decoder: Decoder, moment: float) -> bool:
    """A decoder skips a damaged stretch, and goes on after it."""
    sound, frame = decoder.sound_from(moment), decoder.frame_from(moment)
    if sound is None:
        # A recording of a still screen has gaps of its own.
        return frame is not None
    began = sound if frame is None else min(sound, frame.startTime() / 1e6)
    return began < moment + _GAP_SECONDS
