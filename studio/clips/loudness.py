"""Measuring a file's sound as it streams by, after ITU-R BS.1770."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import QEventLoop, QUrl
from PySide6.QtMultimedia import QAudioDecoder, QAudioFormat

from studio.clips.decoding import Decoder
from studio.clips.sound_profile import (
    ENERGIES_PER_SECOND,
    FULL_SCALE,
    PEAKS_PER_SECOND,
    SoundProfile,
)
from studio.packs.clips import ClipError, ClipFault

_RATE, _CHANNELS = 48_000, 2
"""As the show's player mixes every file down."""
_FRAME_BYTES = _CHANNELS * 4
# The standard's two filters at 48 kHz, a shelf and a high pass, as numerator and denominator.
_K_WEIGHTING = (
    (
        (1.53512485958697, -2.69169618940638, 1.19839281085285),
        (1, -1.69065929318241, 0.73248077421585),
    ),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
_WINDOW = 2**14
_BATCH = 3 * _RATE // ENERGIES_PER_SECOND
"""The new frames in a window. The rest are older ones, among which the filters settle."""
_LOUDEST = np.iinfo(np.uint16).max / FULL_SCALE


def measure_sound(path: Path, progress: Callable[[], None]) -> SoundProfile:
    """Raises `ClipError`."""
    decoder = Decoder(path, progress)
    if not decoder.has_sound:
        return SoundProfile()
    begins = decoder.sound_from(0)
    if begins is None:
        raise ClipError(ClipFault.UNDECODABLE)
    meter = _Meter()
    # A video's sound may begin after its picture.
    for _ in range(round(begins * PEAKS_PER_SECOND)):
        meter.add(bytes(_RATE // PEAKS_PER_SECOND * _FRAME_BYTES))
    _decode(path, meter, progress)
    return meter.finish()


def _decode(path: Path, meter: "_Meter", progress: Callable[[], None]) -> None:
    """Unlike the player, this decoder waits for each buffer to be read, so none pile up."""
    wanted = QAudioFormat()
    wanted.setSampleFormat(QAudioFormat.SampleFormat.Float)
    wanted.setSampleRate(_RATE)
    wanted.setChannelConfig(QAudioFormat.ChannelConfig.ChannelConfigStereo)
    decoder = QAudioDecoder()
    loop = QEventLoop(decoder)
    decoder.setAudioFormat(wanted)
    decoder.setSource(QUrl.fromLocalFile(path))
    decoder.bufferReady.connect(loop.quit)
    decoder.isDecodingChanged.connect(loop.quit)
    try:
        decoder.start()
        while decoder.isDecoding() or decoder.bufferAvailable():
            if not decoder.bufferAvailable():
                loop.exec()
            elif (buffer := decoder.read()).isValid():
                meter.add(bytes(buffer.constData()))
                progress()
        if decoder.errorString():
            raise ClipError(ClipFault.UNDECODABLE)
    finally:
        shiboken6.delete(decoder)


class _Meter:
    """Turns interleaved samples into a `SoundProfile`, holding under a second of them."""

    def __init__(self) -> None:
        self._profile = SoundProfile()
        self._waiting = bytearray()
        self._window = np.zeros((_CHANNELS, _WINDOW))

    def add(self, samples: bytes) -> None:
        self._waiting += samples
        while len(self._waiting) >= _BATCH * _FRAME_BYTES:
            self._measure(_BATCH)

    def finish(self) -> SoundProfile:
        frames = len(self._waiting) // _FRAME_BYTES
        self._waiting = self._waiting.ljust(_BATCH * _FRAME_BYTES, b"\0")
        self._measure(frames)
        return self._profile

    def _measure(self, frames: int) -> None:
        """One batch, of which so many frames are the file's."""
        samples = np.frombuffer(self._waiting[: _BATCH * _FRAME_BYTES], np.float32)
        del self._waiting[: _BATCH * _FRAME_BYTES]
        samples = np.nan_to_num(samples).clip(-_LOUDEST, _LOUDEST)
        peaks = np.abs(samples).reshape(-1, _CHANNELS * _RATE // PEAKS_PER_SECOND).max(axis=1)
        peaks = peaks[: -(-frames * PEAKS_PER_SECOND // _RATE)]
        self._profile.stored_peaks.frombytes(
            np.ceil(peaks * FULL_SCALE).astype(np.uint16).tobytes()
        )

        self._window = np.hstack((self._window[:, _BATCH:], samples.reshape(-1, _CHANNELS).T))
        weighted = np.fft.irfft(np.fft.rfft(self._window) * _k_weighting())[:, -_BATCH:]
        energies = np.square(weighted).sum(axis=0).reshape(-1, _RATE // ENERGIES_PER_SECOND)
        energies = energies.mean(axis=1)[: round(frames * ENERGIES_PER_SECOND / _RATE)]
        self._profile.energies.frombytes(energies.astype(np.float32).tobytes())


@cache
def _k_weighting() -> NDArray[np.complex128]:
    """The filters' response at each frequency of a window."""
    first, second = (
        np.fft.rfft(above, _WINDOW) / np.fft.rfft(below, _WINDOW) for above, below in _K_WEIGHTING
    )
    return first * second
