"""A stretch of a file's time."""

from typing import NamedTuple

from engine.media import Clip
from studio.packs.checks import LONG_CLIP_SECONDS

SHORTEST_TRIM = 0.5


class Stretch(NamedTuple):
    """From one second of a file to a later one: a trim, or the part that is in view.

    Each change keeps it within a file of `seconds`.
    """

    start: float
    end: float

    @classmethod
    def of(cls, clip: Clip, seconds: float) -> "Stretch":
        end = min(clip.end or seconds, seconds)
        return cls(min(clip.start, max(0, end - SHORTEST_TRIM)), end)

    @property
    def length(self) -> float:
        return self.end - self.start

    def holds(self, at: float) -> bool:
        return self.start <= at <= self.end

    def starting(self, at: float, seconds: float) -> "Stretch":
        """A start beyond the end takes the end along, since it is set first."""
        at = max(0, min(at, seconds - SHORTEST_TRIM))
        if at > self.end - SHORTEST_TRIM:
            return Stretch(at, min(seconds, at + self.length))
        return Stretch(at, self.end)

    def ending(self, at: float, seconds: float) -> "Stretch":
        at = min(seconds, max(at, SHORTEST_TRIM))
        if at < self.start + SHORTEST_TRIM:
            return Stretch(max(0, at - self.length), at)
        return Stretch(self.start, at)

    def moved(self, by: float, seconds: float) -> "Stretch":
        by = max(-self.start, min(by, seconds - self.end))
        return Stretch(self.start + by, self.end + by)

    def resized(self, length: float, around: float, seconds: float) -> "Stretch":
        """With the second `around` as far along it as before."""
        length = min(length, seconds)
        start = around - (around - self.start) * length / self.length
        start = max(0, min(start, seconds - length))
        return Stretch(start, start + length)

    def cut_from(self, clip: Clip, seconds: float) -> Clip:
        """The clip with this trim. A long one states its end, by which the checks notice it."""
        to_the_end = self.end > seconds - 0.05 and self.length <= LONG_CLIP_SECONDS
        end = None if to_the_end else min(round(self.end, 2), seconds)
        return Clip(clip.file, clip.kind, round(self.start, 2), end)
