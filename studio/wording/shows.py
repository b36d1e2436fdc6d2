"""The translator that speaks for one show."""

from typing import Any

from studio.registry.languages import Language
from studio.show.journal import ShowSetup
from studio.wording.language import Translator, translator


def show_words(setup: ShowSetup[Any]) -> Translator:
    """In the show's language and in its currency."""
    return translator(Language(setup.language)).with_currency(setup.brand.currency)
