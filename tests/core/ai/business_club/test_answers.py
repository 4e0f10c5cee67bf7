"""A computer answers every offer, and does what it has said."""

from dataclasses import replace
from random import Random

import pytest

from core.ai.business_club.club import at_balance, balance, turn_of
from core.ai.business_club.fair_offers import fair_offers
from core.ai.business_club.levels import LEVELS
from core.ai.business_club.yardsticks import Chain
from core.ai.play import play_out
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Field, Length
from core.games.business_club.moves import Accept, Counter, Decline, Objection, Offer, Pass, Post, Take
from core.games.business_club.state import Bundle, Loan, Options
from tests.core.ai.business_club import traders
from tests.core.ai.business_club.test_deals import CHAIN, FACTORY, MINE, SHOP, answer, cars, decision, table
from tests.core.games.business_club.positions import member, play, seat, swap

every_level = pytest.mark.parametrize("level", LEVELS)
willing = pytest.mark.parametrize("level", ["easy", "normal", "level1"])


def turns_of_first_seat(seed):
    """Positions from a game, with both tokens moved to the Club."""
    rng, normal = Random(seed), LEVELS["normal"]
    start = GAME.start(Options(Length.QUICK), 2)
    for state, actor, _, _ in play_out(GAME, start, lambda _, at: normal.decide(at, rng), rng):
        if actor == state.seat == 0 and not state.dealing:
            players = tuple(replace(p, field=Field.CLUB, standing_offer=None) for p in state.players)
            yield replace(state, players=players)


def offers_in(state):
    for terms in fair_offers(state, 0, 1):
        for extra in (0, 4):
            dearer = at_balance(terms, balance(terms) + extra)
            if state.players[1].has(dearer.ask):
                yield dearer


@every_level
def test_a_counter_offer_is_the_best_price_and_is_honoured(level):
    quotes = 0
    for state in (state for seed in range(3) for state in turns_of_first_seat(seed)):
        for terms in offers_in(state):
            reply = answer(level, state, terms)
            if isinstance(reply, Counter):
                quotes += 1
                quote, refused = reply.terms.reversed, play(state, Offer(1, terms), reply, Decline())
                assert answer(level, refused, quote) == Accept()
                better = at_balance(quote, balance(quote) + 1)
                assert not state.players[1].has(better.ask) or answer(level, state, better) != Accept()
            else:
                assert reply == Accept() or reply.why
    assert quotes >= 10


@every_level
@pytest.mark.slow_unless(level=["level1", "level2", "level3", "level4", "easy", "normal"])
def test_a_standing_offer_is_answered_and_the_computer_comes_for_its_quote(level):
    quotes = 0
    for state in (state for seed in range(3) for state in turns_of_first_seat(seed)):
        for terms in offers_in(state):
            posted = replace(state, players=(replace(state.player, standing_offer=terms), state.players[1]))
            reply = LEVELS[level].reply(posted, 1)
            assert (reply.terms is None) != (reply.why is None)
            if reply.terms:
                quotes += 1
                then = play(posted, Post(reply.terms))
                assert {LEVELS[level].decide(then, Random(seed)) for seed in range(3)} == {Take(0)}
    assert quotes >= (1 if level in ("hard", "level5", "level6") else 10)


@every_level
def test_never_quotes_worse_than_its_own_standing_offer(level):
    seller = member(10, owns=[MINE, FACTORY], cars=200)
    state = table(seller, seat(60, owns=[FACTORY, SHOP]), dealing=True, round=30)
    standing = decision(level, state).terms
    then = turn_of(state, 1, standing)
    assert decision(level, play(then, Offer(0, standing.reversed))) == Accept()
    haggle = decision(level, play(then, Offer(0, at_balance(standing.reversed, -1))))
    assert haggle.terms.ask.money <= standing.ask.money


@every_level
def test_points_to_a_standing_offer_that_it_would_not_make_today(level):
    state = table(seat(30, owns=CHAIN), member(30, owns=CHAIN, cars=20, standing_offer=swap(cars(20), 5)))
    assert answer(level, state, swap(4, cars(20))).why is Objection.STANDING_OFFER


@willing
def test_names_its_price_when_it_cannot_counter_again(level):
    state = table(member(30, owns=CHAIN), member(30, owns=CHAIN, raw=20))
    countered = play(state, Offer(1, swap(5, Bundle(raw=20))), Counter(swap(Bundle(raw=20), 15)))
    refusal = decision(level, countered)
    assert refusal == Decline()
    assert refusal.quote == swap(Bundle(raw=20), 7)


@every_level
def test_honours_that_price_in_the_askers_own_turn(level):
    quotes = 0
    for state in (state for seed in range(4) for state in turns_of_first_seat(seed)):
        for terms in offers_in(state):
            greedy = at_balance(terms, min(balance(terms) - 9, -1) if terms.give.money else 1).reversed
            if state.player.has(greedy.ask) and state.players[1].has(greedy.give):
                countered = play(state, Offer(1, terms), Counter(greedy))
                if (refusal := decision(level, countered)) == Decline() and not refusal.why:
                    quotes += 1
                    assert (
                        decision(level, play(countered, refusal, Pass(), Offer(0, refusal.quote))) == Accept()
                    )
    assert quotes >= 10


@every_level
@pytest.mark.parametrize(
    ("computer", "rest", "terms", "why"),
    [
        (member(30, owns=CHAIN, raw=400), {}, swap(Bundle(raw=20), 5), Objection.NO_USE),
        (member(30, owns=CHAIN), {"round": 40}, swap(Bundle(raw=20), 5), Objection.ENDING),
        (member(30, owns=CHAIN, cars=20), {}, swap(2, cars(20)), Objection.NEEDED),
        (member(30), {}, swap(1, 3), Objection.NO_GAIN),
        (member(58, owns=[SHOP], loan=Loan(20, 28)), {"round": 30}, swap(Bundle(raw=20), 5), Objection.LOAN),
        (member(30, owns=CHAIN), {"target": 50}, swap(Bundle(raw=20), 5), Objection.HELPS_RIVAL),
    ],
)
def test_a_refusal_names_its_reason(level, computer, rest, terms, why):
    assert answer(level, table(seat(2, owns=CHAIN, raw=20), computer, **rest), terms).why is why


@willing
@pytest.mark.parametrize(
    ("computer", "terms", "why"),
    [
        (seat(0, owns=CHAIN), swap(Bundle(raw=20), 5), Objection.NO_CASH),
        (seat(30, owns=CHAIN), swap(5, cars(20)), Objection.NOT_HELD),
        (seat(30, owns=CHAIN, raw=20), swap(Bundle(raw=6), 2), Objection.BUSY),
    ],
)
def test_says_why_it_does_not_come(level, computer, terms, why):
    state = table(member(30, owns=CHAIN, raw=20, standing_offer=terms), computer)
    assert LEVELS[level].reply(state, 1) == (None, why)


@willing
def test_takes_at_least_half_of_the_loads_offered_to_its_idle_factory(level):
    loads = [
        each
        for seed in range(20)
        for each in traders.loads_for_idle_factories(level, Options(Length.QUICK), seed)
    ]
    assert sum(taken for _, taken in loads) >= len(loads) / 2 > 50


@willing
@pytest.mark.parametrize("person", [Chain, traders.Loner])
def test_a_person_meets_an_offer_in_most_solo_games(level, person):
    met = [traders.play_against(person(), level, Options(Length.QUICK), seed)["met"] for seed in range(30)]
    assert sum(met) > len(met) / 2


def test_fair_offers_fit_the_buyer_and_lead_with_what_they_lack():
    state = table(seat(20, owns=[FACTORY, SHOP], cars=5), seat(2, owns=[MINE], raw=50))
    assert fair_offers(state, 0, 1) == [swap(7, Bundle(raw=20)), swap(cars(3), 2)]
    cornered = replace(state, market=())
    assert fair_offers(cornered, 0, 1)[0] == swap(15, Bundle(companies=(MINE,)))
