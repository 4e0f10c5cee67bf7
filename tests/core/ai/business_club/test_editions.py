"""The networks never saw these numbers, and the opponents must play sensibly all the same."""

from dataclasses import replace
from random import Random

import pytest

from core.ai.business_club import ROSTER
from core.ai.play import play_out, win_shares
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Length
from core.games.business_club.edition import BUILT_IN, LoanTerms
from core.games.business_club.moves import Sell
from core.games.business_club.state import Options
from tests.core.games.business_club.editions import random_edition

GAMES = 30


@pytest.mark.parametrize(
    ("level", "rival", "least_share"),
    [("easy", "chain", 0.25), ("normal", "chain", 0.5), ("hard", "normal", 0.66)],
)
@pytest.mark.slow_unless(level=["easy", "normal"])
def test_a_level_earns_money_stays_solvent_and_keeps_its_rank(level, rival, least_share):
    wins = selling = 0
    for seed in range(100, 100 + GAMES):
        rng, seat = Random(seed), seed % 2
        start = GAME.start(Options(Length.STANDARD, random_edition(rng)), 2)
        seats = {seat: ROSTER.opponents[level], 1 - seat: ROSTER.opponents[rival]}
        steps = list(play_out(GAME, start, lambda s, at, seats=seats, rng=rng: seats[s].decide(at, rng), rng))
        end = steps[-1].after
        assert end.edition == start.edition
        assert not end.players[seat].bankrupt
        wins += win_shares(GAME, end)[seat]
        selling += any(step.actor == seat and isinstance(step.move, Sell) for step in steps)
    assert wins / GAMES >= least_share
    # A rival can buy an edition's only mine.
    assert selling / GAMES >= 0.9


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "level1", "level3", "level6"])
@pytest.mark.parametrize("term", [14, 30])
@pytest.mark.slow_unless(term=14)
def test_a_level_borrows_where_no_mine_can_be_had_without(level, term):
    rng, opponent = Random(0), ROSTER.opponents[level]
    start = GAME.start(Options(edition=replace(BUILT_IN, start_cash=3, loan=LoanTerms(term=term))), 2)
    *_, last = play_out(GAME, start, lambda _, state: opponent.decide(state, rng), rng)
    assert max(player.net_worth for player in last.after.players) > 20
