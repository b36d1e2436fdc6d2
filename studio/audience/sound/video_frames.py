"""A video's frames as upright RGB images.

`QVideoFrame.toImage` takes longer than decoding the frame, so the usual pixel formats go through
the libswscale that comes with Qt Multimedia. Only for the processes that load Qt Multimedia.
"""

import ctypes
import re
from ctypes import c_int, c_void_p
from functools import cache
from pathlib import Path
from typing import cast

import PySide6
import shiboken6
from PySide6.QtCore import QLibraryInfo, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform
from PySide6.QtMultimedia import (
    QMediaFormat,
    QMediaMetaData,
    QMediaPlayer,
    QVideoFrame,
    QVideoFrameFormat,
)

_Format = QVideoFrameFormat.PixelFormat
_FFMPEG_FORMATS = {
    _Format.Format_YUV420P: b"yuv420p",
    _Format.Format_YUV422P: b"yuv422p",
    _Format.Format_YUV420P10: b"yuv420p10le",
    _Format.Format_NV12: b"nv12",
    _Format.Format_P010: b"p010le",
}
_BT709, _BT601, _BT2020 = 1, 5, 9
_COLOUR_SPACES = {
    QVideoFrameFormat.ColorSpace.ColorSpace_BT601: _BT601,
    QVideoFrameFormat.ColorSpace.ColorSpace_BT709: _BT709,
    QVideoFrameFormat.ColorSpace.ColorSpace_BT2020: _BT2020,
}
_STANDARD_DEFINITION_ROWS = 576
_BILINEAR = 2
_UNITY = 1 << 16
_QUIET = -8


def silence_ffmpeg() -> None:
    """FFmpeg writes to the terminal, even of a file that is merely closed in mid-read."""
    if avutil := _library("avutil"):
        avutil.av_log_set_level(_QUIET)


def is_av1(player: QMediaPlayer) -> bool:
    """Qt's FFmpeg plays such a video's sound, and gives neither frames nor an error."""
    codecs = [track.value(QMediaMetaData.Key.VideoCodec) for track in player.videoTracks()]
    return bool(codecs) and codecs[max(player.activeVideoTrack(), 0)] == QMediaFormat.VideoCodec.AV1


def upright_size(frame: QVideoFrame) -> QSize:
    sideways = frame.surfaceFormat().rotation().value % 180
    return frame.size().transposed() if sideways else frame.size()


class FrameConverter:
    """A converter of one video's frames, which keeps libswscale's tables between them."""

    def __init__(self) -> None:
        self._context = c_void_p()
        self._made_for: tuple[object, ...] = ()

    def draw(self, frame: QVideoFrame, target: QImage) -> None:
        """Fill `target`, an RGB32 image whose rows are padded to a multiple of 64 bytes."""
        shape = frame.surfaceFormat()
        turn = QTransform().rotate(shape.rotation().value)
        if shape.isMirrored():
            turn *= QTransform.fromScale(-1, 1)
        if turn.isIdentity() and self._convert(frame, target):
            return
        size = turn.mapRect(target.rect()).size()
        padded = QImage(size.width() + -size.width() % 16, size.height(), target.format())
        if self._convert(frame, padded, size.width()):
            image = padded.copy(0, 0, size.width(), size.height()).transformed(turn)
        else:
            image = frame.toImage()
        with QPainter(target) as painter:
            painter.setRenderHint(
                QPainter.RenderHint.SmoothPixmapTransform, image.size() != target.size()
            )
            painter.fillRect(target.rect(), Qt.GlobalColor.black)
            painter.drawImage(target.rect(), image)

    def close(self) -> None:
        if self._context and (swscale := _library("swscale")):
            swscale.sws_freeContext(self._context)
        self._context, self._made_for = c_void_p(), ()

    def _convert(self, frame: QVideoFrame, target: QImage, width: int = 0) -> bool:
        """As it is stored, into the first `width` columns. False if libswscale cannot."""
        swscale, size = _library("swscale"), QSize(width or target.width(), target.height())
        if not (swscale and self._prepare(swscale, frame.surfaceFormat(), size)):
            return False
        if not frame.map(QVideoFrame.MapMode.ReadOnly):
            return False
        planes = range(frame.planeCount())
        swscale.sws_scale(
            self._context,
            (c_void_p * 4)(*(_address(frame.bits(plane)) for plane in planes)),
            (c_int * 4)(*(frame.bytesPerLine(plane) for plane in planes)),
            0,
            frame.height(),
            (c_void_p * 4)(_address(target.bits())),
            (c_int * 4)(target.bytesPerLine()),
        )
        frame.unmap()
        return True

    def _prepare(self, swscale: ctypes.CDLL, shape: QVideoFrameFormat, size: QSize) -> bool:
        name, avutil = _FFMPEG_FORMATS.get(shape.pixelFormat()), _library("avutil")
        if not (name and avutil):
            return False
        width, height = shape.frameWidth(), shape.frameHeight()
        usual = _BT709 if height > _STANDARD_DEFINITION_ROWS else _BT601
        space = _COLOUR_SPACES.get(shape.colorSpace(), usual)
        full_range = shape.colorRange() is QVideoFrameFormat.ColorRange.ColorRange_Full
        if (wanted := (name, width, height, space, full_range, size)) != self._made_for:
            self.close()
            source = width, height, avutil.av_get_pix_fmt(name)
            target = size.width(), size.height(), avutil.av_get_pix_fmt(b"rgb32")
            swscale.sws_getContext.restype = swscale.sws_getCoefficients.restype = c_void_p
            self._context = c_void_p(
                swscale.sws_getContext(*source, *target, _BILINEAR, None, None, None)
            )
            self._made_for = wanted
            if self._context:
                table = c_void_p(swscale.sws_getCoefficients(space))
                swscale.sws_setColorspaceDetails(
                    self._context, table, full_range, table, True, 0, _UNITY, _UNITY
                )
        return bool(self._context)


def _address(pixels: object) -> int:
    return int(cast("int", shiboken6.VoidPtr(cast("int", pixels))))


@cache
def _library(name: str) -> ctypes.CDLL | None:
    """By the name under which Qt loads it, so that it is the same copy."""
    # Qt's plugin brings the stand-ins for what FFmpeg links to, and has to be loaded first.
    if not QMediaPlayer().isAvailable():
        return None
    spelling = re.compile(rf"lib{name}\.so\.\d+|lib{name}\.\d+\.dylib|{name}-\d+\.dll")
    libraries = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
    for folder in (libraries, Path(PySide6.__file__).parent):
        for path in folder.glob(f"*{name}*"):
            if spelling.fullmatch(path.name):
                return ctypes.CDLL(str(path))
    return None
