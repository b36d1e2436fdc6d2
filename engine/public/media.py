"""What the audience may know of an item's picture and clip: never which file a clip is."""

from dataclasses import dataclass
from enum import StrEnum


class ClipKind(StrEnum):
    """What a clip plays. The values are stored."""

    SOUND = "sound"
    VIDEO = "video"


@dataclass(frozen=True)
class ShownMedia:
    """The picture and the clip that go with a question, a word or an answer."""

    picture: str = ""
    clip: ClipKind | None = None

    def __bool__(self) -> bool:
        return bool(self.picture or self.clip)


@dataclass(frozen=True)
class ShownReveal:
    """What follows an answer. It is public only once the answer is."""

    media: ShownMedia
    explanation: str
