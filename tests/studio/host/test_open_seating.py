"""Partners for other head counts, and playing on past the fund's limit, at the real console."""

import pytest

from engine.corrections import Adjust
from engine.partners import commands as do
from engine.public.partners import Ending, Phase
from tests.studio.host.driver import NAMES

TWELVE = [*NAMES, "Ян", "Ия", "Лев"]


def test_twelve_are_seated_with_one_click_and_their_draw_can_be_typed_or_clicked(host):
    offer = host.setup.checklist.allow_count
    host.enter(", ".join(TWELVE[:8]))
    assert offer.isHidden()
    host.enter(", ".join(TWELVE[8:]))
    assert offer.text() == "Play with 12 players"
    host.click(offer)
    assert offer.isHidden()
    host.press("Ctrl+Return")
    pad = host.panel.order
    for seat in (1, 2, 12, 11, 1):
        host.click(pad.grid.cells[seat - 1])
    assert host.panel.selection.command == do.Draw((2, 12, 11))
    host.press("Esc")
    host.enter("12 1 2,11 10 3456789")
    assert host.state.pairs[:3] == ((12, 1), (2, 11), (10, 3))
    assert host.frame.view.fund_limit is None


@pytest.fixture
def full(quiz):
    """The first question is settled, with the fund over its limit."""
    wrong = 1 - quiz.state.question.right
    for command in (Adjust(1, 90, "a bonus"), do.Answer(4, wrong)):
        quiz.show.submit(command, quiz.show.prompt_id)
    assert quiz.panel.play_on.isHidden()
    quiz.go()
    return quiz


def test_playing_on_is_logged_and_can_be_undone_and_go_alone_ends_the_tour(full):
    full.click(full.panel.play_on, times=2)
    assert full.last_logged[1] == "The host plays on past the fund's limit"
    full.go()
    assert (full.state.phase, full.state.question_number) == (Phase.READING, 2)
    full.press("Ctrl+Z", "Ctrl+Z")
    full.go()
    assert full.state.ending is Ending.FUND


def test_playing_on_outlasts_a_restart(full):
    full.press("Ctrl+N", "Return")
    full.quit()
    full.start()
    full.go()
    assert full.frame.view.fund_limit is None
    assert full.show.dealer.next_step(full.state).tag == "deal"
