"""The bar that says what a file's right answers rest on, and offers other ways to read them."""

from collections.abc import Sequence

from studio.control.actions import Action
from studio.packs.reading.conventions import Convention
from studio.ui.colours import GOLD
from studio.ui.shapes import Icon
from studio.widgets import theme
from studio.widgets.forms import Accent, ComboBox, Panel
from studio.widgets.labels import FittedLabel
from studio.widgets.layout import row
from studio.widgets.page import offer_action
from studio.wording.language import Translator
from studio.wording.reading import convention_sentence


class ConventionBar(Panel):
    """It is hidden for a file that states its answers and can be read in no other way."""

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self._tr = tr
        self._offered: set[Convention] = set()
        """By any reading of this file, so that the host can always go back."""
        self.sentence = FittedLabel(style=theme.inter(14, 600, wrap=True))
        self.sentence.lines = 2
        self.choice: ComboBox[Convention | None] = ComboBox(Action.CONVENTION.label(tr))
        self.choice.setSizeAdjustPolicy(
            ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.setLayout(row((self.sentence, 3), (self.choice, 2), margins=(15, 4)))
        offer_action(self.choice, tr, Action.CONVENTION, self._open_list)

    def reset(self, chosen: Convention | None) -> None:
        self._offered = {chosen} if chosen else set()
        self.choose(chosen)
        self.hide()

    def show_reading(self, used: Sequence[Convention], others: Sequence[Convention]) -> None:
        tr, chosen = self._tr, self.choice.value
        self._offered.update(used, others)
        self.choose(chosen)
        self.setVisible(bool(self._offered))
        self.set_title("", Accent.NOW if used else Accent.PLAIN)
        if used:
            sentences = " ".join(convention_sentence(tr, each) for each in used)
            text = tr("{assumption} The file does not say so: check it.", assumption=sentences)
            self.sentence.set_text(text, GOLD, Icon.WARNING)
        elif Convention.OTHER_ANSWERS in others:
            text = tr(
                "Some records have no wrong options. To make them questions for Partners, "
                "choose “{choice}” on the right.",
                choice=_choice_name(tr, Convention.OTHER_ANSWERS),
            )
            self.sentence.set_text(text, GOLD)
        elif chosen in (None, Convention.NONE):
            self.sentence.set_text(tr("Nothing is assumed: only what the file states is taken."))
        else:
            self.sentence.set_text(tr("No answer in this file can be read in that way."))

    def choose(self, chosen: Convention | None) -> None:
        tr, offered = self._tr, {*self._offered, Convention.NONE}
        names: dict[Convention | None, str] = {None: tr("Right answers: the best guess")}
        for each in filter(offered.__contains__, Convention):
            names[each] = _choice_name(tr, each)
        self.choice.offer(names, chosen)

    def _open_list(self) -> None:
        self.choice.setFocus()
        self.choice.showPopup()


def _choice_name(tr: Translator, convention: Convention) -> str:
    return convention_sentence(tr, convention).removesuffix(".")
