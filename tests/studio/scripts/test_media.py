import json
from hashlib import sha256

import pytest

from studio.cli.main import main
from tests.studio.clip_files import tones, write_clip
from tests.studio.packs.formats.making import picture

TUNE = {"file": "Катюша.mp3", "kind": "audio", "start": 0.1, "end": 0.3}
REVEAL = {"picture": "a.png", "clip": TUNE | {"end": None}, "explanation": "Песня 1938 года"}
QUESTION = {"right": "Катюша", "wrong": ["Калинка"], "clip": TUNE, "reveal": REVEAL}
PARTNERS = {
    "game": "partners",
    "players": list("АБВГДЕ"),
    "questions": [QUESTION, QUESTION | {"text": "?", "clip": None, "reveal": None}],
    "steps": [{"do": "draw", "order": [1, 2, 3, 4, 5, 6]}, {"do": "timeout"}],
}
FIELD = {
    "game": "field",
    "players": ["А", "Б"],
    "rules": {"seating": [2]},
    "words": [{"word": "катюша", "clip": TUNE, "reveal": REVEAL}, "калинка"],
    "board": [10] * 40,
    "steps": [{"do": "judge", "right": True}],
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, game=None):
        if game:
            (tmp_path / "game.json").write_text(json.dumps(game))
            arguments = ("script", str(tmp_path / "game.json"), *arguments)
        code = main([*arguments, "--data-dir", str(tmp_path / "data")])
        out, err = capsys.readouterr()
        return err if code else out

    return run


@pytest.mark.parametrize("game", [PARTNERS, FIELD], ids=["partners", "field"])
def test_a_saved_game_keeps_its_media_and_exports_them(run, tmp_path, game):
    tune = write_clip(tmp_path / TUNE["file"], tones(440, each=0.4)).read_bytes()
    (tmp_path / "a.png").write_bytes(picture())
    run("--save", game=game)
    kept = sha256(tune).hexdigest() + ".mp3"
    assert (tmp_path / "data" / "media" / kept).read_bytes() == tune

    exported = json.loads(run("games", "export", "1"))
    dealt = next(item for s in exported["steps"] if (item := s.get("question") or s.get("word")))
    clip = {"file": kept, "kind": "sound", "start": 0.1, "end": 0.3}
    assert dealt["clip"] == clip
    assert dealt["reveal"] == {
        "picture": sha256(picture()).hexdigest() + ".png",
        "clip": clip | {"end": None},
        "explanation": REVEAL["explanation"],
    }
    run("--save", game=exported)
    assert json.loads(run("games", "export", "2")) == exported


def test_the_audience_gets_a_clip_s_kind_and_the_reveal_only_after_the_answer(run):
    steps = [PARTNERS["steps"][0], *({"do": do} for do in ("deal", "show", "timeout", "reveal"))]
    text = run("--view", "audience", game=PARTNERS | {"implied": False, "steps": steps})
    *_, asked, _, revealed = (json.loads(line)["question"] for line in text.splitlines())
    assert ".mp3" not in text
    assert (asked["clip"], "reveal" in asked) == ("sound", False)
    assert revealed["reveal"] == REVEAL | {"clip": "sound"}


@pytest.mark.parametrize(
    ("clip", "error"),
    [
        ("a.mp3", '“questions.1.clip” cannot be "a.mp3"'),
        ({"kind": "sound"}, "“questions.1.clip.file” is missing"),
        (TUNE | {"kind": "song"}, '“questions.1.clip.kind” cannot be "song"'),
        (TUNE | {"start": -1}, "“questions.1.clip.start” cannot be -1"),
        (TUNE | {"start": True}, "“questions.1.clip.start” cannot be true"),
        (TUNE | {"end": 0.1}, "“questions.1.clip.end” cannot be 0.1"),
        (TUNE | {"end": float("inf")}, "“questions.1.clip.end” cannot be Infinity"),
    ],
)
def test_a_bad_clip_is_named(run, clip, error):
    assert error in run(game=PARTNERS | {"questions": [QUESTION | {"text": "", "clip": clip}]})
