"""The packs and prizes chosen on New show are there again after a restart."""

from dataclasses import replace

import pytest

from engine.public import Gift
from studio.registry.languages import Language
from studio.show.plan import blank_plan
from studio.show.saved_plans import SavedPlans
from studio.storage.library import insert_pack
from studio.storage.packs import PackStore

NAME = '@Торт, "с вишней"; 100% \\'


def restart(host):
    host.quit()
    host.start()


def pick_prizes(host):
    host.click(host.setup.game.buttons["field"])
    host.press("Ctrl+R", "Ctrl+Tab")
    if host.services.secrecy.hidden:
        host.press("Ctrl+H")
    prizes = host.setup.rules.page.form.prizes
    prizes.saved.new.setText(NAME)
    host.go()
    for button in (
        prizes.use_buttons[0],
        prizes.use_buttons[1],
        prizes.in_show.shuffled.buttons[True],
    ):
        host.click(button)
    host.press("Esc")


def prizes_of(host):
    host.click(host.setup.game.buttons["field"])
    rules = host.setup.options.rules
    return rules.prizes, rules.super_prizes, rules.shuffle_prizes


def test_packs_and_prizes_outlast_a_restart(host):
    host.click(host.setup.language.buttons["ru"])
    host.click_row(host.setup.packs.list, 1)
    pick_prizes(host)
    for _ in range(2):
        restart(host)
        assert (host.setup.packs.chosen, host.setup.language.value) == ([1, 2], "ru")
    assert prizes_of(host) == ((Gift(NAME),), (Gift(NAME),), True)
    host.services.preferences.chosen_language = Language.RUSSIAN
    restart(host)
    host.begin("field", 3)
    assert host.state.rules.prizes == (Gift(NAME),)


def test_a_prepared_show_neither_takes_nor_replaces_the_hosts_prizes(host):
    pick_prizes(host)
    own, plan = prizes_of(host), blank_plan("Вечер", "field", "ru")
    plan = replace(plan, rules=replace(plan.rules, prizes=(Gift("Кот"),)))
    plan_id = SavedPlans(host.services.producer).add(plan)
    host.setup.offer_plan(plan_id)
    assert prizes_of(host) == ((Gift("Кот"),), (), False)
    host.setup.source.choose(None)
    assert prizes_of(host) == own
    host.setup.offer_plan(plan_id)
    restart(host)
    assert prizes_of(host) == own


def test_a_new_pack_does_not_inherit_a_deleted_ones_tick(producer):
    store = PackStore(producer.library)
    last = store.packs()[-1]
    store.delete_pack(last)
    with producer.library.database.connection() as connection:
        assert insert_pack(connection, "Новый", "ru") > last.id


@pytest.mark.parametrize("text", ["{", "[1]", '{"prizes": [{"name": " "}]}'])
def test_choices_that_make_no_sense_are_dropped(host, text):
    host.services.preferences.setup_choices = dict.fromkeys(("packs", "language", "field"), text)
    restart(host)
    assert (host.setup.packs.chosen, prizes_of(host)) == ([2], ((), (), False))
