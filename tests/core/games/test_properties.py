"""What holds in every game, checked on seeded random play.

A game joins the suite with an `invariants` module, which says what its money and pieces are.
"""

from collections import Counter
from functools import cache
from random import Random
from typing import Any, NamedTuple

import pytest
from pydantic import TypeAdapter

from core.ai.play import RandomOpponent, play_out, win_shares
from core.games import GAMES
from core.games.protocol import BANK, CHANCE, Refused, draw
from tests.core.games.business_club import invariants as business_club
from tests.core.games.machi_koro import invariants as machi_koro
from tests.core.games.refusals import reason

INVARIANTS = {"business_club": business_club, "machi_koro": machi_koro}
TABLES = [
    pytest.param((name, options, seats), id=f"{name}-{label}-{seats}")
    for name, invariants in INVARIANTS.items()
    for label, options in invariants.OPTIONS.items()
    for seats in GAMES[name].seats(options)
]
MOST_STEPS = 20_000
SAMPLE = 30

adapter = cache(TypeAdapter)


class Step(NamedTuple):
    before: Any
    stored: bytes
    """The position as it was before anything had been applied to it."""
    move: Any
    after: Any
    events: Any


class Match:
    """One random game, played once for all the tests."""

    def __init__(self, name, options, seats):
        self.game, self.invariants, self.options, self.seats = GAMES[name], INVARIANTS[name], options, seats
        self.seed = f"{name} {options} {seats}"
        self.states = adapter(self.game.types.state)
        self.steps = []
        rng = Random(self.seed)
        state = self.start = self.game.start(options, seats)
        while self.game.actor(state) is not None and len(self.steps) < MOST_STEPS:
            stored = self.states.dump_json(state)
            move = self._choose(state, rng)
            after, events = self.game.apply(state, move)
            self.steps.append(Step(state, stored, move, after, events))
            state = after
        self.end = state

    def _choose(self, state, rng):
        if self.game.actor(state) == CHANCE:
            return draw(self.game, state, rng)
        move = self.invariants.improvise(state, rng)
        if move and not reason(self.game, state, move):
            return move
        return rng.choice(self.game.moves(state))

    def sample(self):
        """For the costly checks: one step for each kind of move, and some more."""
        by_kind = {step.move.kind: step for step in self.steps}
        return [*by_kind.values(), *Random(self.seed).choices(self.steps, k=SAMPLE)]


@pytest.fixture(scope="module", params=TABLES)
def match(request):
    return Match(*request.param)


def assert_money_adds_up(invariants, before, after, events):
    purses = invariants.purses(before)
    for event in events:
        for seat, change in invariants.payments(event):
            purses[seat] += change
    assert purses == invariants.purses(after)


def test_every_game_is_in_the_suite():
    assert set(INVARIANTS) == set(GAMES)


def test_the_game_ends_with_a_winner(match):
    game, end = match.game, match.end
    assert game.actor(end) is None
    assert not game.moves(end)
    assert len(game.standings(end)) == match.seats
    assert not game.is_out(end, game.standings(end).index(1))
    assert all(reason(game, end, step.move) for step in match.sample())


def test_no_amount_is_negative_and_each_piece_is_in_one_place(match):
    pieces = match.invariants.pieces(match.start)
    for step in match.steps:
        assert min(match.invariants.amounts(step.after)) >= 0
        assert match.invariants.pieces(step.after) == pieces


def test_the_events_account_for_all_money(match):
    for step in match.steps:
        assert_money_adds_up(match.invariants, step.before, step.after, step.events)


def test_turns_go_one_at_a_time_to_players_still_in(match):
    game = match.game
    for step in match.steps:
        turns = game.turn(step.after) - game.turn(step.before)
        assert turns in (0, 1)
        assert game.clock(step.after) >= game.clock(step.before) + turns
        actor = game.actor(step.before)
        assert actor in (CHANCE, BANK) or not game.is_out(step.before, actor)


def test_listed_moves_and_the_default_are_legal(match):
    game = match.game
    for step in match.sample():
        state = step.before
        for move in [*game.moves(state), game.default(state)]:
            assert reason(game, state, move) is None, move
            assert game.mover(state, move) == game.actor(state)


def test_a_move_from_another_position_is_refused_or_keeps_the_game_sound(match):
    game, invariants, sample = match.game, match.invariants, match.sample()
    strays, pieces, refused = {step.move for step in sample}, invariants.pieces(match.start), 0
    for step in sample:
        listed = game.moves(step.before)
        for move in strays:
            try:
                after, events = game.apply(step.before, move)
            except Refused:
                refused += 1
                continue
            assert move in listed or isinstance(move, invariants.NOT_ALL_LISTED)
            assert min(invariants.amounts(after)) >= 0
            assert invariants.pieces(after) == pieces
            assert_money_adds_up(invariants, step.before, after, events)
        assert match.states.dump_json(step.before) == step.stored
    assert refused


def test_a_move_leaves_the_old_position_alone(match):
    for step in match.steps:
        assert match.states.dump_json(step.before) == step.stored


def test_positions_events_and_options_survive_storing(match):
    game = match.game
    events, options = adapter(list[game.types.event]), adapter(game.types.options)
    for step in match.sample():
        restored = match.states.validate_json(step.stored)
        assert restored == step.before
        assert game.apply(restored, step.move) == (step.after, step.events)
        assert events.validate_json(events.dump_json(step.events)) == step.events
    assert match.states.validate_json(match.states.dump_json(match.end)) == match.end
    assert options.validate_json(options.dump_json(match.options)) == match.options


def test_the_stored_log_replays_to_the_same_end(match):
    log, state = adapter(list[match.game.types.move]), match.start
    for move in log.validate_json(log.dump_json([step.move for step in match.steps])):
        state, _ = match.game.apply(state, move)
    assert state == match.end


@pytest.mark.parametrize("name", GAMES)
def test_the_guided_start_plays_out_to_one_win(name):
    game, rng = GAMES[name], Random(1)
    game.check(game.guided_start())
    *_, last = play_out(game, game.guided_start(), lambda _, s: RandomOpponent(game).decide(s, rng), rng)
    assert sum(win_shares(game, last.after)) == 1


@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_nothing_but_timeouts_ends(name):
    game = GAMES[name]
    steps = list(play_out(game, game.guided_start(), lambda _, state: game.default(state), Random(1)))
    assert game.actor(steps[-1].after) is None
    assert len(set(Counter(step.actor for step in steps if step.actor >= 0).values())) == 1
