"""The clips that the sound's process holds."""

from functools import partial

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtMultimedia import QAudioDevice

from studio.audience.sound.clip_messages import ClipReport, ClipRequest
from studio.audience.sound.loaded_clip import LoadedClip
from studio.audience.sound.video_frames import silence_ffmpeg
from studio.ui.heap import trim_heap


class LoadedClips(QObject):
    """Every loaded clip, on one device and at the host's volume."""

    reported = Signal(ClipReport)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._clips: dict[int, LoadedClip] = {}
        self._device, self._volume = QAudioDevice(), 0.0

    @property
    def playing(self) -> bool:
        return any(clip.playing for clip in self._clips.values())

    def route(self, device: QAudioDevice, volume: float) -> None:
        self._device, self._volume = device, volume
        for clip in self._clips.values():
            clip.stream.route(device, volume)

    def update(self, request: ClipRequest) -> None:
        if (clip := self._clips.get(request.key)) is None:
            silence_ffmpeg()
            clip = self._clips[request.key] = LoadedClip(request, self.reported.emit, self)
            clip.finished.connect(
                partial(self._delete, request.key), Qt.ConnectionType.QueuedConnection
            )
            clip.stream.route(self._device, self._volume)
        clip.update(request)

    def unload(self, key: int) -> None:
        if clip := self._clips.get(key):
            clip.unload()

    def _delete(self, key: int) -> None:
        clip = self._clips.pop(key)
        clip.stream.route(QAudioDevice(), 0)
        clip.release()
        shiboken6.delete(clip)
        trim_heap()
