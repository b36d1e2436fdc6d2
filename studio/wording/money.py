"""A currency's name after a number, in the case that its sentence needs.

A translation asks for a case in the field: «не меньше {amount:gen}», «отдать {amount:acc}».
Both are derived from the three forms that a host gives.
"""

from typing import Self

from studio.registry.brand import CurrencyName

_FEMININE_NOUNS = {("а", "ы"): "у", ("а", "и"): "у", ("я", "и"): "ю"}
"""The accusative's ending, by those after 1 and after 2."""
_ADJECTIVES = {
    "ая": ("ой", "ую"),
    "яя": ("ей", "юю"),
    "ый": ("ого", "ый"),
    "ой": ("ого", "ой"),
    "ое": ("ого", "ое"),
    "кий": ("кого", "кий"),
    "ий": ("его", "ий"),
}
"""The endings of the genitive and the accusative, by the nominative's."""
_PLURAL_ADJECTIVES = ("ые", "ие", "ых", "их")


class Inflected(str):
    """Words in the nominative, which give another case when they are formatted with its name."""

    __slots__ = ("_cases",)
    _cases: dict[str, str]

    def __new__(cls, nominative: str, genitive: str = "", accusative: str = "") -> Self:
        words = super().__new__(cls, nominative)
        words._cases = {"": nominative, "gen": genitive, "acc": accusative}
        return words

    def __format__(self, case: str) -> str:
        return self._cases[case] or self._cases[""]

    def after(self, number: str) -> "Inflected":
        return Inflected(*(f"{number} {self:{case}}" for case in self._cases))


def unit_after(name: CurrencyName, amount: int | None) -> Inflected:
    """With no amount, the form that stands alone, as over a column."""
    form = -1 if amount is None else name.language.plural_form(amount)
    if not name.language.declines:
        return Inflected(name.forms[form])
    one, few, many = name.forms
    if form != 0:
        return Inflected(name.forms[form], genitive=many)
    if len(one.split()) != len(few.split()):
        return Inflected(one, genitive=few)
    genitive, accusative = zip(*map(_singular_cases, one.split(), few.split()), strict=True)
    return Inflected(one, " ".join(genitive), " ".join(accusative))


def _singular_cases(one: str, few: str) -> tuple[str, str]:
    """The genitive and the accusative of a word, from its forms after 1 and after 2."""
    if one != few and few.endswith(_PLURAL_ADJECTIVES):
        for ending, (genitive, accusative) in _ADJECTIVES.items():
            if one.endswith(ending):
                stem = one.removesuffix(ending)
                return stem + genitive, stem + accusative
    if one[:-1] == few[:-1] and (feminine := _FEMININE_NOUNS.get((one[-1], few[-1]))):
        return few, one[:-1] + feminine
    return few, one
