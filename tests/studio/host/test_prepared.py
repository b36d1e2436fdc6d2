"""Hosting a prepared show from the New show page."""

import re
import subprocess
import sys
from dataclasses import replace

from engine.field.rules import FieldRules
from engine.partners.rules import Order, PartnersRules
from engine.public import Gift
from studio.packs.items import QuestionItem, WordItem
from studio.registry.languages import Language
from studio.show.plan import SPARES
from studio.show.saved_plans import SavedPlans
from studio.storage.packs import PackStore
from tests.studio.host.driver import NAMES
from tests.studio.plans import prepared


def checklist(host):
    return [label.plain_text for label in host.setup.checklist.lines.cells if label.plain_text]


def choose(host, *arguments, **changes):
    plan_id, plan = prepared(host.services.producer, *arguments, **changes)
    host.press("Ctrl+2")
    host.click(host.setup.source.prepared.buttons[True])
    return plan_id, plan


def test_a_plan_brings_its_game_rules_and_players_and_takes_them_away(host):
    assert not host.setup.source.prepared.isVisible()
    host.enter("Ян, Лев")
    rules = PartnersRules(Order.TOGETHER, seconds=45, first_prize=500).without_fund_limits()
    choose(host, rules=rules, seats=8, players=tuple(NAMES[:8]))
    host.services.preferences.chosen_language = Language.RUSSIAN
    host.press("Ctrl+2", "Ctrl+Return")
    assert (host.state.rules, host.state.names) == (rules, tuple(NAMES[:8]))
    assert (host.show.language, bool(host.show.dealer.printed)) == ("ru", True)
    host.press("Ctrl+2")
    host.click(host.setup.source.prepared.buttons[False])
    assert host.setup.options.opening(tuple("ABCDEF")).rules == PartnersRules()
    assert host.setup.roster.names == ("Ян", "Лев")


def test_another_game_drops_the_plan(host):
    choose(host)
    host.click(host.setup.game.buttons["field"])
    assert (host.setup.source.plan, host.setup.packs.isVisible()) == (None, True)


def test_the_cast_may_differ_from_the_plans(host):
    _, plan = choose(host, seats=8)
    assert checklist(host) == ["Add 8 more players"]
    host.enter(",".join(NAMES[:6]))
    assert "Prepared for 8 players" in checklist(host)
    host.press("Ctrl+Return")
    assert host.show.dealer.stock.slots[3] == (plan.items[3, 1], plan.items[3, 2])


def test_what_is_spoilt_or_missing_is_named_before_the_show(host):
    _, plan = choose(host, players=tuple(NAMES[:6]))
    library = host.services.producer.library
    store, (entry,) = PackStore(library), library.find(QuestionItem, [plan.items[3, 2].uid])
    store.rewrite(store.packs()[0], {entry.id: replace(entry.item, wrong=("x",))})
    host.press("Ctrl+2", "Ctrl+Return")
    assert (checklist(host), host.show) == (["Tour 3, no. 2: it has too few options"], None)
    assert not host.setup.checklist.rehearse.isEnabled()
    store.edits.undo()
    host.press("Ctrl+2")
    host.enter("Ян, Лев")
    assert checklist(host) == ["Not chosen yet: 6 questions", "Prepared for 6 players"]


def test_the_rounds_that_no_spare_can_serve_are_named(host):
    plan_id, plan = choose(host, "field", players=tuple(NAMES))
    spare, *others = (place for place in plan.items if place.slot == SPARES)
    library = host.services.producer.library
    store, (entry,) = PackStore(library), library.find(WordItem, [plan.items[spare].uid])
    store.rewrite(store.packs()[0], {entry.id: replace(entry.item, round=1)})
    plans = SavedPlans(host.services.producer)
    host.setup.offer_plan(plans.add(plans.load(plan_id).with_items(dict.fromkeys(others))))
    assert checklist(host)[2:] == [
        "1 spare set aside",
        "No spare suits: Round 2, Round 3, Final, Supergame",
    ]


def test_extra_volunteers_get_their_questions_on_the_spot(host):
    plan_id, plan = choose(host, players=tuple(NAMES[:6]))
    assert not host.setup.checklist.fill_gaps.isVisible()
    host.click(host.setup.roster.field)
    host.enter("Ян, Лев")
    host.click(host.setup.checklist.fill_gaps)
    host.press("Ctrl+2", "Ctrl+Return")
    slots = host.show.dealer.stock.slots
    assert [len(slots[tour]) for tour in (1, 2, 3)] == [8, 6, 4]
    assert slots[1][:6] == tuple(plan.items[1, number] for number in range(1, 7))
    assert len({item.gist for items in slots.values() for item in items}) == 18
    assert SavedPlans(host.services.producer).load(plan_id) == plan


def test_gaps_take_used_questions_only_when_the_new_run_out(producer):
    shelf, packs = SavedPlans(producer), [pack.id for pack in producer.packs("partners")]
    _, first = prepared(producer)
    blank = replace(first, items={})
    assert not {*shelf.filled(blank, packs, or_used=True).items.values()} & {*first.items.values()}
    while not (plan := shelf.filled(blank, packs)).faults(blank.opening, shelf.pictures):
        shelf.add(plan)
    assert not shelf.filled(blank, packs, or_used=True).faults(blank.opening, shelf.pictures)


def test_a_deleted_plan_gives_way_to_the_packs(host):
    choose(host)
    store = SavedPlans(host.services.producer).store
    store.delete(store.names()[0])
    host.press("Ctrl+2")
    assert (host.setup.packs.isVisible(), host.setup.source.prepared.isVisible()) == (True, False)


def test_a_rehearsal_has_the_plans_words_seating_and_prizes(host):
    rules = FieldRules(seating=(4, 4), prizes=(Gift("Торт"),), super_prizes=(Gift("Кот"),))
    _, plan = choose(host, "field", rules=rules, seats=8)
    host.click(host.setup.checklist.rehearse)
    host.go(2)
    assert (host.state.rules, host.state.word.text) == (rules, plan.items[1, 1].word)
    note = host.panel.word.note
    assert not note.isVisible()
    host.enter(host.state.board.index("prize") + 1)
    assert (note.isVisible(), note.plain_text) == (True, "Prize: Торт")
    assert "Торт" not in repr(host.frame)
    host.press("Ctrl+H")
    assert not note.isVisible()
    host.press("Ctrl+H")
    for _ in range(3):
        host.press("Ctrl+W")
        host.enter(1)
        if host.state.phase != "offer":
            host.go(2)
    assert note.plain_text.startswith("Super prize: Кот")


def test_a_damaged_plan_is_named_and_hides_no_other(host):
    sound, _ = prepared(host.services.producer)
    prepared(host.services.producer)
    with host.services.producer.library.database.connection() as connection:
        connection.exec_driver_sql("UPDATE plan SET body = '[]' WHERE id != ?", (sound,))
    host.press("Ctrl+2")
    host.click(host.setup.source.prepared.buttons[True])
    assert host.setup.source.plan_id == sound
    host.click_row(host.setup.source.plans.list, 0)
    assert "is damaged" in checklist(host)[0]


def test_a_start_imports_nothing_of_plans(producer):
    prepared(producer)
    script = (
        "import asyncio, pathlib, sys; from PySide6.QtWidgets import QApplication;"
        "from studio.application.assembly import Debouncer, open_studio\n"
        "application = QApplication()\n"
        "with open_studio(pathlib.Path(sys.argv[1]), asyncio.new_event_loop(), Debouncer()):"
        " print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script, producer.folder], text=True)
    assert "studio.host.setup.draft" in modules
    assert not re.findall(r"studio\.\S*(?:plans?\b|plan_|reports)", modules)
