"""Changing the club's players."""

from sqlmodel import col, select

from studio.storage.edits import Edit, EditHistory, EditKind
from studio.storage.library import Library
from studio.storage.members import ClubPlayer, insert_player
from studio.storage.tables import PlayerRow


class PlayerStore:
    """The changes to the club's players. Each is one edit, which can be undone."""

    def __init__(self, library: Library) -> None:
        self._database = library.database
        self.edits = EditHistory(library.database)

    def aliases(self, player: ClubPlayer) -> list[str]:
        """The names of those who were merged into this player."""
        query = select(PlayerRow.name).filter_by(merged_into=player.uid).order_by(col(PlayerRow.id))
        with self._database.transaction() as session:
            return list(session.exec(query))

    def add(self, name: str) -> str:
        with self.edits.recording(EditKind.NEW_PLAYER, name) as edit:
            return add_player(edit, name)

    def describe(self, player: ClubPlayer, name: str, note: str) -> None:
        self._change(EditKind.EDIT_PLAYER, player, name=name, note=note)

    def set_photo(self, player: ClubPlayer, photo: str) -> None:
        self._change(EditKind.PLAYER_PHOTO, player, photo=photo)

    def remove(self, player: ClubPlayer) -> None:
        self._change(EditKind.REMOVE_PLAYER, player, removed=True)

    def restore(self, player: ClubPlayer) -> None:
        self._change(EditKind.RESTORE_PLAYER, player, removed=False)

    def merge(self, player: ClubPlayer, into: ClubPlayer) -> None:
        """`into` keeps its name, and takes the other's photo and note if it has none."""
        assert player.uid != into.uid
        with self.edits.recording(EditKind.MERGE_PLAYERS, player.name) as edit:
            for column in ("uid", "merged_into"):
                _set(edit, column, player.uid, merged_into=into.uid)
            photo, note = into.photo or player.photo, into.note or player.note
            _set(edit, "uid", into.uid, photo=photo, note=note)

    def separate(self, player: ClubPlayer) -> None:
        """Give those merged into this player their own games back, however long ago it was."""
        with self.edits.recording(EditKind.SEPARATE_PLAYERS, player.name) as edit:
            _set(edit, "merged_into", player.uid, merged_into="")

    def _change(self, change: EditKind, player: ClubPlayer, **values: object) -> None:
        with self.edits.recording(change, player.name) as edit:
            _set(edit, "uid", player.uid, **values)


def add_player(edit: Edit, name: str) -> str:
    """Undo only hides the row, since a show may have seated the player in the meantime."""
    uid = insert_player(edit.connection, name, removed=True)
    _set(edit, "uid", uid, removed=False)
    return uid


def _set(edit: Edit, column: str, uid: str, /, **values: object) -> None:
    found = edit.connection.exec_driver_sql(f"SELECT id FROM player WHERE {column} = ?", (uid,))
    assignments = ", ".join(f"{name} = ?" for name in values)
    edit.update(PlayerRow.__tablename__, found.scalars(), assignments, *values.values())
