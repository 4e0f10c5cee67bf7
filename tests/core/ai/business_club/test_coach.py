import re
from pathlib import Path
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource

from core.ai.business_club import ROSTER, reasons
from core.ai.play import play_out, win_shares
from core.ai.protocol import Reason
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import COMPANIES, Length
from core.games.business_club.moves import (
    Accept,
    Audit,
    Borrow,
    Counter,
    Crisis,
    Decline,
    Extract,
    Offer,
    Pass,
    Post,
    Produce,
    Repay,
    Sell,
    Trade,
)
from core.games.business_club.state import Bundle, Loan, Options, Player
from tests.core.games.business_club.positions import (
    CAR_FACTORY,
    CAR_SHOP,
    CHAIN,
    MINE,
    member,
    play,
    position,
    seat,
    swap,
)

COACH = ROSTER.coach
LOCALES = Path(__file__).parents[4] / "bot" / "locales"


@pytest.fixture(scope="module")
def steps():
    rng, names = Random(0), ["borrower", "normal", "swapper"]
    start = GAME.start(Options(Length.QUICK), 3)
    return list(
        play_out(GAME, start, lambda seat, state: ROSTER.opponents[names[seat]].decide(state, rng), rng)
    )


def catalogue(language):
    return (LOCALES / language / "business_club_coach.ftl").read_text(encoding="utf-8")


def test_chances_add_up_from_the_first_move_to_the_result(steps):
    assert any(step.after.tick_due for step in steps)
    for step in steps:
        chances = COACH.chances(step.after)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
    assert chances == win_shares(GAME, steps[-1].after)


def test_chances_follow_the_position():
    rich, poor = seat(140, owns=[CAR_FACTORY, CAR_SHOP], raw=40), seat(30, owns=CHAIN)
    chances = COACH.chances(position(poor, Player(0, bankrupt=True), rich, market=COMPANIES, round=30))
    assert chances[1] == 0
    assert chances[2] > 0.9


def test_a_negotiation_has_chances_and_advice():
    state = play(position(seat(30), member(30, owns=CHAIN), market=COMPANIES, round=9), Offer(1, swap(0, 25)))
    assert sum(COACH.chances(state)) == pytest.approx(1)
    ranked = dict(COACH.rank(state, also=[Counter(swap(25, 1))]))
    assert ranked[Decline()] > ranked[Accept()]
    assert ranked[Decline()] > ranked[Counter(swap(25, 1))]


def test_ranks_legal_moves_best_first(steps):
    for step in [step for step in steps if step.actor >= 0][::7]:
        moves, chances = zip(*COACH.rank(step.before, also=[step.move]), strict=True)
        assert step.move in moves
        assert len(set(moves)) == len(moves)
        assert list(chances) == sorted(chances, reverse=True)
        for move in moves:
            GAME.apply(step.before, move)


def test_values_moves_that_it_would_not_list():
    state = position(seat(30, owns=CHAIN, raw=10), member(30, owns=CHAIN), market=COMPANIES, round=9)
    gifts = [Offer(1, swap(30, 0)), Post(swap(30, 0))]
    ranked = dict(COACH.rank(state, also=[Produce(CAR_FACTORY, 3), Borrow(7), *gifts]))
    assert {Produce(CAR_FACTORY, 3), Borrow(7)} <= ranked.keys()
    assert all(ranked[gift] < ranked[Pass()] for gift in gifts)


def test_the_winning_move_is_certain_and_missing_it_loses():
    state = position(seat(105), seat(96, owns=[CAR_SHOP], cars=10), round=40, seat=1)
    ranked = COACH.rank(state)
    assert ranked[0] == (Sell(CAR_SHOP, (10, 0, 0)), 1)
    assert dict(ranked)[Pass()] == 0


def test_the_last_tick_means_repaying():
    state = position(seat(120, owns=CHAIN, cars=10, loan=Loan(20, 30)), seat(40), market=COMPANIES, round=32)
    ranked = COACH.rank(state)
    assert ranked[0][0] == Repay()
    assert ranked[0][1] > 0.5 > ranked[1][1]
    assert COACH.explain(state, Repay()) == Reason("bc-reason-deadline", {"due": 60, "turns": 1})


@pytest.mark.parametrize(
    ("move", "key", "values"),
    [
        (Extract(MINE), "extract", {"raw": 14}),
        (Sell(CAR_SHOP, (7, 0, 0)), "sell", {"worth": 49, "target": 200}),
        (Audit(), "audit", {"money": 25, "own": 15}),
        (Crisis(), "crisis", {"money": 9}),
        (Trade(sell=(MINE,)), "no-monopoly", {"money": 15}),
        (Borrow(20), "borrow", {"money": 50, "due": 30, "turns": 10}),
    ],
)
def test_a_reason_gives_the_numbers_of_the_position(move, key, values):
    state = position(seat(30, owns=CHAIN, raw=4, cars=7), seat(50, owns=CHAIN, cars=9))
    assert COACH.explain(state, move) == Reason(f"bc-reason-{key}", values)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_reason_is_worded_in_one_short_line(language, steps):
    keys = set(re.findall(r'"(bc-reason-[\w-]+)"', Path(reasons.__file__).read_text(encoding="utf-8")))
    assert keys == set(re.findall(r"^([\w-]+) =", catalogue(language), re.MULTILINE))

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(catalogue(language)))
    offered = play(position(seat(30, raw=9), member(30, owns=CHAIN)), Offer(1, swap(Bundle(raw=9), 20)))
    for state in [offered, *(step.before for step in steps if step.actor >= 0)]:
        for move in GAME.moves(state):
            reason = COACH.explain(state, move)
            line, errors = bundle.format_pattern(bundle.get_message(reason.key).value, dict(reason.values))
            assert not errors
            assert len(line) < 110
            assert "\n" not in line
