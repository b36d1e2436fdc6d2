import shutil
import subprocess
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

from engine.field.rules import FieldRules
from engine.letters import capitals
from engine.media import Clip, Reveal
from engine.partners.rules import PartnersRules
from engine.public import Gift
from engine.public.media import ClipKind
from studio.audience.partners.question import OptionCard
from studio.audience.scenes import scene_of
from studio.reports.running_order import measure_clips, open_ended_clips, write_running_order
from studio.show.plan import PlanPlace
from tests.studio.clip_files import tones, write_clip
from tests.studio.host.driver import NAMES
from tests.studio.plans import next_move, picture, prepared

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")
ABOVE_THE_FOOTER = ("-W", "595", "-H", "797")
TWIN_GLYPHS = str.maketrans("\u02bc\u02ee", "’”")
"""Inter draws each pair with one glyph, which a reader takes for the first."""


def squeezed(text):
    """Where lines break, and how wide a gap is, is the layout's own affair."""
    return "".join(text.translate(TWIN_GLYPHS).split())


def printed(plan, folder, lengths=None):
    """The text, as a reader other than Qt finds it."""
    write_running_order(plan, folder / "order.pdf", folder / "media", lengths)
    command = ["pdftotext", "-raw", "-enc", "UTF-8", *ABOVE_THE_FOOTER, folder / "order.pdf", "-"]
    return squeezed(subprocess.check_output(command, encoding="utf-8"))


@pytest.mark.parametrize(("language", "in_tour"), [("ru", "В туре {}:"), ("en", "In tour {}:")])
def test_the_letters_are_the_displays(host, language, in_tour):
    """The first question of each tour is replaced, so that spares are shown too."""
    plan_id, plan = prepared(host.services.producer, language=language, players=tuple(NAMES[:6]))
    sheet = printed(plan, host.folder)
    host.setup.source.choose(plan_id)
    host.press("Ctrl+Return")
    show, spare, checked = host.show, None, 0
    while not show.state.over:
        state = show.state
        if state.phase == "answer" and not state.choices:
            pieces = [piece for piece in scene_of(host.frame) if isinstance(piece, OptionCard)]
            right = state.question.options[state.question.right]
            options = "".join(f"{p.letter}){p.text}" + "✓" * (p.text == right) for p in pieces)
            entry = sheet[sheet.index(squeezed(state.question.text)) :]
            lead = in_tour.format(state.tour) if spare == state.question.id else state.question.text
            assert entry[entry.index(squeezed(lead)) :].startswith(squeezed(lead + options))
            checked += len(pieces)
            if state.question_number == 1 and spare != state.question.id:
                show.submit(show.dealer.replacement(state), show.prompt_id)
                spare = show.state.question.id
        show.submit(next_move(show, right=False), show.prompt_id)
    assert checked == 7 * 2 + 5 * 3 + 3 * 4


def test_word_field_has_its_words_prizes_and_players(dressed, producer):
    rules = FieldRules(prizes=(Gift("<b>Торт</b> & чай"),), super_prizes=(Gift("Кот"),))
    _, plan = prepared(producer, "field", rules=rules, players=("Аня", "{Боря}"))
    final = replace(plan.items[4, 1], note="Сказать потом")
    sheet = printed(plan.with_items({PlanPlace(4, 1): final}), producer.folder)
    for part in (
        "1. Аня 2. {Боря}",
        "3 + 3 + 3",
        "Приз: <b>Торт</b> & чай Суперприз: Кот",
        f"Финал {final.clue} {capitals(final.word)}",
        "Заметка: Сказать потом Суперигра",
        capitals(plan.items[0, 5].word),
    ):
        assert squeezed(part) in sheet


def test_a_prize_is_printed_with_its_picture(dressed, producer, tmp_path):
    def images(name):
        _, plan = prepared(producer, "field", rules=FieldRules(prizes=(Gift("Торт", name),)))
        write_running_order(plan, tmp_path / "order.pdf", producer.folder / "media")
        return (tmp_path / "order.pdf").read_bytes().count(b"/Subtype /Image")

    assert (images(picture(producer.folder)), images("lost.png")) == (1, 0)


def test_pictures_gaps_and_texts_longer_than_a_page(dressed, producer):
    _, plan = prepared(producer, language="en", rules=PartnersRules(first_prize=900))
    essay = " ".join(f"w{n}" for n in range(3000))
    first = replace(plan.items[1, 1], picture=picture(producer.folder))
    changes = {(1, 1): first, (1, 2): None, (1, 3): replace(plan.items[1, 3], note=essay)}
    sheet = printed(
        plan.with_items({PlanPlace(*at): i for at, i in changes.items()}), producer.folder
    )
    assert squeezed("at least 900 maf") in sheet
    assert squeezed("2. — nothing is chosen") in sheet
    assert all(word in sheet for word in essay.split())
    command = ["pdftoppm", "-r", "10", "-l", "1", producer.folder / "order.pdf"]
    page = QImage.fromData(subprocess.check_output(command))
    assert page.size().toTuple() == (83, 117)  # A4
    assert any(page.pixelColor(20, y).saturation() > 250 for y in range(117))


def test_a_clip_has_its_kind_and_length_and_an_answer_its_explanation(dressed, producer):
    _, plan = prepared(producer, "field")
    (producer.folder / "media").mkdir(exist_ok=True)
    write_clip(producer.folder / "media" / "a.wav", tones(440, each=3))
    reveal = Reveal("", Clip("a.wav", ClipKind.SOUND, 1), "Песня 1938 года")
    clip = Clip("a.wav", ClipKind.SOUND, 0, 1)
    final = replace(plan.items[4, 1], clue="", clip=clip, reveal=reveal)
    plan = plan.with_items({PlanPlace(4, 1): final})
    lengths = measure_clips(open_ended_clips(plan), producer.folder / "media", lambda _: None)
    sheet = printed(plan, producer.folder, lengths)
    assert squeezed("Послушайте фрагмент. Аудиофрагмент, 0:01") in sheet
    assert squeezed("После ответа: Аудиофрагмент, 0:02. Песня 1938 года") in sheet
