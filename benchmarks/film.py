"""The video that the benchmark plays: making it, and the baseline that only decodes it.

It is 1080p30 H.264 at 8 Mbit/s with AAC sound. Each frame's top row of blocks spells its number.
"""

import os
import sys
import time
from fractions import Fraction

SECONDS, FPS = 20, 30
BITS, BLOCK = 12, 160
MARK = 0b10 << (BITS - 2)
"""The two highest bits, which tell a frame from the display's other pictures."""
_RATE = 48_000


def make(path: str) -> None:
    import av
    import numpy as np

    chance = np.random.default_rng(1)
    blocks = chance.integers(0, 256, (90, 160, 3), np.uint8)
    scene = av.VideoFrame.from_ndarray(blocks, "rgb24").reformat(
        3200, 1800, interpolation="BICUBIC"
    )
    grain = chance.integers(0, 24, (1800, 3200, 1), np.uint8)
    landscape = scene.to_ndarray() // 8 * 7 + grain
    with av.open(path, "w") as file:
        video = file.add_stream("libx264", FPS, {"preset": "veryfast", "g": "60"})
        video.width, video.height, video.pix_fmt, video.bit_rate = 1920, 1080, "yuv420p", 8_000_000
        audio = file.add_stream("aac", _RATE, layout="stereo")
        for number in range(SECONDS * FPS):
            pixels = landscape[number : number + 1080, 2 * number : 2 * number + 1920].copy()
            for bit in range(BITS):
                pixels[:32, bit * BLOCK : (bit + 1) * BLOCK] = 255 * ((MARK | number) >> bit & 1)
            frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
            frame.pts, frame.time_base = number, Fraction(1, FPS)
            noise = chance.normal(0, 0.05, (2, _RATE // FPS)).astype(np.float32)
            sound = av.AudioFrame.from_ndarray(noise, "fltp", "stereo")
            sound.sample_rate = _RATE
            file.mux([*video.encode(frame), *audio.encode(sound)])
        file.mux([*video.encode(None), *audio.encode(None)])


def decode(path: str) -> None:
    """In real time, with the sound's process's settings. Prints the CPU seconds of the playing."""
    os.environ["QT_FFMPEG_DECODING_HW_DEVICE_TYPES"] = ","
    from PySide6.QtCore import QCoreApplication, QTimer, QUrl
    from PySide6.QtMultimedia import QAudioBufferOutput, QMediaPlayer, QVideoSink

    from studio.audience.sound.clip_stream import clip_format

    application = QCoreApplication([])
    player, frames, sound = QMediaPlayer(), QVideoSink(), QAudioBufferOutput(clip_format())
    player.setVideoSink(frames)
    player.setAudioBufferOutput(sound)
    player.setSource(QUrl.fromLocalFile(path))
    player.pause()
    QTimer.singleShot(2000, application.quit)
    application.exec()
    began = time.process_time()
    player.play()
    player.playingChanged.connect(application.quit)
    application.exec()
    print(time.process_time() - began, flush=True)
    os._exit(0)


if __name__ == "__main__":
    {"make": make, "decode": decode}[sys.argv[1]](sys.argv[2])
