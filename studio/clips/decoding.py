"""A file in Qt's media player, decoded at full speed with nothing shown or heard."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEventLoop, QObject, QUrl
from PySide6.QtMultimedia import (
    QAudioBuffer,
    QAudioBufferOutput,
    QMediaFormat,
    QMediaMetaData,
    QMediaPlayer,
    QVideoFrame,
    QVideoSink,
)

from studio.clips.containers import check_container
from studio.packs.clips import ClipError, ClipFault

_RATE = 10_000.0
"""The player keeps to its clock, so the clock is made to outrun any decoder."""
_GAP_SECONDS = 2.0
_MICROSECONDS = 1e6


def check_decoder() -> None:
    """Raises ImportError if Qt has not found its FFmpeg."""
    if not QMediaPlayer().isAvailable():
        raise ImportError("Qt Multimedia has no backend")


class Decoder:
    """One file's tracks, as the show's player will find them. Times are in seconds."""

    def __init__(self, path: Path, progress: Callable[[], None]) -> None:
        """Raises `ClipError`. `progress` is called whenever something has been decoded."""
        self.container = check_container(path)
        self._path = path
        self._progress = progress
        with closing(_Pass(progress)) as opened:
            player = opened.load(path)
            self.has_sound = player.hasAudio()
            self.has_video = player.hasVideo()
            """Cover art does not count."""
            self.has_subtitles = bool(player.subtitleTracks())
            self.stated_seconds = max(player.duration(), 0) / 1000
            if self.has_video:
                track = player.videoTracks()[max(player.activeVideoTrack(), 0)]
                if track.value(QMediaMetaData.Key.VideoCodec) == QMediaFormat.VideoCodec.AV1:
                    raise ClipError(ClipFault.AV1)
            elif not self.has_sound:
                raise ClipError(ClipFault.UNDECODABLE)

    def frame_from(self, seconds: float) -> QVideoFrame | None:
        """The first frame at or after a moment."""
        return self._decode(seconds, video=True).first_frame

    def sound_from(self, seconds: float) -> float | None:
        """When the first sound at or after a moment begins."""
        return self._decode(seconds, sound=True).began

    def plays_from(self, seconds: float) -> bool:
        """Whether anything follows a moment, in either track."""
        return self.sound_from(seconds) is not None or self.frame_from(seconds) is not None

    def plays_at(self, seconds: float) -> bool:
        """Whether either track has something at a moment, and not only after a gap."""
        began = (
            self._decode(seconds, video=video, sound=not video).began for video in (True, False)
        )
        return any(moment is not None and moment < seconds + _GAP_SECONDS for moment in began)

    def end_from(self, seconds: float) -> float | None:
        """Decode all that follows a moment, and say where it ends."""
        return self._decode(seconds, sound=True, video=True, to_end=True).reached

    def _decode(
        self, seconds: float, *, sound: bool = False, video: bool = False, to_end: bool = False
    ) -> "_Pass":
        sound, video = sound and self.has_sound, video and self.has_video
        with closing(_Pass(self._progress)) as decoded:
            if sound or video:
                decoded.load(self._path)
                decoded.play(seconds, sound=sound, video=video, to_end=to_end)
        return decoded


class _Pass(QObject):
    """What has been decoded after one seek.

    It has a player of its own: one that is used again may still deliver what came before.
    """

    def __init__(self, progress: Callable[[], None]) -> None:
        super().__init__()
        self.first_frame: QVideoFrame | None = None
        self.began: float | None = None
        self.reached: float | None = None
        self._progress = progress
        self._loop = QEventLoop(self)
        self._player = player = QMediaPlayer()
        for signal in (player.mediaStatusChanged, player.playingChanged, player.errorOccurred):
            signal.connect(self._loop.quit)

    def load(self, path: Path) -> QMediaPlayer:
        player = self._player
        player.setSource(QUrl.fromLocalFile(path))
        self._wait(lambda: player.mediaStatus() is not QMediaPlayer.MediaStatus.LoadingMedia)
        if player.error() is not QMediaPlayer.Error.NoError:
            raise ClipError(ClipFault.UNDECODABLE)
        return player

    def play(self, seconds: float, *, sound: bool, video: bool, to_end: bool) -> None:
        """A track that is given no output is not decoded."""
        player = self._player
        if sound:
            output = QAudioBufferOutput(self)
            output.audioBufferReceived.connect(self._take_sound)
            player.setAudioBufferOutput(output)
        if video:
            sink = QVideoSink(self)
            sink.videoFrameChanged.connect(self._take_frame)
            player.setVideoSink(sink)
        player.setPlaybackRate(_RATE)
        player.setPosition(round(max(seconds, 0) * 1000))
        player.play()
        self._wait(lambda: not player.isPlaying() or not (to_end or self.began is None))

    def close(self) -> None:
        """At once, or Windows would not let the file be moved."""
        # The player's threads use its outputs to the last, so those go after it.
        shiboken6.delete(self._player)
        shiboken6.delete(self)

    def _wait(self, done: Callable[[], bool]) -> None:
        """With no limit: the inspector ends a helper that makes no progress."""
        while not done():
            self._loop.exec()
            self._progress()

    def _take_sound(self, buffer: QAudioBuffer) -> None:
        if buffer.isValid():
            self._advance(buffer.startTime(), buffer.startTime() + buffer.duration())

    def _take_frame(self, frame: QVideoFrame) -> None:
        if frame.isValid():
            if self.first_frame is None:
                self.first_frame = QVideoFrame(frame)
            self._advance(frame.startTime(), max(frame.startTime(), frame.endTime()))

    def _advance(self, start: int, end: int) -> None:
        if self.began is None:
            self.began = start / _MICROSECONDS
        self.reached = max(self.reached or 0.0, end / _MICROSECONDS)
        self._loop.quit()
