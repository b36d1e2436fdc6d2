import pytest

from studio.registry.brand import Currency, CurrencyName
from studio.registry.languages import Language
from studio.wording.language import translator
from tests.studio.brands import POINTS, russian

RUSSIAN, ENGLISH = translator(Language.RUSSIAN), translator(Language.ENGLISH)


def test_a_sum_takes_the_form_that_its_number_asks_for():
    tr = RUSSIAN.with_currency(POINTS)
    assert [tr.money(n) for n in (0, 1, 2, 5, 11, 14, 21, 104, 112, -3)] == [
        "0 баллов", "1 балл", "2 балла", "5 баллов", "11 баллов",
        "14 баллов", "21 балл", "104 балла", "112 баллов", "−3 балла",
    ]  # fmt: skip
    assert (tr.unit(), RUSSIAN.money(2), ENGLISH.money(1)) == ("баллов", "2 маф", "1 maf")


def test_the_language_picks_the_name_and_a_lone_name_serves_all():
    both = Currency((*POINTS.names, CurrencyName(Language.ENGLISH, ("point", "points"))))
    assert [ENGLISH.with_currency(both).money(n) for n in (1, 21)] == ["1 point", "21 points"]
    assert RUSSIAN.with_currency(both).money(21) == "21 балл"
    assert ENGLISH.with_currency(POINTS).money(3) == "3 балла"


@pytest.mark.parametrize(
    ("forms", "accusative", "genitive"),
    [
        ("рубль/рубля/рублей", "рубль", "рубля"),
        ("монета/монеты/монет", "монету", "монеты"),
        ("вишня/вишни/вишен", "вишню", "вишни"),
        ("очко/очка/очков", "очко", "очка"),
        ("евро/евро/евро", "евро", "евро"),
        ("золотая фишка/золотые фишки/золотых фишек", "золотую фишку", "золотой фишки"),
        ("бонусный балл/бонусных балла/бонусных баллов", "бонусный балл", "бонусного балла"),
        ("звезда школы/звезды школы/звёзд школы", "звезду школы", "звезды школы"),
    ],
)
def test_a_sentence_gets_the_case_that_it_needs(forms, accusative, genitive):
    _, few, many = forms = forms.split("/")
    tr = RUSSIAN.with_currency(russian(*forms))
    given, least = (
        [tr(sentence, amount=tr.money(n)) for n in (21, 2)]
        for sentence in ("Give {amount}", "First place: at least {amount}")
    )
    assert given == [f"Отдать 21 {accusative}", f"Отдать 2 {few}"]
    assert least == [f"Первое место: не меньше {sum_}" for sum_ in (f"21 {genitive}", f"2 {many}")]
