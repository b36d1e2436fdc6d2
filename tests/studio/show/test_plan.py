from dataclasses import replace

import pytest

from engine.media import Clip, Reveal
from engine.public.media import ClipKind
from engine.refusal import Reason, RefusalError
from studio.packs.items import Pack, QuestionItem
from studio.show.partners_dealer import PartnersDealer
from studio.show.plan import SPARES, PlanFault, PlanPlace, blank_plan
from studio.show.saved_plans import SavedPlans
from studio.show.stock import Stock
from studio.storage.errors import StorageError, StorageTrouble
from studio.storage.library import search_items
from studio.storage.packs import PackStore
from tests.studio.plans import next_move, played, prepared

ABCD = QuestionItem(text="?", right="a", wrong=("b", "c", "d"))


@pytest.fixture
def shelf(producer):
    return SavedPlans(producer)


def begin(producer, plan):
    return producer.begin(plan.dealer(plan.opening, producer.folder), plan.opening, plan.language)


def mend(producer, item, **changes):
    store, (entry,) = PackStore(producer.library), producer.library.find(type(item), [item.uid])
    store.rewrite(store.packs()[0], {entry.id: replace(item, **changes)})
    return entry


def test_a_tour_that_ends_early_shifts_nothing(producer):
    _, plan = prepared(producer)
    asked = played(begin(producer, plan), right=True)
    assert [number for tour, number in asked if tour == 1] == [1, 2, 3, 4]
    assert {(2, 1), (3, 1)} < asked.keys()
    assert {at: q.text for at, q in asked.items()} == {at: plan.items[at].text for at in asked}


def test_each_run_has_the_same_options_but_its_own_draw(producer):
    _, plan = prepared(producer)
    shows = [begin(producer, plan) for _ in range(5)]
    assert len({show.dealer.next_step(show.state) for show in shows}) > 1
    assert played(shows[0]) == played(shows[1])


def test_each_run_has_its_own_boards(producer):
    _, plan = prepared(producer, "field")
    first, second = (begin(producer, plan).dealer.next_step(plan.opening) for _ in range(2))
    assert first.word == second.word
    assert first.board != second.board


def test_a_resumed_show_keeps_its_letters(producer):
    _, plan = prepared(producer)
    expected = played(begin(producer, plan))
    begin(producer, plan)
    assert played(producer.unfinished()) == expected


def test_seeds_deal_what_they_always_have(tmp_path):
    """Stored games and printed sheets depend on it."""
    dealer = PartnersDealer("s", Stock({}, ()))
    orders = ["".join(dealer.question(replace(ABCD, uid=f"u{n}"), 4).options) for n in range(3)]
    assert orders == ["dcab", "cbad", "dacb"]
    items = {PlanPlace(3, n): replace(ABCD, uid=str(n), text=str(n)) for n in (1, 2)}
    plan = replace(blank_plan("", "partners", "en"), seed="s", items=items)
    dealer = plan.dealer(plan.opening, tmp_path)
    assert ["".join(dealer.question(i, 4).options) for i in items.values()] == ["dbac", "bdac"]


def test_only_the_printed_spares_replace_a_question(producer):
    _, plan = prepared(producer)
    plan = plan.with_items({PlanPlace(SPARES, n): None for n in range(2, 10)})
    show = begin(producer, plan)
    while (show.state.tour, show.state.question_number) != (2, 1):
        show.submit(next_move(show, right=True), show.prompt_id)
    show.submit(show.dealer.replacement(show.state), show.prompt_id)
    assert show.state.question.text == plan.items[SPARES, 1].text
    with pytest.raises(RefusalError) as refusal:
        show.dealer.replacement(show.state)
    assert refusal.value.reason is Reason.NO_SPARE


def test_a_plan_follows_corrections_and_outlives_deletion(producer, shelf):
    plan_id, plan = prepared(producer)
    mend(producer, plan.items[1, 1], text="Mended?")
    mended = plan.with_items({PlanPlace(1, 1): replace(plan.items[1, 1], text="Mended?")})
    assert shelf.load(plan_id) == mended
    store = PackStore(producer.library)
    store.delete_pack(store.packs()[0])
    assert shelf.load(plan_id) == mended
    assert len(played(begin(producer, shelf.load(plan_id)))) == 12


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"right": ""}, PlanFault.DRAFT),
        ({"wrong": ("x", "y")}, PlanFault.UNFIT),
        ({"tour": 1}, PlanFault.UNFIT),
        ({"picture": "gone.png"}, PlanFault.NO_PICTURE),
        ({"reveal": Reveal(clip=Clip("gone.mp3", ClipKind.SOUND))}, PlanFault.NO_CLIP),
    ],
)
def test_an_item_spoilt_in_the_library_is_a_fault(producer, shelf, changes, fault):
    plan_id, plan = prepared(producer)
    mend(producer, plan.items[3, 2], **changes)
    assert shelf.load(plan_id).faults(plan.opening, shelf.pictures) == {(3, 2): fault}


def test_a_spare_that_repeats_a_question_is_left_out(producer, shelf):
    _, plan = prepared(producer)
    twice = plan.with_items({PlanPlace(SPARES, 1): plan.items[1, 1]})
    assert twice.faults(plan.opening, shelf.pictures) == {(SPARES, 1): PlanFault.REPEAT}
    assert played(begin(producer, twice)) == played(begin(producer, plan))


def test_gaps_are_filled_with_what_is_neither_played_nor_planned(producer, shelf):
    items = tuple(replace(ABCD, text=str(n)) for n in range(12 + 18 + 5))
    pack = PackStore(producer.library).create(Pack("Few", "en", items))
    blank = blank_plan("", "partners", "en")
    aired = {q.text for q in played(begin(producer, shelf.filled(blank, [pack.id]))).values()}
    other = shelf.filled(blank, [pack.id])
    shelf.add(other)
    own = blank.with_items({PlanPlace(3, 1): replace(ABCD, text="Own")})
    filled = shelf.filled(own, [pack.id])
    free = {item.text for item in items} - aired - {item.text for item in other.items.values()}
    assert sorted(item.text for item in filled.items.values()) == sorted({*free, "Own"})
    assert filled.items[3, 1].text == "Own"


@pytest.mark.parametrize(
    ("change", "trouble"),
    [("format = 2", StorageTrouble.TOO_NEW), ("body = '{'", StorageTrouble.DAMAGED)],
)
def test_an_unreadable_plan_is_refused_and_hinders_no_other(producer, shelf, change, trouble):
    plan_id, _ = prepared(producer)
    with producer.library.database.connection() as connection:
        connection.exec_driver_sql(f"UPDATE plan SET {change}")
    with pytest.raises(StorageError) as error:
        shelf.load(plan_id)
    assert error.value.trouble is trouble
    assert len(prepared(producer)[1].items) == 18


@pytest.mark.parametrize(
    ("query", "found"),
    [("ЕЖИК", [0]), ("тумане ёж", [0]), ("2*2", [1]), ("[x]?", [2]), ("ЧЕТЫРЕ", [1]), ("^", [])],
)
def test_search(producer, query, found):
    texts = ("Ёжик в тумане", "2*2", "[x]? 2+2")
    items = [replace(ABCD, text=text) for text in texts]
    items[1] = replace(items[1], wrong=("четыре",))
    pack = PackStore(producer.library).create(Pack("", "ru", tuple(items)))
    steps = search_items(producer.library, QuestionItem, [pack.id], query)
    assert [item for step in steps for item in step] == [items[index] for index in found]


def test_search_misses_nothing_between_its_steps(producer):
    items = tuple(replace(ABCD, text=f"№{n}") for n in range(2500))
    pack = PackStore(producer.library).create(Pack("", "ru", items))
    for query in ("", "77"):
        steps = search_items(producer.library, QuestionItem, [pack.id], query)
        assert [item for step in steps for item in step] == [i for i in items if query in i.text]
