"""A video's frames come out upright and in their true colours, whichever way they are converted."""

import json
import subprocess
import sys

import pytest

from tests.studio.audience.sound import hall

# In a process of its own, since the window's never loads Qt Multimedia.
DRAW = """
import json, sys
from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtMultimedia import QtVideo, QVideoFrame, QVideoFrameFormat
from studio.audience.sound.clip_messages import SLOT_BYTES, FrameSlot
from studio.audience.sound.video_frames import FrameConverter, upright_size

application, converter, found = QCoreApplication(), FrameConverter(), []
for name, turn, planes in json.load(sys.stdin):
    shape = QVideoFrameFormat(QSize(64, 32), QVideoFrameFormat.PixelFormat["Format_" + name])
    shape.setRotation(QtVideo.Rotation(turn))
    shape.setColorSpace(QVideoFrameFormat.ColorSpace.ColorSpace_BT709)
    frame = QVideoFrame(shape)
    frame.map(QVideoFrame.MapMode.WriteOnly)
    for plane, (top, bottom) in enumerate(planes):
        half = frame.mappedBytes(plane) // 2
        frame.bits(plane)[:] = (bytes(top) * half)[:half] + (bytes(bottom) * half)[:half]
    frame.unmap()
    width, height = (side * 3 // 2 + 1 for side in upright_size(frame).toTuple())
    image = FrameSlot(0, width, height).image(memory := memoryview(bytearray(SLOT_BYTES)))
    converter.draw(frame, image)
    corners = ((0, 0), (width - 1, height - 1))
    found.append([width > height, *(image.pixelColor(*at).getRgb()[:3] for at in corners)])
print(json.dumps(found))
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)
YUV = [([63], [32]), ([102], [240]), ([240], [118])]
YUV_10 = [([252, 0], [128, 0]), ([152, 1], [192, 3]), ([192, 3], [216, 1])]
RGBA = [([*RED, 255], [*BLUE, 255])]
CASES = [
    (("YUV420P", 0, YUV), (True, RED, BLUE)),
    (("YUV420P", 90, YUV), (False, BLUE, RED)),
    (("YUV420P", 180, YUV), (True, BLUE, RED)),
    (("YUV420P", 270, YUV), (False, RED, BLUE)),
    (("YUV420P10", 0, YUV_10), (True, RED, BLUE)),
    (("RGBA8888", 0, RGBA), (True, RED, BLUE)),
    (("RGBA8888", 90, RGBA), (False, BLUE, RED)),
]


@pytest.mark.skipif(sys.platform != "linux", reason="the private environment is Linux's")
def test_red_above_blue(folder):
    drawn = subprocess.check_output(
        [sys.executable, "-c", DRAW],
        input=json.dumps([frame for frame, _ in CASES]).encode(),
        env=hall.environment(folder),
        cwd=hall.ROOT,
    )
    for (frame, (wide, first, last)), found in zip(CASES, json.loads(drawn), strict=True):
        assert found == [wide, pytest.approx(first, abs=6), pytest.approx(last, abs=6)], frame
