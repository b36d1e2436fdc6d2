"""Teams, from typing them on New show to the display, the report and the next show."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from engine.corrections import Rename, Substitute, SwapSeats
from studio.audience.common.cards import PlayerPiece
from studio.audience.scenes import scene_of
from studio.control.actions import Action
from studio.registry.languages import Language
from studio.remote.registry import PhoneRegistry, PhoneRole
from studio.reports.report import report
from studio.scripts.reading import ScriptError
from studio.scripts.script import load_script
from studio.scripts.stored import export_script
from studio.show.journal import Journal
from studio.show.plan import blank_plan
from studio.show.plan_json import plan_from_json, plan_to_json
from studio.wording.language import translator

OWLS = ("Аня", "Борис", "Вера")
ENGLISH = translator(Language.ENGLISH)
SCRIPT = {"game": "partners", "players": list("АБВГДЕ"), "members": [list(OWLS), *[[]] * 5]}


def test_a_team_keeps_its_members_through_a_show_and_brings_them_to_the_next(host):
    host.begin("field", "Совы: Аня, Борис, Вера; Глеб; Ежи: Лев, Ия; Даша, Егор, Женя")
    show, roster = host.show, host.setup.roster
    assert show.state.names[:3] == ("Совы", "Глеб", "Ежи")
    named = {p.name: p.members for p in scene_of(host.frame) if isinstance(p, PlayerPiece)}
    assert (named["Совы"], named["Глеб"]) == ("Аня, Борис, Вера", "")
    for correction in (SwapSeats(1, 2), Rename(2, "Филины"), Substitute(3, "Ян")):
        show.submit(correction, show.prompt_id)
    assert host.frame.members[:3] == ((), OWLS, ())

    host.console.open_tab(Action.SETUP)
    roster.reseat([])
    roster.add("совы")
    assert roster.members == (OWLS,)
    model = roster.seated.model()
    assert model.index(0, 1).data(Qt.ItemDataRole.EditRole) == "совы: Аня, Борис, Вера"
    model.setData(model.index(0, 1), "Совы: Аня, Зоя")
    assert roster.members == (("Аня", "Зоя"),)
    assert not roster.add("Рой: " + ", ".join("я" * n for n in range(2, 23)))
    assert not roster.add("Рой: " + "я" * 41)

    producer = host.services.producer
    producer.library.members.seat(roster.names, members=roster.members)
    stored = Journal.open(producer.games, show.game_id)
    teams = next(part for part in report(ENGLISH, stored).parts if part.title == "Teams")
    assert teams.rows == [("Филины", "Аня, Борис, Вера"), ("Ежи", "Лев, Ия")]
    assert export_script(stored)["members"][:3] == [list(OWLS), [], ["Лев", "Ия"]]


def test_a_prepared_show_holds_members():
    plan = replace(blank_plan("", "field", "ru"), players=("Совы", "Ян"), members=(OWLS, ()))
    assert plan_from_json(*plan_to_json(plan), "", "ru") == plan


def test_a_script_holds_members_and_no_phone_is_tied_to_its_team_for_good():
    script, phones = load_script(ENGLISH, SCRIPT), PhoneRegistry(address="127.0.0.1", port=0)
    assert script.members(script.opening)[:2] == (OWLS, ())
    phone, _ = phones.enroll(PhoneRole.PLAYER, "А")
    phones.tie_to(script.opening)
    assert (phone.seat, phone.person) == (1, "")


@pytest.mark.parametrize("members", [[["Аня"]], [[" "]] * 6, "Аня"])
def test_a_script_with_bad_members_is_refused(members):
    with pytest.raises(ScriptError, match="members"):
        load_script(ENGLISH, SCRIPT | {"members": members})
