"""An import's clips are fitted to their files."""

from contextlib import nullcontext

from studio.clips import imported
from studio.packs.checks import has_long_clip
from studio.packs.reading.files import read_file
from tests.studio.clip_files import colours, write_clip


def test_a_long_clip_is_given_its_end_so_that_the_editor_warns(tmp_path, inspector, monkeypatch):
    monkeypatch.setattr(imported, "ClipInspector", lambda: nullcontext(inspector))
    write_clip(tmp_path / "film.mp4", frames=colours((9, 9, 9), each=200, fps=1), fps=1)
    (tmp_path / "quiz.csv").write_text(
        "Question,Right,Wrong,Clip,Start,End\n"
        "Open?,a,b,film.mp4,,\nOverrun?,a,b,film.mp4,0:01,9:00\nOutside?,a,b,film.mp4,9:00,\n"
        "Late?,a,b,film.mp4,3:00,\nTrimmed?,a,b,film.mp4,,0:20\n"
    )
    reading = read_file(tmp_path / "quiz.csv")
    imported.ClipTrial(tmp_path).run(reading, lambda *_: None)
    assert [item.clip.end for item in reading.items] == [200, 200, 200, None, 20]
    assert list(map(has_long_clip, reading.items)) == [True, True, True, False, False]
    assert inspector.probe_blocking(tmp_path / "film.mp4", 0, 200).seconds == 200
