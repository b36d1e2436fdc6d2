"""Wrong options that the show has already given as answers."""

from dataclasses import replace

import pytest

from engine.media import Clip
from engine.partners.rules import PartnersRules
from engine.public.media import ClipKind
from studio.packs.items import QuestionItem
from studio.packs.wrong_options import with_played_options_last
from studio.show.partners_dealer import PartnersDealer
from studio.show.plan import blank_plan
from tests.studio.plans import played

OPENING = PartnersDealer.opening(tuple("ABCDEF"), PartnersRules())


def tune(right, *wrong):
    clip = Clip(f"{right}.mp3", ClipKind.SOUND)
    return QuestionItem(text="Угадайте мелодию", right=right, wrong=wrong, clip=clip)


TUNES = [tune(f"Песня {n}", *(f"Песня {(n + k) % 24}" for k in range(1, 6))) for n in range(24)]


def test_a_played_tune_is_an_option_only_when_no_other_is_left(producer):
    dealer = PartnersDealer.stocked(OPENING, TUNES, {}, "seed")
    by_uid, heard, passed_over = {item.uid: item for item in TUNES}, set(), 0
    for question in played(producer.begin(dealer, OPENING, "ru")).values():
        item, needed = by_uid[question.id], len(question.options) - 1
        fresh = set(item.wrong) - heard
        assert question.options[question.right] == item.right
        assert len(fresh & set(question.options)) == min(needed, len(fresh))
        passed_over += set(question.options) != set(item.options(needed + 1))
        heard.add(item.right)
    assert passed_over


def test_a_plan_keeps_its_printed_options_when_fewer_players_come(tmp_path):
    plan = blank_plan("Вечер", "partners", "ru")
    plan = plan.with_items(dict(zip(plan.running_order(plan.opening), TUNES[::-1], strict=False)))
    printed, aired = plan.dealer(plan.opening, tmp_path), plan.dealer(OPENING, tmp_path)
    assert printed.stock.slots[1][1].wrong[-1] == "Песня 23"
    for tour, items in aired.stock.slots.items():
        for shown, in_print in zip(items, printed.stock.slots[tour], strict=False):
            assert aired.question(shown, tour + 1) == printed.question(in_print, tour + 1)


def test_a_spare_puts_the_shows_first_answers_last():
    *_, spare = with_played_options_last([tune("А"), tune("Б")], [tune("В", "А", "Б", "Г")])
    assert spare.wrong == ("Г", "Б", "А")


@pytest.mark.parametrize(
    "asked",
    [
        [tune("А"), replace(tune("Б", "А", "В"), right_at=1)],
        [replace(item, clip=None) for item in (tune("Рим"), tune("Осло", "Рим", "Баку"))],
        [tune("1985"), tune("1990", "1985", "2000")],
        [tune("Да"), tune("Нет", "Да", "Отчасти")],
        [tune("Кино"), tune("ДДТ", "Кино", "Алиса"), tune("Кино")],
        [
            QuestionItem(text="Чей флаг?", right="Чад", picture="a.png"),
            QuestionItem(text="Где это?", right="Мали", wrong=("Чад", "Того"), picture="b.png"),
        ],
    ],
)
def test_options_that_are_kept_in_order_or_merely_coincide_stay(asked):
    assert with_played_options_last(asked, ()) == asked
