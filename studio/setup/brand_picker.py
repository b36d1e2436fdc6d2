"""The list from which the next show's brand is picked."""

from studio.control.brands import Brands
from studio.widgets.forms import ComboBox
from studio.wording.language import Translator


class BrandPicker(ComboBox[str]):
    """The saved brands, after the studio's own look. It follows the choice wherever it is made."""

    def __init__(self, tr: Translator, brands: Brands) -> None:
        super().__init__(tr("Brand"))
        self._own = tr("No brand: the studio's own look")
        self._brands = brands
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda: brands.choose(self.value))
        brands.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        names = {uid: saved.name for uid, saved in self._brands.saved.items()}
        chosen = self._brands.chosen
        self.offer({"": self._own} | names, chosen.uid if chosen else "")
