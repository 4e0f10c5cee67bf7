from core.ai.machi_koro.comparisons import compare
from core.ai.protocol import Reason
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Build, Dice, Erect, Pass, Reroll, Target
from core.games.machi_koro.state import Options, Phase
from tests.core.games.machi_koro.positions import building, city, position, roll

STATION, MALL, PARK, TOWER = Options().landmarks
MARKET = [Card.RANCH, Card.BAKERY, Card.CAFE, Card.CONVENIENCE_STORE, Card.MINE]


def versus(key, this, other, **values):
    return Reason(f"mk-versus-{key}", {"this": this, "other": other, **values})


def test_income_counts_every_seats_roll():
    # The Store pays 3 on one own roll in six. The Ranch pays 1 on one in six of both seats' rolls.
    state = building(city(3), market=MARKET)
    assert compare(state, Build(Card.CONVENIENCE_STORE), Build(Card.RANCH)) == versus("income", 5, 3)


def test_a_card_that_one_die_cannot_fire_only_costs():
    state = building(city(6, Card.BAKERY), market=MARKET)
    assert compare(state, Pass(), Build(Card.MINE)) == Reason("mk-versus-no-gain", {"more": 6})


def test_a_shop_is_told_by_what_it_earns_with_the_mall():
    state = building(city(1), market=MARKET)
    assert compare(state, Build(Card.BAKERY), Build(Card.RANCH)) == versus("with-mall", 7, 3)


def test_the_last_landmark_wins():
    state = building(city(22, STATION, MALL, PARK), market=MARKET)
    assert compare(state, Erect(TOWER), Pass()) == Reason("versus-wins", {})
    assert compare(state, Pass(), Erect(TOWER)) is None


def test_saving_keeps_the_last_landmark_within_one_roll():
    state = building(city(20, Card.BAKERY, STATION, MALL, PARK), market=MARKET)
    assert compare(state, Pass(), Build(Card.MINE)) == versus("finish", 33, 0)


def test_the_number_of_dice_is_told_by_ten_rolls():
    state = position(city(0, *[Card.BAKERY] * 3, STATION), phase=Phase.DICE)
    assert compare(state, Dice(1), Dice(2)) == versus("roll", 10, 2)


def test_a_second_throw_is_told_by_the_chance_to_win():
    state = roll(position(city(12, Card.CONVENIENCE_STORE, STATION, MALL, TOWER)), 1)
    assert compare(state, Reroll(), Pass()) == versus("win-odds", 17, 0)


def test_a_richer_target_leaves_more_to_build_with():
    state = roll(position(city(0, Card.TV_STATION), city(2), city(9)), 6)
    assert compare(state, Target(2), Target(1)) == versus("purse", 5, 2)
