"""Partners in a running order."""

from collections.abc import Iterator, Sequence

from engine.partners.rules import TourRules
from engine.partners.state import PartnersState
from engine.partners.tour import prize_places
from engine.public import Gift
from studio.packs.items import QuestionItem
from studio.reports.pdf import BODY, SMALL, STRONG, PdfParagraph
from studio.reports.running_order import GameRunningOrder
from studio.show.partners_dealer import PartnersDealer
from studio.wording.language import Translator


def _rules(tr: Translator, opening: PartnersState) -> Iterator[str]:
    rules = opening.rules
    yield tr(
        "{order}. %n second(s) to answer. A gift grows ×{factor}.",
        "",
        rules.seconds,
        order=tr("All at once") if opening.together else tr("Pair by pair"),
        factor=rules.multiplier,
    )
    for number, tour in enumerate(opening.tours, 1):
        stakes = tr(
            "Tour {number}: right +{reward}; wrong −{blue} for blue and −{red} for red.",
            number=number,
            reward=tour.reward,
            blue=tour.blue_penalty,
            red=tour.red_penalty,
        )
        yield f"{stakes} {_limit(tr, tour)}"


def _limit(tr: Translator, tour: TourRules) -> str:
    if tour.fund_limit is None:
        return ""
    if tour.plays_on_at_limit:
        return tr("Ends early with a fund over {limit}.", limit=tour.fund_limit)
    return tr("Ends early with a fund of {limit} or more.", limit=tour.fund_limit)


def _prizes(tr: Translator, opening: PartnersState) -> Iterator[tuple[str, str]]:
    yield tr("First place: at least {amount}", amount=tr.money(opening.rules.first_prize)), ""
    yield from _gift(tr, opening.rules.prize_for(1))
    if prize_places(opening) > 1:
        yield tr("Second place: at least {amount}", amount=tr.money(opening.rules.second_prize)), ""
        yield from _gift(tr, opening.rules.prize_for(2))


def _gift(tr: Translator, gift: Gift | None) -> Iterator[tuple[str, str]]:
    if gift:
        yield tr("Prize: {prize}", prize=gift.name), gift.picture


def _answers(
    tr: Translator,
    opening: PartnersState,
    dealer: PartnersDealer,
    item: QuestionItem,
    tours: Sequence[int],
) -> Iterator[PdfParagraph]:
    """A spare has other letters in each tour, as the number of options differs."""
    spare = item.uid in {each.uid for each in dealer.stock.spares}
    for tour in tours:
        question = dealer.question(item, opening.rules.tours[tour - 1].options)
        options = [
            f"{letter}) {option}" + (" ✓" if index == question.right else "")
            for index, (letter, option) in enumerate(
                zip(tr.language.option_letters, question.options, strict=False)
            )
        ]
        if spare:
            yield PdfParagraph(tr("In tour {number}:", number=tour), SMALL, 1)
            yield PdfParagraph("     ".join(options), BODY, 2)
        else:
            for index, option in enumerate(options):
                yield PdfParagraph(option, STRONG if index == question.right else BODY, 2)


PARTNERS_RUNNING_ORDER = GameRunningOrder(_rules, _prizes, _answers)
