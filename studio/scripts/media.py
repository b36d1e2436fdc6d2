"""An item's note, picture, clip and reveal, and a prize, as a script gives them."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictStr, ValidationInfo, field_validator

from engine.media import NO_REVEAL, Clip, Media, Reveal
from engine.public import Gift
from engine.public.media import ClipKind
from studio.scripts.reading import filled, or_just

MediaNamer = Callable[[str], str]
"""Turns a file's name in the script into its name in the game."""

_LATEST_SECOND = 1_000_000
_Seconds = Annotated[float, Field(strict=True, ge=0, le=_LATEST_SECOND, allow_inf_nan=False)]
_Kind = Annotated[ClipKind, BeforeValidator(lambda kind: "sound" if kind == "audio" else kind)]


class _WrittenClip(BaseModel):
    file: Annotated[StrictStr, Field(min_length=1)]
    kind: _Kind
    start: _Seconds | None = None
    end: _Seconds | None = None

    @field_validator("end")
    @classmethod
    def _after_start(cls, end: float | None, others: ValidationInfo) -> float | None:
        if end is not None and end <= (others.data.get("start") or 0):
            raise ValueError
        return end


class _WrittenMedia(BaseModel):
    picture: StrictStr = ""
    clip: _WrittenClip | None = None

    def media(self, name_of: MediaNamer) -> Media:
        written = self.clip
        clip = (
            Clip(written.file, written.kind, written.start or 0.0, written.end) if written else None
        )
        return Media(self.picture, clip).renamed(name_of)


class _WrittenReveal(_WrittenMedia):
    explanation: StrictStr = ""


class WrittenItem(_WrittenMedia):
    """What a script's questions and words have in common."""

    note: StrictStr = ""
    reveal: _WrittenReveal | None = None

    def extras(self, name_of: MediaNamer) -> dict[str, Any]:
        """As keyword arguments for an item, or for a question or a word in play."""
        media, reveal = self.media(name_of), NO_REVEAL
        if self.reveal:
            after = self.reveal.media(name_of)
            reveal = Reveal(after.picture, after.clip, self.reveal.explanation)
        return {"note": self.note, "picture": media.picture, "clip": media.clip, "reveal": reveal}


class _Prize(BaseModel):
    name: StrictStr
    picture: StrictStr = ""

    def gift(self, name_of: MediaNamer) -> Gift:
        return Gift(self.name, name_of(self.picture))


WrittenPrize = Annotated[_Prize, or_just("name")]
"""One of the host's prizes: its name, or an object with a name and a picture."""


def written_extras(note: str, media: Media, reveal: Reveal) -> dict[str, Any]:
    """What reads back as these, without the fields that say nothing."""
    after = filled(**asdict(reveal)) or None
    return filled(note=note, **asdict(media), reveal=after)
