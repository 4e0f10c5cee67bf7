"""The set-up and the three layouts of the market."""

from collections import Counter
from random import Random

import pytest

from core.games.machi_koro.data import SPECS, Colour
from core.games.machi_koro.data import Card as C
from core.games.machi_koro.data import Landmark as L
from core.games.machi_koro.moves import Build, Draw, Exhibit, Refusal
from core.games.machi_koro.state import Options, Phase, Supply
from core.games.protocol import draw
from tests.core.games.machi_koro.positions import GAME, building, city, play, position, refusal, roll

LOW = [C.WHEAT_FIELD, C.RANCH, C.BAKERY, C.CAFE, C.FOREST]
HIGH = [C.MINE, C.VINEYARD, C.WINERY, C.APPLE_ORCHARD, C.FRUIT_MARKET]
TEN = [*LOW, *HIGH]


def dealt(options, seed=0):
    game, rng = GAME.start(options, 4), Random(seed)
    while game.phase is Phase.DEAL:
        game = play(game, draw(GAME, game, rng))
    return game


def test_everyone_starts_with_three_coins_a_wheat_field_and_a_bakery():
    assert GAME.start(Options(), 3).cities == (city(3, C.WHEAT_FIELD, C.BAKERY),) * 3


def test_a_fifth_seat_comes_with_the_harbor_set():
    assert list(GAME.seats(Options())) == list(GAME.seats(Options(millionaires_row=True))) == [2, 3, 4]
    assert list(GAME.seats(Options(harbor=True))) == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("harbor", "row", "ordinary", "purple"),
    [(False, False, 12, 3), (True, False, 20, 5), (False, True, 22, 7), (True, True, 30, 9)],
)
def test_the_whole_market_has_six_of_each_ordinary_card_and_a_purple_per_player(
    harbor, row, ordinary, purple
):
    market = GAME.start(Options(harbor, row, Supply.WHOLE), 3).market
    piles = Counter((SPECS[card].colour is Colour.PURPLE, copies) for card, copies in market.items())
    assert piles == {(False, 6): ordinary, (True, 3): purple}


@pytest.mark.parametrize(
    ("options", "piles"), [(Options(), 15), (Options(harbor=True), 10), (Options(millionaires_row=True), 10)]
)
def test_the_usual_supply_is_the_whole_market_or_with_an_expansion_ten_piles(options, piles):
    assert len(dealt(options).market) == piles


def test_ten_piles_refill_stacking_duplicates_with_odds_by_the_copies_left():
    game = building(city(1), market=TEN, deck=[C.MINE, C.MINE, C.STADIUM], supply=Supply.TEN)
    game = play(game, Build(C.RANCH))
    assert dict(GAME.outcomes(game)) == {Draw(C.MINE): 2, Draw(C.STADIUM): 1}
    assert refusal(game, Draw(C.RANCH)) is Refusal.NOT_IN_DECK
    game = play(game, Draw(C.MINE), Draw(C.STADIUM))
    assert (len(game.market), game.market[C.MINE], game.deck, game.seat) == (10, 2, {C.MINE: 1}, 1)


def test_nothing_is_drawn_while_the_pile_lasts():
    game = play(
        building(city(1), market=[*TEN, C.RANCH], deck=[C.STADIUM], supply=Supply.TEN), Build(C.RANCH)
    )
    assert (game.deck, game.seat) == ({C.STADIUM: 1}, 1)


def test_the_market_shrinks_once_the_deck_runs_out():
    game = play(building(city(1), market=TEN, deck=[C.MINE], supply=Supply.TEN), Build(C.RANCH), Draw(C.MINE))
    assert (len(game.market), game.seat) == (9, 1)


@pytest.mark.parametrize("seed", range(3))
def test_five_five_two_shows_five_low_five_high_and_two_purple_kinds(seed):
    specs = [SPECS[card] for card in dealt(Options(True, True, Supply.FIVE_FIVE_TWO), seed).market]
    rows = Counter("purple" if s.colour is Colour.PURPLE else "low" if s.low <= 6 else "high" for s in specs)
    assert rows == {"low": 5, "high": 5, "purple": 2}


@pytest.mark.parametrize(
    ("built", "drawn"), [(C.RANCH, C.LOAN_OFFICE), (C.MINE, C.CHEESE_FACTORY), (C.PARK, C.TV_STATION)]
)
def test_five_five_two_refills_from_the_deck_of_the_empty_pile(built, drawn):
    deck = [C.LOAN_OFFICE, C.CHEESE_FACTORY, C.TV_STATION]
    game = building(city(9), market=[*TEN, C.PARK, C.STADIUM], deck=deck, supply=Supply.FIVE_FIVE_TWO)
    assert GAME.outcomes(play(game, Build(built))) == [(Draw(drawn), 1)]


def test_a_returned_exhibit_hall_makes_one_pile_too_many_until_a_pile_empties():
    game = position(city(0, C.EXHIBIT_HALL, C.MINE), market=TEN, deck=[C.STADIUM], supply=Supply.TEN)
    game = roll(game, 4, 6, then=[Exhibit(C.MINE)])
    assert len(game.market) == 11
    game = play(game, Build(C.RANCH))
    assert (len(game.market), game.deck, game.seat) == (10, {C.STADIUM: 1}, 1)


@pytest.mark.parametrize(
    ("game", "flaw"),
    [
        (position(*[city()] * 5), "2 to 4 cities"),
        (position(city(), phase=Phase.CHOICE), "starts in the phase"),
        (position(city(), phase=Phase.DEAL), "needs no card"),
        (position(city(), dice_count=2), "Train Station"),
        (position(city(0, C.TUNA_BOAT)), "cards must come from"),
        (position(city(-1)), "negative"),
        (position(city(0, L.AIRPORT)), "landmarks must come from"),
        (position(city(0, C.STADIUM, C.STADIUM)), "two of a purple"),
    ],
)
def test_an_impossible_position_is_turned_down_with_its_flaw(game, flaw):
    with pytest.raises(ValueError, match=flaw):
        GAME.check(game)
