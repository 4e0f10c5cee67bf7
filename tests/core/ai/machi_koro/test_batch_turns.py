"""The rules on arrays, held against the rules themselves."""

from dataclasses import fields, replace
from random import Random

import numpy as np
import pytest

from core.ai.machi_koro.batch import Batch
from core.ai.machi_koro.batch_turns import PURCHASES, Purchases, Rolls
from core.ai.machi_koro.lookahead import Lookahead
from core.ai.machi_koro.payouts import purses
from core.ai.play import RandomOpponent, play_out
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.data import Card
from core.games.machi_koro.state import Options, Phase, Supply

TABLES = [
    (Options(), 2),
    (Options(harbor=True), 5),
    (Options(millionaires_row=True, supply=Supply.WHOLE), 2),
    (Options(True, True, Supply.WHOLE), 3),
    (Options(True, True, Supply.FIVE_FIVE_TWO), 4),
]


def positions(options, seats, is_wanted, games=4):
    """Positions of random games, turned so that the mover sits first."""
    rng, player = Random(f"{options}{seats}"), RandomOpponent(MACHI_KORO)
    for _ in range(games):
        start = MACHI_KORO.start(options, seats)
        for step in play_out(MACHI_KORO, start, lambda seat, state: player.decide(state, rng), rng):
            state = step.after
            if state.round > 45:
                break
            if is_wanted(step):
                yield replace(state, cities=state.cities[state.seat :] + state.cities[: state.seat], seat=0)


def begins_a_turn(step):
    return step.after.turn > step.before.turn


def rows(batch):
    """Each position as one value that can be compared."""
    arrays = [getattr(batch, field.name).reshape(len(batch), -1) for field in fields(Batch)]
    return [tuple(row) for row in np.concatenate(arrays, axis=1).tolist()]


@pytest.mark.parametrize(("options", "seats"), TABLES)
def test_a_roll_leads_to_the_same_positions_with_the_same_odds(options, seats):
    states = list(positions(options, seats, begins_a_turn))
    rolls = Rolls(Batch.of(states))
    found, expected = rows(rolls.after), rolls.expected(rolls.after.coins)
    for index, state in enumerate(states):
        lookahead = Lookahead(state)
        own = {found[branch] for branch in np.flatnonzero(rolls.rows == index)}
        assert own == set(rows(Batch.of(lookahead.leaves)))
        assert expected[index, 0] == pytest.approx(lookahead.weigh(purses)[0][0], abs=1e-3)


def test_those_games_meet_every_card():
    states = [state for table in TABLES for state in positions(*table, begins_a_turn)]
    assert {card for state in states for card in state.city.cards} == set(Card)


@pytest.mark.parametrize(("options", "seats"), TABLES)
def test_the_same_purchases_are_open_and_lead_to_the_same_positions(options, seats):
    states = list(positions(options, seats, lambda step: step.after.phase is Phase.BUILD, games=2))
    purchases = Purchases(Batch.of(states))
    found = rows(purchases.after)
    for index, state in enumerate(states):
        branches, moves = np.flatnonzero(purchases.rows == index), MACHI_KORO.moves(state)
        assert [PURCHASES[column] for column in purchases.columns[branches]] == moves
        for branch, move in zip(branches, moves, strict=True):
            after = MACHI_KORO.apply(state, move)[0]
            assert after.phase is Phase.OVER or [found[branch]] == rows(Batch.of([after]))
