"""A file in Qt's media player, decoded at full speed with nothing shown or heard."""

import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import shiboken6
from PySide6.QtCore import QEventLoop, QObject, QTimer, QUrl
from PySide6.QtMultimedia import (
    QAudioBuffer,
    QAudioBufferOutput,
    QMediaPlayer,
    QVideoFrame,
    QVideoSink,
)

from studio.audience.sound.video_frames import is_av1
from studio.clips.containers import check_container
from studio.packs.clips import ClipError, ClipFault

_RATE = 10_000.0
"""The player keeps to its clock, so the clock is made to outrun any decoder."""
_START_SECONDS = 0.1
"""An earlier moment is taken for the start: in an FLV, a seek to before the first frame fails."""
_IDLE_MS = 1000
_IDLE_CPU_SECONDS = 0.01
_MICROSECONDS = 1e6


def check_decoder() -> None:
    """Raises ImportError if Qt has not found its FFmpeg."""
    if not QMediaPlayer().isAvailable():
        raise ImportError("Qt Multimedia has no backend")


class Decoder:
    """One file's tracks, as the show's player will find them. Times are in seconds."""

    def __init__(self, path: Path, progress: Callable[[], None]) -> None:
        """Raises `ClipError`, also for a picture that gives no frames.

        `progress` is called whenever something has been decoded.
        """
        self.container = check_container(path)
        self._path = path
        self._progress = progress
        with closing(_Pass(progress)) as opened:
            player = opened.load(path)
            self.has_sound = player.hasAudio()
            self.has_video = player.hasVideo()
            self.has_subtitles = bool(player.subtitleTracks())
            self.stated_seconds = max(player.duration(), 0) / 1000
            if is_av1(player):
                raise ClipError(ClipFault.AV1)
            if not (self.has_video or self.has_sound):
                raise ClipError(ClipFault.UNDECODABLE)
        if self.has_video:
            frames = self._decode(0, video=True, until=lambda decoded: decoded.frames > 1).frames
            if not frames:
                raise ClipError(ClipFault.UNDECODABLE)
            # Qt leaves out cover art, unless it is stored as a video of one frame.
            self.has_video = frames > 1 or not self.has_sound

    def frame_from(self, seconds: float) -> QVideoFrame | None:
        """The first frame at or after a moment."""
        return self._decode(seconds, video=True, until=lambda decoded: decoded.frames).first_frame

    def sound_from(self, seconds: float) -> float | None:
        """When the first sound at or after a moment begins."""
        return self._decode(seconds, sound=True, until=_has_sound).sound_began

    def plays_from(self, seconds: float) -> bool:
        """Whether anything follows a moment, in either track."""
        return self.sound_from(seconds) is not None or self.frame_from(seconds) is not None

    def end_from(self, seconds: float) -> float | None:
        """Decode all that follows a moment, and say where it ends."""
        return self._decode(seconds, sound=True, video=True, until=lambda _: False).reached

    def _decode(
        self,
        seconds: float,
        *,
        sound: bool = False,
        video: bool = False,
        until: Callable[["_Decoded"], object],
    ) -> "_Decoded":
        sound, video = sound and self.has_sound, video and self.has_video
        if not (sound or video):
            return _Decoded()
        with closing(_Pass(self._progress)) as through:
            through.load(self._path)
            return through.play(seconds, sound=sound, video=video, until=until)


@dataclass
class _Decoded:
    """What has come of one seek."""

    frames: int = 0
    first_frame: QVideoFrame | None = None
    sound_began: float | None = None
    reached: float | None = None


def _has_sound(decoded: _Decoded) -> bool:
    return decoded.sound_began is not None


class _Pass(QObject):
    """A player for one seek. One that was used again might still deliver what came before."""

    def __init__(self, progress: Callable[[], None]) -> None:
        super().__init__()
        self._decoded = _Decoded()
        self._progress = progress
        self._cpu_seconds = time.process_time()
        self._loop = QEventLoop(self)
        self._player = player = QMediaPlayer()
        for signal in (player.mediaStatusChanged, player.playingChanged, player.errorOccurred):
            signal.connect(self._loop.quit)

    def load(self, path: Path) -> QMediaPlayer:
        player = self._player
        player.setSource(QUrl.fromLocalFile(path))
        self._wait(lambda: player.mediaStatus() is not QMediaPlayer.MediaStatus.LoadingMedia)
        if self._failed:
            raise ClipError(ClipFault.UNDECODABLE)
        return player

    def play(
        self, seconds: float, *, sound: bool, video: bool, until: Callable[[_Decoded], object]
    ) -> _Decoded:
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
        if seconds >= _START_SECONDS:
            player.setPosition(round(seconds * 1000))
        player.play()
        watch = QTimer(self, interval=_IDLE_MS)
        watch.timeout.connect(self._stop_if_idle)
        watch.start()
        self._wait(lambda: self._failed or not player.isPlaying() or until(self._decoded))
        return _Decoded() if self._failed else self._decoded

    def close(self) -> None:
        """At once, or Windows would not let the file be moved."""
        # The player's threads use its outputs to the last, so those go after it.
        shiboken6.delete(self._player)
        shiboken6.delete(self)

    @property
    def _failed(self) -> bool:
        return self._player.error() is not QMediaPlayer.Error.NoError

    def _wait(self, done: Callable[[], object]) -> None:
        """With no limit: the inspector ends a helper that makes no progress."""
        while not done():
            self._loop.exec()
            self._progress()

    def _stop_if_idle(self) -> None:
        """When nothing at all follows a seek, the player never says that it has ended."""
        earlier, self._cpu_seconds = self._cpu_seconds, time.process_time()
        read = self._player.mediaStatus() is QMediaPlayer.MediaStatus.BufferedMedia
        if read and self._cpu_seconds - earlier < _IDLE_CPU_SECONDS:
            self._player.pause()

    def _take_sound(self, buffer: QAudioBuffer) -> None:
        if buffer.isValid():
            if self._decoded.sound_began is None:
                self._decoded.sound_began = buffer.startTime() / _MICROSECONDS
            self._reach(buffer.startTime() + buffer.duration())

    def _take_frame(self, frame: QVideoFrame) -> None:
        if frame.isValid():
            if not self._decoded.frames:
                self._decoded.first_frame = QVideoFrame(frame)
            self._decoded.frames += 1
            self._reach(max(frame.startTime(), frame.endTime()))

    def _reach(self, microseconds: int) -> None:
        self._decoded.reached = max(self._decoded.reached or 0.0, microseconds / _MICROSECONDS)
        self._loop.quit()
