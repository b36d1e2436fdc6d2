"""Small frames from along a video, for choosing its trim."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtMultimedia import QVideoFrame

from studio.audience.sound.video_frames import FrameConverter, upright_size
from studio.clips.decoding import Decoder
from studio.clips.messages import Thumbnail
from studio.packs.clips import ClipError, ClipFault

_FIRST_STEP_SECONDS = 0.1
_WIDEST = 8
"""Times its height."""


def take_frames(
    path: Path, seconds: Sequence[float], height: int, progress: Callable[[], None]
) -> list[Thumbnail]:
    """Raises `ClipError`."""
    decoder = Decoder(path, progress)
    if not decoder.has_video:
        return []
    with closing(FrameConverter()) as converter:
        return [_thumbnail(converter, _frame_near(decoder, moment), height) for moment in seconds]


def _frame_near(decoder: Decoder, moment: float) -> QVideoFrame:
    """At the file's end, or where the sound outlasts the picture, this is an earlier one."""
    if decoder.stated_seconds:
        moment = min(moment, decoder.stated_seconds - _FIRST_STEP_SECONDS)
    step = _FIRST_STEP_SECONDS
    while (frame := decoder.frame_from(moment)) is None:
        if moment <= 0:
            raise ClipError(ClipFault.UNDECODABLE)
        moment, step = moment - step, step * 2
    return frame


def _thumbnail(converter: FrameConverter, frame: QVideoFrame, height: int) -> Thumbnail:
    size = upright_size(frame).scaled(_WIDEST * height, height, Qt.AspectRatioMode.KeepAspectRatio)
    width, height = max(size.width(), 1), max(size.height(), 1)
    stride = 4 * width + -4 * width % 64
    pixels = bytearray(stride * height)
    converter.draw(frame, QImage(pixels, width, height, stride, QImage.Format.Format_RGB32))
    return Thumbnail(width, height, stride, bytes(pixels))
