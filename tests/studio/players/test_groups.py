"""Groups of players: making them, and the season and the played items that follow one."""

from PySide6.QtGui import QGuiApplication

from studio.host.club import ClubSection
from studio.packs.items import WordItem
from studio.storage.groups import GroupStore
from studio.storage.players import PlayerStore


def names(library):
    known = library.members.identities()
    return {g.name: sorted(known[uid].name for uid in g.players) for g in library.members.groups()}


def new_group(library, name, *players):
    store = GroupStore(library)
    uid = store.add(name)
    store.put_in_by_name(next(g for g in library.members.groups() if g.uid == uid), players)


def choose(picker, text):
    picker.setCurrentText(text)
    picker.activated.emit(picker.currentIndex())


def test_merging_keeps_the_groups_of_both(producer):
    library, store = producer.library, PlayerStore(producer.library)
    new_group(library, "10А", "Аня")
    new_group(library, "5А", "Анна", "Ян", "Ян")
    players = {player.name: player for player in library.members.players()}
    store.merge(players["Аня"], players["Анна"])
    assert list(names(library).items()) == [("5А", ["Анна", "Ян", "Ян"]), ("10А", ["Анна"])]
    GroupStore(library).take_out(library.members.groups()[1], [players["Анна"].uid])
    assert names(library)["10А"] == []
    store.edits.undo()
    store.separate(players["Анна"])
    assert names(library)["10А"] == ["Аня"]


def test_the_page_groups_several_players_at_once_and_undoes_it(host):
    library = host.services.producer.library
    library.members.seat(["Аня", "Борис", "Вера"])
    host.press("Ctrl+4")
    host.pages.club.tabs.setCurrentIndex(ClubSection.GROUPS)
    page = host.pages.club.current
    host.click(page.add)
    host.enter("5А")
    page.panel.names.setFocus()
    QGuiApplication.clipboard().setText("1. аня\n2. Глеб")
    host.press("Ctrl+V")
    assert names(library) == {"5А": ["Аня", "Глеб"]}
    page.panel.outside.selectAll()
    host.click(page.panel.put_in)
    host.click_row(page.panel.inside, 0)
    host.go()
    assert page.panel.inside.texts() == ["Борис", "Вера", "Глеб"]
    host.click(page.panel.delete)
    assert (names(library), page.panel.isVisible()) == ({}, False)
    host.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert names(library) == {"5А": ["Аня", "Глеб"]}
    assert page.panel.outside.texts() == ["Борис", "Вера"]


def test_what_is_played_and_the_season_follow_a_group(host):
    producer, roster = host.services.producer, host.setup.roster
    library = producer.library
    new_group(library, "5А", "Аня", "Борис")
    new_group(library, "5Б", "Вера")
    GroupStore(library).put_in(library.members.groups()[1], [PlayerStore(library).add("Аня")])
    first, second = library.members.groups()

    def play(group, players):
        host.services.broadcast.air(None)
        host.press("Ctrl+2")
        host.setup.enter()
        roster.reseat([])
        choose(roster.group, group)
        offered, played = (
            roster.earlier.texts(1),
            producer.played(WordItem, host.setup.source.seen_in),
        )
        roster.field.setFocus()
        host.begin("field", players)
        host.go(2)
        return sorted(offered), len(played)

    assert play("5Б", "Аня, Вера") == (["Аня", "Вера"], 0)
    assert set(host.state.people) == second.players
    assert play("5А", "Борис, Ян") == (["Аня", "Борис"], 0)
    assert play(roster.group.itemText(0), "Вера, Аня, Ян")[1] == 2
    assert (producer.games_of(first), producer.games_of(second)) == ({2}, {1, 3})

    host.press("Ctrl+4")
    host.pages.club.tabs.setCurrentIndex(ClubSection.SEASON)
    season = host.pages.club.current
    choose(season.group, "5Б")
    assert sorted(season.table.texts(1)) == ["Аня", "Вера"]
    assert season._as_report().subtitle.startswith("5Б")
    host.click(season.air)
    assert (host.frame.view.group, len(host.frame.view.entries)) == ("5Б", 2)
