"""The batch's rules against the game's own."""

from random import Random

import numpy as np
import pytest

from core.ai.business_club.batch import Batch
from core.ai.business_club.batch_turns import branches
from core.ai.business_club.lookahead import ticked
from core.ai.business_club.turn_moves import candidates, move_of
from core.ai.play import win_shares
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Length
from core.games.business_club.drawn_markets import draw_market
from core.games.business_club.state import Options
from tests.core.games.business_club.editions import random_edition


def random_game(edition, seats, rng):
    states = [GAME.start(Options(Length.STANDARD, edition), seats)]
    while not states[-1].over:
        by_kind = {move.kind: move for move in sorted(candidates(states[-1]), key=lambda _: rng.random())}
        states.append(ticked(GAME.apply(states[-1], rng.choice(list(by_kind.values())))[0]))
    return states


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.slow_unless(seed=[0, 1, 2, 3])
def test_every_branch_is_a_legal_move_that_leads_where_the_rules_do(seed):
    rng, seats = Random(seed), 2 + seed // 2
    *states, end = random_game(random_edition(rng) if seed % 2 else draw_market(seed), seats, rng)
    found = branches(Batch.of(states))
    moves = [move_of(states[parent], found, branch) for branch, parent in enumerate(found.parent)]
    afters = [ticked(GAME.apply(states[at], move)[0]) for at, move in zip(found.parent, moves, strict=True)]
    assert len(set(zip(found.parent, moves, strict=True))) == len(moves)
    for name, wanted in Batch.of(afters)._asdict().items():
        assert name == "owner" or np.array_equal(getattr(found.after, name), wanted), name
    for branch, after in enumerate(afters):
        for seat, player in enumerate(after.players):
            assert tuple(sorted(found.after.companies(branch, seat))) == player.companies
    assert found.after.win_shares() == pytest.approx(np.array([win_shares(GAME, each) for each in afters]))
    assert branches(Batch.of([end])).after.over.tolist() == [True]
