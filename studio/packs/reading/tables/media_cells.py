"""Reading a row's pictures and clips: those that stand in its cells, and those that it names."""

import re
from collections.abc import Sequence

from engine.public.media import ClipKind
from studio.packs.clip_times import seconds_of, time_text
from studio.packs.reading.blocks import Attachment
from studio.packs.reading.collector import RecordCollector
from studio.packs.reading.formats.record import ParsedRecord
from studio.packs.reading.gathering import GatheredMedia
from studio.packs.reading.nearby import NearbyMedia
from studio.packs.reading.notes import NoteKind
from studio.packs.reading.result import ASKED_ROLES, REVEAL_ROLES, ColumnRole, MediaRoles
from studio.packs.reading.tables.grid import Row, StyledCell, columns_with
from studio.packs.reading.tables.media_headings import TRIMS
from studio.packs.reading.tables.positions import is_placeholder

_WITH_HOURS = re.compile(r"(\d+:\d\d):(\d\d(?:[.,]\d+)?)")
_UNLIKELY_SECONDS = 600
MEDIA_ROLES = (*ASKED_ROLES, *REVEAL_ROLES, ColumnRole.EXPLANATION)


class MediaCells:
    """Gives each record of one table its media and its explanation."""

    def __init__(
        self,
        roles: Sequence[ColumnRole],
        rows: Sequence[Row],
        answering: Sequence[int],
        collector: RecordCollector,
    ) -> None:
        """`answering` are the columns of answers and options."""
        self._roles = roles
        self._answering = answering
        folder, reading = collector.folder, collector.reading
        self._nearby = folder and NearbyMedia(folder, reading, collector.media_progress)
        self._columns = {role: columns_with(roles, role) for role in MEDIA_ROLES}
        self._naming = columns_with(roles, *MEDIA_ROLES)
        trims = columns_with(roles, *TRIMS)
        times = [row[column].strip() for column in trims for row in rows if column < len(row)]
        self._hours_are_minutes = _hours_are_minutes(times)

    def has_any(self, row: Row) -> bool:
        return any(map(row.__getitem__, self._naming)) or (
            StyledCell in map(type, row)
            and any(cell.attachments for cell in row if isinstance(cell, StyledCell))
        )

    def gather(self, record: ParsedRecord, row: Row) -> bool:
        """False if the options are pictures."""
        in_answers = 0
        for column, cell in enumerate(row):
            attachments = cell.attachments if isinstance(cell, StyledCell) else ()
            answering = column in self._answering
            in_answers += answering and bool(attachments)
            after = column < len(self._roles) and self._roles[column] in REVEAL_ROLES
            for each in attachments:
                # One beside an answer could give it away.
                (record.revealed if after else record.asked).add(
                    each._replace(name="") if answering else each
                )
        self._add_named(record.asked, ASKED_ROLES, row)
        self._add_named(record.revealed, REVEAL_ROLES, row)
        record.explanation = "\n".join(self._cells(row, ColumnRole.EXPLANATION))
        return in_answers < 2

    def _add_named(self, media: GatheredMedia, roles: MediaRoles, row: Row) -> None:
        for name in self._cells(row, roles.picture):
            picture = self._attachment(name, None)
            if picture.name or roles is REVEAL_ROLES:
                media.add(picture)
            else:  # It may be a description. Either way it tells the host which picture to add.
                media.notes.append(name)
        for role, kind in ((roles.sound, ClipKind.SOUND), (roles.video, ClipKind.VIDEO)):
            for name in self._cells(row, role):
                if not is_placeholder(name):
                    media.add(self._attachment(name, kind), *self._trim(media, roles, row))

    def _attachment(self, name: str, kind: ClipKind | None) -> Attachment:
        return self._nearby.attachment(name, kind) if self._nearby else Attachment("", name, kind)

    def _trim(
        self, media: GatheredMedia, roles: MediaRoles, row: Row
    ) -> tuple[float, float | None]:
        first, last = ("".join(self._cells(row, role)[:1]) for role in (roles.start, roles.end))
        start, end = self._seconds(media, first) or 0.0, self._seconds(media, last) or None
        if end is not None and end <= start:
            media.notes.append((NoteKind.NO_TIME, last))
            return start, None
        return start, end

    def _seconds(self, media: GatheredMedia, cell: str) -> float | None:
        if not cell or is_placeholder(cell):
            return None
        shifted = self._hours_are_minutes and _WITH_HOURS.fullmatch(cell)
        seconds = seconds_of(shifted[1] if shifted else cell)
        if seconds is None:
            media.notes.append((NoteKind.NO_TIME, cell))
        elif shifted and seconds:
            media.notes.append((NoteKind.AS_MINUTES, f"{cell} → {time_text(seconds)}"))
        return seconds

    def _cells(self, row: Row, role: ColumnRole) -> list[str]:
        return list(filter(None, (row[column].strip() for column in self._columns[role])))


def _hours_are_minutes(times: Sequence[str]) -> bool:
    """A spreadsheet takes a typed 1:15 for hours and minutes, and may show it as 01:15:00."""
    found = list(filter(None, map(_WITH_HOURS.fullmatch, times)))
    return all(each[2] == "00" for each in found) and any(
        (seconds_of(each[0]) or 0) >= _UNLIKELY_SECONDS for each in found
    )
