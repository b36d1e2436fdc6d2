"""The prepared show that is being edited."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from studio.clips.inspector import ClipInspector
from studio.packs.reading.errors import ReadError
from studio.setup.media_check import MediaCheck
from studio.show.plan import Plan, blank_plan, new_seed
from studio.show.producer import Producer
from studio.show.saved_plans import SavedPlans
from studio.storage.edits import EditSummary
from studio.storage.errors import StorageError
from studio.storage.plans import PlanName
from studio.widgets.background import MOST_AT_ONCE, LongEdits
from studio.wording.direction import without_isolates
from studio.wording.edits import step_name
from studio.wording.language import Translator
from studio.wording.plans import place_name, plan_name
from studio.wording.reading import explain_reading
from studio.wording.reasons import explain

LONGEST_NAME = 80


class PlanSession(QObject):
    """The prepared show being edited. Every change is saved before the panels hear of it."""

    changed = Signal()
    reported = Signal(str, bool)
    """What has just happened, and whether it went wrong."""

    def __init__(
        self, tr: Translator, producer: Producer, inspector: ClipInspector, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._tr = tr
        self.producer = producer
        self.saved = SavedPlans(producer)
        self.media_check = MediaCheck(self.saved.pictures, inspector, self)
        self.names: list[PlanName] = []
        self.current: PlanName | None = None
        self.plan: Plan | None = None
        """None also if the current one cannot be read."""
        self.steps: tuple[EditSummary | None, EditSummary | None] = (None, None)
        self.long_edits = LongEdits(self)
        self.long_edits.failed.connect(lambda error: self.report(explain(tr, error), failed=True))

    def open(self, plan_id: int | None = None) -> None:
        """Read it afresh: that plan, or else the current one, or else its neighbour."""
        self.plan = None
        self.media_check.reset()
        with self.reporting_errors():
            self._relist(plan_id or (self.current.id if self.current else None))
            self.plan = self.saved.load(self.current.id) if self.current else None
        self._announce()

    def save(self, plan: Plan, field: str = "") -> None:
        """Keys typed in one `field` are undone together."""
        if self.current and plan != self.plan:
            with self.reporting_errors():
                self.saved.save(self.current.id, plan, field)
                self.plan = plan
                self._relist(self.current.id)
                self.report("")
            # After a failure too, so that the controls go back to what is stored.
            self._announce()

    def fill_gaps(self, pack_ids: Collection[int]) -> None:
        """From these packs, with items that are unplayed and in no other show."""
        tr = self._tr
        lack = tr("The ticked packs have too little that is unplayed and in no other show.")
        if plan := self.plan:
            with self.reporting_errors():
                filled = self.saved.filled(plan, pack_ids)
                self.save(filled)
                gaps = any(at not in filled.items for at in plan.running_order(plan.opening))
                added = {at: item for at, item in filled.items.items() if at not in plan.items}
                doubtful = self.saved.to_check(added.values())
                places = [place_name(tr, plan, at) for at in added if added[at] in doubtful]
                news = [lack] if gaps else []
                if places:
                    named = "; ".join(places)
                    news.append(tr("Nothing better was left, so check: {places}.", places=named))
                if news:
                    self.report(" ".join(news), failed=True)

    def create(self, game: str) -> None:
        tr = self._tr
        self._add(blank_plan(tr("Show {number}", number=len(self.names) + 1), game, tr.language))

    def duplicate(self) -> None:
        tr = self._tr
        if plan := self.plan:
            name = without_isolates(tr("{name} (copy)", name=plan_name(tr, plan.name)))
            self._add(replace(plan, name=name[:LONGEST_NAME], seed=new_seed()))

    def delete(self) -> None:
        tr = self._tr
        if current := self.current:
            with self.reporting_errors():
                self.saved.store.delete(current)
                name = plan_name(tr, current.name)
                self.report(tr("“{name}” is deleted. Ctrl+Z brings it back.", name=name))
            self.open()

    def step_history(self, *, back: bool) -> None:
        """Undo or redo. The library has one history, so the step may be of a whole pack."""
        edits = self.saved.store.edits
        if step := self.steps[0 if back else 1]:
            write = edits.undo if back else edits.redo
            follow = partial(self._follow_step, step, back=back)
            with self.reporting_errors():
                if edits.step_size(back=back, limit=MOST_AT_ONCE + 1) > MOST_AT_ONCE:
                    self.long_edits.start(write, follow)
                else:
                    follow(write())

    def report(self, message: str, *, failed: bool = False) -> None:
        self.reported.emit(message, failed)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        """Tell the host of a failure, in the library or in a file that is read."""
        tr = self._tr
        try:
            yield
        except StorageError as error:
            self.report(explain(tr, error), failed=True)
        except ReadError as error:
            self.report(explain_reading(tr, error), failed=True)

    def _follow_step(self, step: EditSummary, touched: dict[str, list[int]], *, back: bool) -> None:
        tr = self._tr
        name = step_name(tr, step)
        self.report(tr("Undone: {step}", step=name) if back else tr("Redone: {step}", step=name))
        self.open(*touched.get("plan", ()))

    def _announce(self) -> None:
        if plan := self.plan:
            self.media_check.check(plan.items.values())
        self.changed.emit()

    def _relist(self, plan_id: int | None) -> None:
        index = self.names.index(self.current) if self.current else 0
        self.names = self.saved.store.names()
        near = self.names[min(index, len(self.names) - 1)] if self.names else None
        self.current = next((name for name in self.names if name.id == plan_id), near)
        self.steps = self.saved.store.edits.steps()

    def _add(self, plan: Plan) -> None:
        with self.reporting_errors():
            plan_id = self.saved.add(plan)
            self.report("")
            self.open(plan_id)
