"""What holds in every game, whatever is played."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.field import events as field
from engine.partners import PARTNERS, tour
from engine.partners import events as partners
from engine.partners.rules import OPEN_COUNTS, Order, PartnersRules
from engine.partners.state import PartnersState
from engine.public.field import FINAL, SUPERGAME
from engine.public.partners import Ending, Phase
from tests.engine.playing import (
    NAMES,
    chances,
    field_games,
    partners_commands,
    partners_games,
    play,
)
from tests.engine.twins import field_twin, partners_twin

each_game = pytest.mark.parametrize(
    "games", [partners_games, field_games], ids=["partners", "field"]
)


@each_game
@given(data=st.data())
def test_every_game_ends_and_replays_to_the_same_state(games, data):
    played = data.draw(games)
    assert played.states[-1].over
    state = played.opening
    for _, command, move in played.moves:
        assert type(command) in played.game.prompt(state).commands
        again = played.game.apply(state, command)
        assert again == move
        assert again.events, "undo names a move by its first event"
        state = again.state


@each_game
@given(data=st.data())
def test_a_refusal_changes_nothing(games, data):
    for before, after in data.draw(games).refused:
        assert before == after


@settings(max_examples=10)
@given(field_games)
def test_the_listed_choices_are_legal(played):
    for state in played.states:
        for command in played.game.choices(state):
            assert played.game.apply(state, command).events


@given(partners_games)
def test_every_maf_in_partners_is_accounted_for(played):
    assert_accounted_for(played)


@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("count", OPEN_COUNTS)
@settings(max_examples=2)
@given(chance=chances)
def test_at_any_head_count_all_are_blue_once_a_tour_and_the_right_number_stay(count, order, chance):
    rules = PartnersRules(order, open_seating=True).without_fund_limits()
    played = play(PARTNERS, PartnersState.opening(NAMES[:count], rules), partners_commands, chance)
    assert_accounted_for(played)
    draws, roles = [], {1: [], 2: [], 3: []}
    for _, command, move in played.moves:
        if command.tag == "draw":
            draws.append(command.order)
        elif command.tag == "deal":
            roles[move.state.tour] += [(each.blue, each.red) for each in move.state.plays]
    stay = [4, 2] if count <= 6 else [6, 4] if count <= 10 else [8, 4]
    assert list(map(len, draws)) == [count, *stay]
    for draw, met in zip(draws, roles.values(), strict=True):
        pairs, trio = (draw[:-3], draw[-3:]) if len(draw) % 2 else (draw, ())
        expected = [(player, pairs[index ^ 1]) for index, player in enumerate(pairs)]
        expected += zip(trio, trio[1:] + trio[:1], strict=True)
        assert met == expected if order is Order.IN_TURN else sorted(met) == sorted(expected)


def assert_accounted_for(played):
    """A ledger kept from the events and the rules alone agrees with the state at every step."""
    money = dict.fromkeys(played.opening.banked, 0)
    before_question, penalised = dict(money), {}
    for state, _, move in played.moves:
        rules = state.tour_rules
        for event in move.events:
            match event:
                case partners.Dealt(replacement=replacement):
                    money = dict(before_question) if replacement else money
                    before_question, penalised = dict(money), {}
                case partners.Judged(blue, right=True):
                    money[blue] += rules.reward
                case partners.Judged(blue, red):
                    money[blue] -= rules.blue_penalty
                    money[red] -= rules.red_penalty
                    penalised[blue] = red
                case partners.Accepted(blue) if blue in penalised:
                    money[blue] += rules.blue_penalty + rules.reward
                    money[penalised[blue]] += rules.red_penalty
                case partners.Gave(blue, red, amount):
                    assert 0 <= amount <= rules.reward
                    money[blue] -= amount
                    money[red] += amount * state.rules.multiplier
                case partners.Returned(red, blue, amount):
                    assert 0 <= amount <= state.play_of(red).gift * state.rules.multiplier
                    money[red] -= amount
                    money[blue] += amount
                case partners.Left(player):
                    assert money[player] == min(money.values())
                    del money[player]
        assert move.state.money == money
    richest = sorted(money.values(), reverse=True)[: len(money) // 2]
    prizes = played.states[-1].prizes
    assert [money[prize.player] for prize in prizes] == richest
    assert [prize.amount for prize in prizes] == list(map(max, richest, (75, 50)))


@given(partners_games)
def test_a_tour_never_ends_early_without_a_warning(played):
    for before, _, move in played.moves:
        if move.state.phase is Phase.SETTLED and before.phase is not Phase.SETTLED:
            ends_early = tour.ending(move.state) is Ending.FUND
            assert tour.bound_to_end_early(move.state) == ends_early
            if not before.together and before.phase is Phase.RETURN:
                assert tour.bound_to_end_early(before) == ends_early


@given(field_games)
def test_every_point_in_word_field_is_accounted_for(played):
    points, won_with = {}, {}
    for state, _, move in played.moves:
        for event in move.events:
            match event:
                case field.RoundBegan(number):
                    carried = number == SUPERGAME or (number == FINAL and state.rules.carry_points)
                    points = {p: won_with[p] if carried else 0 for p in move.state.points}
                case field.CellOpened(player, cell="bankrupt"):
                    points[player] = 0
                case field.LetterPlayed(player, _, count, position=None) if state.cell == "x2":
                    points[player] *= count + 1
                case field.LetterPlayed(player, _, count, position=None):
                    points[player] += count * (100 if state.cell == "prize" else state.cell)
                case field.RoundEnded(winner=int(winner)):
                    won_with[winner] = points[winner]
        assert move.state.points == points


@pytest.mark.parametrize(
    ("games", "twin"),
    [(partners_games, partners_twin), (field_games, field_twin)],
    ids=["partners", "field"],
)
@given(data=st.data(), chance=chances)
def test_games_that_differ_only_in_a_secret_look_the_same(games, twin, data, chance):
    played = data.draw(games)
    for state in played.states:
        assert played.game.view(twin(state, chance)) == played.game.view(state)
