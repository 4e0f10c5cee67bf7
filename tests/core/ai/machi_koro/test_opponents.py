"""The levels."""

from random import Random

import pytest

from core.ai.arena import Match, summarise
from core.ai.machi_koro import ROSTER
from core.ai.play import play_out
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.moves import AddTwo, Build, Dice, Erect, Pass, Reroll, Target
from core.games.machi_koro.state import Options, Phase, Supply
from core.results.ladder import LADDER
from core.table.model import Level
from tests.core.games.machi_koro.positions import GAME, building, city, position, roll

STATION, MALL, PARK, TOWER = Options().landmarks
START = Card.WHEAT_FIELD, Card.BAKERY
DAIRY = *[Card.RANCH] * 5, *[Card.CHEESE_FACTORY] * 2
SHOPS = *[Card.BAKERY] * 4, *[Card.CONVENIENCE_STORE] * 3
thinkers = pytest.mark.parametrize("level", ["normal", "hard", "level6"])


def decide(level, state, seed=0):
    return ROSTER.opponents[level].decide(state, Random(seed))


@pytest.mark.parametrize("supply", [Supply.WHOLE, Supply.TEN, Supply.FIVE_FIVE_TWO])
@pytest.mark.parametrize("names", [["easy", "normal", "hard", "cheese", "bakery"], LADDER[:3], LADDER[3:]])
@pytest.mark.slow_unless(supply=Supply.WHOLE)
def test_everyone_plays_legally_to_the_end_with_both_expansions(supply, names):
    rng = Random(1)
    start = GAME.start(Options(True, True, supply), len(names))
    *_, last = play_out(GAME, start, lambda seat, at: ROSTER.opponents[names[seat]].decide(at, rng), rng)
    assert isinstance(last.move, Erect)


@pytest.mark.parametrize("level", list(Level))
def test_nobody_passes_up_a_win(level):
    state = building(city(60, *SHOPS, MALL, PARK, TOWER), city(0, *START), market=Options().cards)
    assert {decide(level, state, seed) for seed in range(20)} == {Erect(STATION)}


@thinkers
@pytest.mark.parametrize(("cards", "dice"), [(DAIRY, 2), (SHOPS, 1)])
def test_the_dice_suit_the_city(level, cards, dice):
    state = position(city(2, *cards, STATION, MALL), city(2, *SHOPS, MALL), phase=Phase.DICE)
    assert decide(level, state) == Dice(dice)


@thinkers
@pytest.mark.parametrize(("die", "move"), [(4, Pass()), (6, Reroll())])
def test_only_a_poor_roll_is_thrown_again(level, die, move):
    state = position(city(0, *SHOPS, MALL, TOWER), city(9, *SHOPS, MALL, TOWER))
    assert decide(level, roll(state, die)) == move


@thinkers
def test_the_harbor_reaches_for_the_tuna(level):
    fleet = city(0, *START, Landmark.HARBOR, STATION, *[Card.TUNA_BOAT] * 3)
    assert decide(level, roll(position(fleet, city(5, *SHOPS, MALL), harbor=True), 4, 6)) == AddTwo()


@pytest.mark.parametrize("level", ["hard", "level6"])
def test_the_rival_who_is_about_to_win_is_robbed(level):
    roller = city(9, *SHOPS, Card.TV_STATION, STATION, MALL, PARK)
    leader = city(16, *SHOPS, STATION, MALL, TOWER)
    assert decide(level, roll(position(roller, city(20, *START), leader), 6)) == Target(2)


@pytest.mark.parametrize("level", ["easy", "level1"])
def test_a_beginner_varies_but_never_buys_what_cannot_pay(level):
    state = building(city(3, *START), city(3, *START), market=Options().cards)
    chosen = {decide(level, state, seed) for seed in range(60)}
    assert len(chosen) > 3
    assert Build(Card.FURNITURE_FACTORY) not in chosen


@pytest.mark.parametrize("level", LADDER)
def test_no_level_sits_on_its_first_coins(level):
    state = building(city(3, *START), city(3, *START), market=Options().cards)
    assert Pass() not in {decide(level, state, seed) for seed in range(30)}


@pytest.mark.parametrize(
    ("level", "favourites"),
    [
        ("level2", ["wheat_field", "forest"]),
        ("level3", ["cafe", "tv_station", "stadium"]),
        ("level4", ["ranch", "cheese_factory"]),
    ],
)
def test_a_style_shows_in_what_is_built(level, favourites):
    match = Match(GAME.id, Options(), (level, "level5"), seed=1)
    own, plain = (
        sum(seat.usage.get(card, 0) for card in favourites)
        for seat in summarise(match, match.run(10, 1)).seats
    )
    assert own > plain + 1


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [("hard", "easy"), ("normal", "easy"), ("easy", "random"), ("level6", "level2"), ("level4", "level1")],
)
@pytest.mark.slow_unless(weaker=["easy", "random", "level1"])
def test_the_levels_are_in_order(stronger, weaker):
    match = Match(GAME.id, Options(), (stronger, weaker), seed=1)
    assert summarise(match, match.run(16, 1)).seats[0].win_share > 0.6
