import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from studio.cli.main import main

GAMES = Path(__file__).parents[2] / "games"
EXPECTED = sorted(GAMES.glob("*.expected.jsonl"))
PARTNERS = {"game": "partners", "players": ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор"]}
FIELD = json.loads((GAMES / "field-whole-game.json").read_bytes()) | {"steps": []}
DRAW = {"do": "draw", "order": [1, 2, 3, 4, 5, 6]}


@pytest.fixture
def script(tmp_path, capsys):
    def run(game, *options):
        path = tmp_path / "game.json"
        path.write_bytes(game if isinstance(game, bytes) else json.dumps(game).encode())
        code = main(["script", str(path), "--data-dir", str(tmp_path / "data"), *options])
        out, err = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()], err

    return run


def mafstudio(tmp_path, *arguments, text=b"", **variables):
    screenless = {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}
    environment = {k: v for k, v in os.environ.items() if k not in screenless}
    environment |= {"MAFSTUDIO_DATA_DIR": str(tmp_path / "data"), **variables}
    command = [sys.executable, "-m", "studio", *map(str, arguments)]
    return subprocess.run(command, input=text, capture_output=True, env=environment, timeout=60)


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda path: path.name.split(".")[0])
def test_the_sample_games(script, expected, tmp_path):
    code, lines, err = script(
        (GAMES / expected.name.replace(".expected.jsonl", ".json")).read_bytes()
    )
    for line in lines:
        if "refused" in line:
            line["refused"] = isinstance(line["refused"], str)
    assert lines == [json.loads(line) for line in expected.read_bytes().splitlines()]
    assert (code, err) == (0, "")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (7, "a step must be a JSON object"),
        ({}, "“do” is missing"),
        ({"do": "dance"}, '“do” cannot be "dance"'),
        ({"do": ["answer"]}, "“do” cannot be"),
        ({"do": "answer", "player": 1}, "“correct” is missing"),
        ({"do": "answer", "player": True, "correct": True}, "“player” cannot be true"),
        ({"do": "answer", "player": 1.0, "correct": True}, "“player” cannot be 1.0"),
        ({"do": "answer", "player": None, "correct": True}, "“player” cannot be null"),
        ({"do": "answer", "player": 1, "correct": 1}, "“correct” cannot be 1"),
        ({"do": "answer", "player": 99, "correct": True}, "not player 99"),
        ({"do": "draw", "order": [True, 2]}, "“order” cannot be [true, 2]"),
        (DRAW, "not part of this step"),
        ({"do": "answer", "player": 1, "option": 0}, "choose from 1 to 2"),
        ({"do": "adjust", "player": 1, "amount": 5, "announce": 1}, "“announce” cannot be 1"),
        ({"do": "adjust", "player": 1}, "“amount” is missing"),
        ({"do": "replace", "question": {"text": "?", "right": 1}}, "“question.options” is missing"),
        ({"do": "replace", "question": {"text": "?", "options": [], "right": 3}}, "from 1 to 2"),
    ],
)
def test_a_bad_step_is_refused_and_play_goes_on(script, step, reason):
    code, (_, before, refused, last), _ = script(
        PARTNERS | {"steps": [DRAW, step, {"do": "timeout"}]}
    )
    assert reason in refused.pop("refused")
    assert (code, refused, last["waiting"]) == (0, before, [2])


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (b"{", "line 1, column 2"),
        (b"[" * 100_000, "is not JSON"),
        (b" " * (16 * 2**20 + 1), "larger than 16 MB"),
        ([], "one JSON object"),
        ({"game": []}, "partners, field"),
        ({"game": "partners"}, "“players” is missing"),
        (PARTNERS | {"players": list("ABCDEFG")}, "number of players: 7"),
        (PARTNERS | {"players": [1] * 6}, "“players.1” cannot be 1"),
        (PARTNERS | {"steps": {}}, "“steps” cannot be {}"),
        (PARTNERS | {"rules": {"paly": "together"}}, "“rules.paly” is not a house rule"),
        (PARTNERS | {"rules": {"play": "apart"}}, '“rules.play” cannot be "apart"'),
        (PARTNERS | {"rules": {"multiplier": 0}}, "multiplier must be from 1 to 10"),
        (PARTNERS | {"rules": {"tours": [{"options": 1}, {}, {}]}}, "options must be from 2"),
        (PARTNERS | {"questions": [], "steps": [DRAW]}, "runs out"),
        (
            PARTNERS | {"questions": [{"text": "?", "right": "a", "wrong": []}], "steps": [DRAW]},
            "too few options",
        ),
        ({key: FIELD[key] for key in ("game", "players", "words")}, "“board” is missing"),
        (FIELD | {"players": list("ABC")}, "number of players: 3"),
        (FIELD | {"words": ["як"] * 4}, "must list 5, not 4"),
        (FIELD | {"words": ["як"] * 4 + ["1945"]}, "“1945” cannot be played"),
        (FIELD | {"board": [10] * 39}, "40 cells"),
        (FIELD | {"board": [True] * 40}, "40 cells"),
        (FIELD | {"board": [10.0] * 40}, "40 cells"),
        (FIELD | {"board": ["joker"] * 40}, "40 cells"),
        (FIELD | {"rules": {"carry_points": "yes"}}, "rules.carry_points"),
        (FIELD | {"rules": {"seating": [5, 4]}}, "seating"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_game_gets_one_line(script, game, cause):
    code, lines, err = script(game)
    assert (code, lines, err.count("\n")) == (2, [], 1)
    assert cause in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_script_reads_the_same_however_it_was_saved(script, encoding):
    text = json.dumps(FIELD, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert script(text.encode(encoding), "--view", "audience") == script(
        FIELD, "--view", "audience"
    )


def test_house_rules_of_partners(script):
    rules = {"multiplier": 2, "tours": [{"reward": 7, "fund_limit": 10}, {}, {}]}
    steps = [
        DRAW,
        {"do": "answer", "player": 1, "correct": True},
        {"do": "give", "player": 1, "amount": 6},
        {"do": "return", "player": 2, "amount": 0},
    ]
    last = script(PARTNERS | {"rules": rules, "steps": steps})[1][-1]
    assert (last["phase"], last["money"]["2"]) == ("tiebreak", 12)


@pytest.mark.parametrize("words", [["як", "уж"], ["як", "ил", "ил", "ил", "уж"]])
def test_a_game_of_one_round_goes_straight_to_the_offer(script, words):
    steps = [{"do": "word", "word": "як"}, {"do": "super", "play": True, "letters": 0}]
    steps.append({"do": "word", "word": "уж"})
    game = FIELD | {"players": list("ABC"), "rules": {"seating": [3]}, "words": words}
    lines = script(game | {"steps": steps})[1]
    assert [line["phase"] for line in lines] == ["cell", "offer", "super_word", "over"]
    assert lines[-1]["payout"] == {"points": 0, "super_prize": True}


def test_options_are_the_first_wrong_ones_in_alphabetical_order(script):
    questions = [{"text": "?", "right": "Жук", "wrong": ["ёж", "Аист"]}]
    game = PARTNERS | {"questions": questions, "steps": [DRAW]}
    question = script(game, "--view", "audience")[1][-1]["question"]
    assert question == {"text": "?", "options": ["ёж", "Жук"], "right": None, "picture": ""}


def test_a_replacement_takes_the_next_listed_question_unless_it_brings_its_own(script):
    questions = [{"text": text, "right": "a", "wrong": ["b"]} for text in ("one", "two")]
    own = {"text": "own", "options": ["z", "y"], "right": 2}
    steps = [DRAW, {"do": "replace", "question": own}, {"do": "replace"}]
    lines = script(PARTNERS | {"questions": questions, "steps": steps}, "--view", "audience")[1]
    assert [line["question"]["text"] for line in lines[1:]] == ["one", "own", "two"]
    assert lines[2]["question"]["options"] == ["z", "y"]


def test_with_nothing_implied_a_script_presents_for_itself(script):
    steps = [{"do": "next"}, {"do": "open", "cell": 1}, {"do": "show"}, {"do": "open", "cell": 1}]
    steps.append({"do": "end_round_now", "winner": None})
    lines = script(FIELD | {"implied": False, "steps": steps})[1]
    assert [line["phase"] for line in lines] == ["welcome", *["cell"] * 3, "letter", "between"]
    assert [number for number, line in enumerate(lines) if "refused" in line] == [2]


def test_the_audience_view_holds_no_secret_and_no_refusal(script):
    steps = [{"do": "open", "cell": 1}, {"do": "letter", "letter": "е"}, {"do": "next"}]
    one = FIELD | {"steps": steps}
    other = one | {"words": ["деребеец", *FIELD["words"][1:]], "board": [10] + ["zero"] * 39}
    seen = script(one, "--view", "audience")
    assert seen == script(other, "--view", "audience")
    assert "refused" not in seen[1][-1]


def test_files_play_in_order_until_one_is_no_game(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(json.dumps(FIELD).encode())))
    good = tmp_path / "good.json"
    good.write_text(json.dumps(PARTNERS))
    assert main(["--data-dir", str(tmp_path), "script", str(good), "-", "absent", str(good)]) == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["phase"] for line in out.splitlines()] == ["draw", "cell"]
    assert "absent" in err


def test_pictures_need_no_screen(tmp_path):
    game = json.dumps(PARTNERS | {"steps": [DRAW]}).encode()
    folder = tmp_path / "кадры"
    result = mafstudio(
        tmp_path, "script", "-", "--pictures", folder, "--size", "640x480", text=game
    )
    assert (result.returncode, result.stderr) == (0, b"")
    first, second = (QImage(str(folder / name)) for name in ("000.png", "001.png"))
    assert first.size().toTuple() == (640, 480)
    assert first != second


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux runs without a screen")
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "xcb"}])
def test_with_no_screen_the_studio_says_so_in_one_line(tmp_path, variables):
    result = mafstudio(tmp_path, LANGUAGE="ru", **variables)
    (line,) = result.stderr.decode().splitlines()
    assert result.returncode == 2
    assert "нет экрана" in line
    assert "--pictures" in line


def test_a_picture_beside_the_script_reaches_the_display(script, tmp_path, qapp):
    picture = QImage(400, 300, QImage.Format.Format_RGB32)
    picture.fill(0x00FF00)
    picture.save(str(tmp_path / "луг.png"))
    questions = [{"text": "?", "right": "a", "wrong": ["b"], "picture": "луг.png"}]
    game = PARTNERS | {"questions": questions, "steps": [DRAW]}
    assert script(game, "--pictures", str(tmp_path), "--size", "320x180")[0] == 0

    def is_green(name):
        shot = QImage(str(tmp_path / name))
        return any(shot.pixel(x, y) == 0xFF00FF00 for x in range(320) for y in range(0, 180, 4))

    assert [is_green("000.png"), is_green("001.png")] == [False, True]


def test_a_prize_of_partners_is_named_beside_its_sum(script):
    steps = [DRAW, {"do": "adjust", "player": 2, "amount": 80}, {"do": "end_game_now"}]
    code, lines, _ = script(PARTNERS | {"rules": {"prizes": ["Торт"]}, "steps": steps})
    assert (code, lines[-1]["prizes"]) == (0, [{"player": 2, "amount": 80, "prize": "Торт"}])
