"""Small sound and video files, made for tests in whatever format their suffix names."""

from fractions import Fraction

import av
import numpy as np

RATE = 48_000
_SOUND_CODECS = {
    ".wav": "pcm_s16le",
    ".mp3": "libmp3lame",
    ".flac": "flac",
    ".ogg": "libopus",
    ".opus": "libopus",
    ".webm": "libopus",
    ".wma": "wmav2",
    ".wmv": "wmav2",
    ".avi": "libmp3lame",
}
_VIDEO_CODECS = {".webm": "libvpx", ".wmv": "wmv2", ".avi": "mpeg4"}


def tones(*hertz, each=1.0, level=0.25):
    """One tone after another, `each` seconds long."""
    time = np.arange(round(each * RATE)) / RATE
    return np.concatenate([level * np.sin(2 * np.pi * pitch * time) for pitch in hertz])


def colours(*rgb, each=1.0, size=(160, 90), fps=10):
    """One plain colour after another, `each` seconds long, as frames for `write_clip`."""
    frames = (np.full((size[1], size[0], 3), colour, np.uint8) for colour in rgb)
    return [frame for frame in frames for _ in range(round(each * fps))]


def write_clip(path, sound=None, frames=(), *, fps=10, codec=None, tags=None, options=None):
    """`sound` is samples from -1 to 1, and `options` the container's. Returns `path`."""
    with av.open(str(path), "w", options=options) as file:
        file.metadata.update(tags or {})
        streams = {}
        if len(frames):
            name = codec or _VIDEO_CODECS.get(path.suffix, "libx264")
            quick = {"preset": "ultrafast"} if name == "libx264" else {}
            video = file.add_stream(name, fps, quick)
            video.height, video.width = frames[0].shape[:2]
            video.pix_fmt = "yuv420p"
            streams[video] = (_video_frame(each, n, fps) for n, each in enumerate(frames))
        if sound is not None:
            audio = file.add_stream(_SOUND_CODECS.get(path.suffix, "aac"), RATE, layout="stereo")
            audio.bit_rate = 128_000
            streams[audio] = [_sound_frame(sound)]
        packets = [
            p for stream, each in streams.items() for f in (*each, None) for p in stream.encode(f)
        ]
        file.mux(sorted(packets, key=lambda packet: (packet.dts or 0) * packet.time_base))
    return path


def _video_frame(pixels, number, fps):
    frame = av.VideoFrame.from_ndarray(pixels, "rgb24")
    frame.pts, frame.time_base = number, Fraction(1, fps)
    return frame


def _sound_frame(sound):
    frame = av.AudioFrame.from_ndarray(np.array([sound, sound], np.float32), "fltp", "stereo")
    frame.sample_rate, frame.pts, frame.time_base = RATE, 0, Fraction(1, RATE)
    return frame
