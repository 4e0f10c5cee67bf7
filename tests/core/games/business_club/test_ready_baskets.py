"""The Market's ready baskets."""

from dataclasses import replace
from random import Random

import pytest

from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.baskets import chain_volume, owned_after
from core.games.business_club.data import COMPANIES, Company, Field, Kind
from core.games.business_club.moves import Audit, Pass, Repay
from core.games.business_club.ready_baskets import Purpose, ready_basket, ready_baskets, stranded
from core.games.business_club.state import Bundle, Loan, Options
from tests.core.games.business_club.editions import random_edition
from tests.core.games.business_club.positions import CHAIN, MINE, PLANE_FACTORY, play, position, seat
from tests.core.games.business_club.random_positions import random_position


def at_market(player, **rest):
    return position(player, **{"market": COMPANIES, **rest})


def kinds(state, purpose):
    return {company.kind for company in owned_after(state.player, ready_basket(state, purpose))}


def purposes(state):
    return [basket.purpose for basket in ready_baskets(state)]


def test_the_opening_is_a_whole_chain_or_a_larger_mine_and_factory():
    state = GAME.start(Options(), 2)
    assert [[each.volume for each in trade.buy] for _, trade in ready_baskets(state)] == [[10] * 3, [15, 20]]


def test_a_chain_stays_with_the_goods_in_stock_though_another_industry_is_cheaper():
    cheap = [Company(Kind.CAR_FACTORY, 1, 25), Company(Kind.CAR_SHOP, 1, 25)]
    market = [*COMPANIES, *cheap]
    assert Kind.CAR_SHOP in kinds(at_market(seat(30), market=market), Purpose.CHAIN)
    assert Kind.PLANE_SHOP in kinds(at_market(seat(30, planes=5), market=market), Purpose.CHAIN)


def test_no_chain_is_offered_that_is_no_larger():
    assert Purpose.CHAIN not in purposes(at_market(seat(5, owns=CHAIN)))


def test_the_store_comes_with_a_factory_for_raw_material_and_with_a_mine_for_goods():
    assert kinds(at_market(seat(25, planes=40)), Purpose.SELL) == {Kind.MINE, Kind.PLANE_SHOP}
    assert kinds(at_market(seat(25, planes=5, raw=40)), Purpose.SELL) == {Kind.PLANE_FACTORY, Kind.PLANE_SHOP}


def test_raw_material_beside_more_goods_still_gets_a_factory():
    assert Kind.PLANE_FACTORY in kinds(at_market(seat(25, planes=45, raw=15)), Purpose.SELL)
    assert Kind.MINE in kinds(at_market(seat(25, planes=45, raw=10)), Purpose.SELL)


def test_a_mine_that_leaves_no_money_for_a_factory_is_offered_alone_at_the_opening():
    dear = Company(Kind.MINE, 20, 40)
    state = at_market(seat(20), market=[*COMPANIES, dear])
    assert purposes(state) == [Purpose.CHAIN, Purpose.MAKE, Purpose.MINE]
    assert ready_basket(state, Purpose.MINE).buy == (dear,)
    assert Purpose.MINE not in purposes(at_market(seat(20, raw=5), market=[*COMPANIES, dear]))


def test_where_no_two_stages_can_be_paid_for_the_next_one_is_offered():
    assert kinds(at_market(seat(5)), Purpose.MAKE) == {Kind.MINE}
    assert kinds(at_market(seat(0, owns=[MINE], raw=30)), Purpose.MAKE) == {Kind.CAR_FACTORY}


@pytest.mark.parametrize(("round", "count"), [(36, 2), (37, 1), (38, 0)])
def test_nothing_is_offered_that_could_not_earn_before_the_end(round, count):
    assert len(ready_baskets(at_market(seat(), round=round))) == count


def test_stock_is_stranded_without_a_company_for_it():
    player = seat(raw=3, cars=4, planes=5)
    assert stranded(player, CHAIN) == Bundle(goods=(0, 0, 5))
    assert stranded(player, (MINE,)) == Bundle(raw=3, goods=(4, 0, 5))


def test_near_the_term_a_basket_sells_enough_to_repay_even_after_an_audit():
    state = at_market(seat(55, owns=[*CHAIN, PLANE_FACTORY], loan=Loan(20, 29)))
    assert purposes(state) == [Purpose.REPAY]
    player = play(state, ready_basket(state, Purpose.REPAY), Audit(), Repay()).players[0]
    assert (player.loan, len(player.companies)) == (None, 2)


def test_on_a_loans_last_turn_nothing_is_offered():
    assert purposes(at_market(seat(500, loan=Loan(20, 30)))) == []


def can_repay(state):
    """Tries every listed move, with the rivals passing."""
    me, reached = state.seat, {state}
    for _ in range(state.turns_to_repay(me)):
        if any(Repay() in GAME.moves(each) for each in reached):
            return True
        visits = [(each, move) for each in reached for move in GAME.moves(each) if raises_cash(move)]
        reached = {after for each, move in visits if not (after := play(each, move, Pass())).over}
    return False


def raises_cash(move):
    return move.kind in ("extract", "produce", "sell", "pass") or (move.kind == "trade" and not move.buy)


def test_on_any_edition_the_baskets_are_legal_in_order_and_leave_the_loan_repayable():
    debts = 0
    for seed in range(900):
        state = random_position(seed, random_edition(Random(seed)) if seed % 3 == 0 else None)
        state = replace(state, players=(state.player, seat(0, on=Field.CLUB)), seat=0, target=9999)
        baskets = ready_baskets(state)
        assert purposes(state) == [purpose for purpose in Purpose if purpose in purposes(state)]
        assert len({trade for _, trade in baskets}) == len(baskets) <= 3
        for purpose, trade in baskets:
            after = play(state, trade, Pass())
            assert not after.players[0].bankrupt
            grows = chain_volume(after.players[0].companies) > chain_volume(state.player.companies)
            assert grows == (purpose is Purpose.CHAIN)
            if (after.turns_to_repay(0) or 99) <= 6:
                debts += 1
                assert can_repay(after), seed
    assert debts > 80
