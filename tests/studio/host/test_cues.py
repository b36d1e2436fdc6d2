"""What the host is told to say and to expect, and when the clock stops by itself."""

from dataclasses import replace

import pytest

from engine.partners.commands import Deal
from engine.partners.state import Question
from tests.studio.plans import picture


def line(host):
    return host.live.now.line.plain_text


def test_the_line_gives_the_seconds_that_are_left(quiz):
    assert "30 секунд" in line(quiz)
    quiz.go()
    quiz.loop.skipped += 24
    quiz.press("Ctrl+T")
    assert "6 секунд" in line(quiz)
    quiz.quit()
    quiz.start()
    quiz.go()
    assert "6 секунд" in line(quiz)


def test_the_host_is_told_of_a_questions_picture_before_it_is_shown(host):
    host.begin("partners", 6)
    host.go()
    deal = Deal(Question("q", "Кто это?", ("Ёж", "Уж"), 0, picture=picture(host.folder)))
    host.live.selection.select(deal)
    assert "has a picture" in host.notice
    host.go()
    assert "has a picture" in host.notice
    host.press("Ctrl+H")
    assert "picture" not in host.notice
    host.press("Ctrl+H", "Return")
    assert "picture" not in host.notice


def test_the_host_is_told_of_a_words_picture(host):
    host.begin("field", 9)
    begin = host.show.dealer.next_step(host.state)
    host.show.submit(
        replace(begin, word=replace(begin.word, picture=picture(host.folder))), host.show.prompt_id
    )
    assert "has a picture" in host.notice


@pytest.mark.parametrize("how", ["close", "showMinimized", "blackout"])
def test_the_clock_stops_when_nobody_can_see_the_question(quiz, how):
    quiz.go()
    assert quiz.show.clock.running
    quiz.press("Ctrl+K") if how == "blackout" else getattr(quiz.services.display, how)()
    assert not quiz.show.clock.running
    if how == "blackout":
        quiz.go()
        assert (quiz.show.clock.running, quiz.notice) == (False, "End the blackout first.")
        quiz.press("Ctrl+K")
        assert quiz.notice == ""
    quiz.go()
    quiz.services.display.changed.emit()
    assert quiz.show.clock.running
