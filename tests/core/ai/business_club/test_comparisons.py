from core.ai.business_club.comparisons import compare
from core.ai.protocol import Reason
from core.games.business_club.data import Field
from core.games.business_club.moves import (
    Assessment,
    Audit,
    Crisis,
    Extract,
    Pass,
    Produce,
    Repay,
    Sell,
    Trade,
)
from core.games.business_club.state import Loan
from tests.core.games.business_club.positions import CAR_FACTORY, CAR_SHOP, CHAIN, MINE, position, seat

SALE = Sell(CAR_SHOP, (10, 0, 0))


def versus(key, this, other, **values):
    return Reason(f"bc-versus-{key}", {"this": this, "other": other, **values})


def test_an_audit_is_told_by_what_it_takes_from_each_side():
    state = position(seat(10, owns=CHAIN), seat(61, owns=CHAIN))
    assert compare(state, Audit(), Extract(MINE)) == versus("audit", 30, 0, own=5)


def test_an_audit_that_costs_its_caller_more_is_no_argument_for_it():
    state = position(seat(61, owns=CHAIN), seat(10, owns=CHAIN))
    assert compare(state, Extract(MINE), Audit()) == Reason("bc-versus-own-tax", {"own": 30, "rivals": 5})
    assert compare(state, Audit(), Extract(MINE)) is None


def test_a_block_is_told_by_what_it_holds_up():
    state = position(seat(), seat(owns=CHAIN, raw=7, cars=25))
    assert compare(state, Crisis(), Pass()) == versus("crisis", 0, 10)
    assert compare(state, Assessment(), Pass()) == versus("assessment", 0, 7)


def test_a_rival_who_has_just_sold_is_not_held_up():
    assert compare(position(seat(), seat(owns=CHAIN, cars=25, on=Field.SALES)), Crisis(), Pass()) is None


def test_giving_up_a_stage_is_told_by_the_tax():
    state = position(seat(40, owns=CHAIN))
    assert compare(state, Trade(sell=(CAR_SHOP,)), Extract(MINE)) == versus("tax", 0, 20)


def test_repaying_is_told_by_the_interest():
    state = position(seat(30, loan=Loan(20, 2)))
    assert compare(state, Repay(), Pass()) == versus("interest", 0, 6, turns=6)


def test_the_last_turn_to_repay_is_told_so():
    state = position(seat(70, loan=Loan(20, 30)))
    assert compare(state, Repay(), Pass()) == Reason("bc-versus-bankrupt", {"debt": 60})


def test_work_is_told_by_the_net_worth_that_it_leads_to():
    state = position(seat(0, owns=CHAIN, raw=10), round=37)
    assert compare(state, Produce(CAR_FACTORY, 10), Pass()) == versus("next-sale", 10, 0)
    state = position(seat(0, owns=CHAIN), round=38)
    assert compare(state, Extract(MINE), Pass()) == versus("worth-later", 22, 12, turns=2)


def test_a_sale_that_reaches_the_target_or_wins_is_told_so():
    players = seat(180, owns=CHAIN, cars=10), seat()
    assert compare(position(*players), SALE, Pass()) == versus("target", 202, 192, target=200)
    assert compare(position(*players[::-1], seat=1), SALE, Pass()) == Reason("versus-wins", {})
