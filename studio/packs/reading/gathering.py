"""Picking the one picture and the one clip that a question, or its answer, has room for."""

from dataclasses import dataclass, replace

from engine.media import NO_REVEAL, Clip, Reveal
from engine.public.media import ClipKind
from studio.packs.clips import SOUND_SUFFIXES, ClipFault
from studio.packs.pictures import PictureFault
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.notes import NoteKind, NoteLine, lost_clip, lost_picture


@dataclass(slots=True)
class GatheredMedia:
    """The first picture and the first clip that could be had. Each of the others gets a note."""

    notes: list[NoteLine]
    """The record's own list, which this adds to."""
    picture: str = ""
    clip: Clip | None = None

    def __bool__(self) -> bool:
        return bool(self.picture or self.clip)

    def add(self, attachment: Attachment, start: float = 0.0, end: float | None = None) -> None:
        name, source, kind = attachment
        if isinstance(name, PictureFault):
            self.notes.append(lost_picture(name, source))
        elif isinstance(name, ClipFault):
            self.notes.append(lost_clip(kind or ClipKind.SOUND, source, name))
        elif kind:
            self._add_clip(Clip(name, kind, start, end), source)
        elif name and self.picture in ("", name):
            self.picture = name
        else:
            self.notes.append((NoteKind.NO_PICTURE, source))

    def as_reveal(self, explanation: str = "") -> Reveal:
        return Reveal(self.picture, self.clip, explanation) if self or explanation else NO_REVEAL

    def _add_clip(self, clip: Clip, source: str) -> None:
        if not clip.file:
            self.notes.append(lost_clip(clip.kind, source))
        elif self.clip is None:
            heard_only = clip.file.endswith(SOUND_SUFFIXES)
            self.clip = replace(clip, kind=ClipKind.SOUND) if heard_only else clip
        elif self.clip.file != clip.file:
            self.notes.append((NoteKind.SECOND_CLIP, source))
