"""The player who follows the first lesson."""

from random import Random

import pytest

from core.ai.business_club.newcomer import Newcomer
from core.ai.play import play_out
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import COMPANIES, Field, Length
from core.games.business_club.drawn_markets import draw_market
from core.games.business_club.moves import Sell
from core.games.business_club.state import Options
from tests.core.games.business_club.editions import random_edition
from tests.core.games.business_club.positions import CHAIN, position, seat


@pytest.mark.parametrize(
    ("player", "rival", "kind"),
    [
        (seat(), seat(), "trade"),
        (seat(owns=CHAIN, raw=3), seat(), "extract"),
        (seat(owns=CHAIN, raw=10, cars=3), seat(), "produce"),
        (seat(owns=CHAIN, raw=10, cars=10), seat(), "sell"),
        (seat(owns=CHAIN, cars=10), seat(on=Field.CRISIS), "extract"),
        (seat(87, owns=CHAIN, on=Field.SALES), seat(), "trade"),
        (seat(88, owns=CHAIN, on=Field.SALES), seat(), "extract"),
        (seat(20, owns=CHAIN), seat(40, owns=CHAIN), "audit"),
        (seat(20, owns=CHAIN), seat(38, owns=CHAIN), "extract"),
    ],
)
def test_it_does_what_the_lesson_says(player, rival, kind):
    assert Newcomer().decide(position(player, rival, market=COMPANIES), Random(0)).kind == kind


def game_of(edition, seats):
    start, rng = GAME.start(Options(Length.QUICK, edition), seats), Random(0)
    return list(play_out(GAME, start, lambda _, state: Newcomer().decide(state, rng), rng))


@pytest.mark.parametrize("seed", range(1000, 1010))
def test_it_earns_on_any_drawn_market_and_plays_any_edition_out(seed):
    edition, seats = draw_market(seed), 2 + seed % 5
    sales = [step for step in game_of(edition, seats) if isinstance(step.move, Sell)]
    # Not the net worth: at a full table the others' audits can take all that a small chain earns.
    for at in range(seats):
        assert sum(sum(step.move.goods) for step in sales if step.actor == at) > edition.start_cash
    assert game_of(random_edition(Random(seed)), seats)[-1].after.over
