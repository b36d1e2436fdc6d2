"""The choice of one group of players, or of none."""

from collections.abc import Sequence

from studio.storage.members import PlayerGroup
from studio.widgets.forms import ComboBox
from studio.wording.language import Translator


class GroupPicker(ComboBox[str]):
    """The club's groups by uid, after an entry for none. It is hidden while there are none."""

    def __init__(self, tr: Translator, none: str) -> None:
        super().__init__(tr("Group"))
        self._none = none
        self._groups: dict[str, PlayerGroup] = {}
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.offer({"": none}, "")
        self.hide()

    @property
    def group(self) -> PlayerGroup | None:
        return self._groups.get(self.value)

    def offer_groups(self, groups: Sequence[PlayerGroup], uid: str | None = None) -> None:
        """Without a `uid` the choice stays, unless that group is gone."""
        uid = self.value if uid is None else uid
        self._groups = {group.uid: group for group in groups}
        names = {"": self._none} | {group.uid: group.name for group in groups}
        self.offer(names, uid if uid in names else "")
        self.setVisible(bool(groups))
