"""The pictures and clips that go with an item, from its pack to its turn in a game."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from engine.public.media import ClipKind, ShownMedia, ShownReveal


@dataclass(frozen=True, slots=True)
class Clip:
    """A stretch of a sound or video file, in seconds from the file's start."""

    file: str
    kind: ClipKind
    start: float = 0.0
    end: float | None = None
    """None plays to the file's end."""


@dataclass(frozen=True, slots=True)
class Media:
    """A picture and a clip, either of which may be absent. Files are named as the library does."""

    picture: str = ""
    clip: Clip | None = None

    def __bool__(self) -> bool:
        return bool(self.picture or self.clip)

    @property
    def files(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.picture, self.clip.file if self.clip else "")))

    @property
    def shown(self) -> ShownMedia:
        return ShownMedia(self.picture, self.clip.kind if self.clip else None)

    def renamed(self, name_of: Callable[[str], str]) -> Self:
        """With each file under its new name. One whose new name is empty is dropped."""
        clip = self.clip and replace(self.clip, file=name_of(self.clip.file))
        picture = self.picture and name_of(self.picture)
        return replace(self, picture=picture, clip=clip if clip and clip.file else None)


@dataclass(frozen=True, slots=True)
class Reveal(Media):
    """What the audience gets after the answer: media, and an explanation."""

    explanation: str = ""

    def __bool__(self) -> bool:
        return bool(self.picture or self.clip or self.explanation)

    @property
    def public(self) -> ShownReveal | None:
        return ShownReveal(self.shown, self.explanation) if self else None


NO_REVEAL = Reveal()


class Exposure(Enum):
    """How much of the item in play the audience has been given."""

    HIDDEN = auto()
    ASKED = auto()
    REVEALED = auto()


class MediaInPlay(NamedTuple):
    """The media of the question or word in play, for the host's eyes."""

    serial: int
    """Changes with each item that is dealt."""
    exposure: Exposure
    media: Media
    reveal: Reveal
