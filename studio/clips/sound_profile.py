"""A file's peaks and loudness along its length, for its waveform and its gain."""

import math
from array import array
from dataclasses import dataclass, field

PEAKS_PER_SECOND = 100
ENERGIES_PER_SECOND = 10
FULL_SCALE = 2**13
"""The stored peak of a sample of 1. Decoded sound can go well over that."""

TARGET_LUFS = -22.0
"""That of the built-in cues, on two speakers."""
_HIGHEST_PEAK = 10 ** (-1 / 20)
"""A decibel is left for what lies between the samples."""
_LARGEST_GAIN = 10.0
"""More than 20 dB would bring up little but noise."""

# From ITU-R BS.1770.
_BLOCK = 4 * ENERGIES_PER_SECOND // 10
_OFFSET_DB = -0.691
_ABSOLUTE_GATE = 10 ** ((-70 - _OFFSET_DB) / 10)
_RELATIVE_GATE = 0.1


@dataclass(frozen=True)
class SoundProfile:
    """A file's sound in outline. Times are in seconds, and an end of None is the file's.

    That of a video with no sound is empty.
    """

    stored_peaks: "array[int]" = field(default_factory=lambda: array("H"))
    energies: "array[float]" = field(default_factory=lambda: array("f"))
    """K-weighted mean squares, summed over both channels."""

    @property
    def seconds(self) -> float:
        return len(self.stored_peaks) / PEAKS_PER_SECOND

    def peaks(self, start: float, end: float | None, count: int) -> list[float]:
        """The highest level, from 0 to 1, in each of `count` equal parts of a stretch."""
        step = ((self.seconds if end is None else end) - start) / max(count, 1)
        edges = (start + step * part for part in range(count))
        return [min(self._peak(edge, edge + step), 1.0) for edge in edges]

    def loudness(self, start: float = 0.0, end: float | None = None) -> float | None:
        """A stretch's gated loudness in LUFS. None if it is silent."""
        steps = self.energies[_indexes(start, end, ENERGIES_PER_SECOND)]
        size = min(_BLOCK, len(steps))
        overlapping = zip(*(steps[shift:] for shift in range(size)), strict=False)
        blocks = [
            block for total in map(sum, overlapping) if (block := total / size) > _ABSOLUTE_GATE
        ]
        if not blocks:
            return None
        gate = _RELATIVE_GATE * sum(blocks) / len(blocks)
        loud = [block for block in blocks if block > gate]
        return _OFFSET_DB + 10 * math.log10(sum(loud) / len(loud))

    def gain(self, start: float = 0.0, end: float | None = None) -> float:
        """The factor that makes a stretch as loud as any other, as far as it can go unclipped."""
        loudness, peak = self.loudness(start, end), self._peak(start, end)
        if loudness is None or not peak:
            return 1.0
        return min(math.pow(10, (TARGET_LUFS - loudness) / 20), _HIGHEST_PEAK / peak, _LARGEST_GAIN)

    def _peak(self, start: float, end: float | None) -> float:
        return (
            max(self.stored_peaks[_indexes(start, end, PEAKS_PER_SECOND)], default=0) / FULL_SCALE
        )


def _indexes(start: float, end: float | None, per_second: int) -> slice:
    """The steps nearest to a stretch: at least one, unless it is outside the file."""
    first = round(start * per_second)
    last = None if end is None else max(round(end * per_second), first + 1, 0)
    return slice(max(first, 0), last)
