from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from core.ai.business_club import ROSTER, training
from core.ai.business_club.value_net import WEIGHTS
from core.ai.network import Network
from core.ai.play import RandomOpponent, play_out
from core.ai.training import train
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.baskets import chain_volume
from core.games.business_club.data import COMPANIES, Company, Field, Kind, Length
from core.games.business_club.moves import Audit, Borrow, Crisis, Repay, Sell, Trade
from core.games.business_club.state import Loan, Options
from core.table.model import Level
from tests.core.games.business_club.positions import CAR_FACTORY, CAR_SHOP, CHAIN, MINE, position, seat

PLAYERS = {**ROSTER.opponents, "random": RandomOpponent(GAME)}
LEVELS = list(Level)


def game_of(names, seed=0, state=None, length=Length.STANDARD):
    rng = Random(seed)
    state = state or GAME.start(Options(length), len(names))
    return list(play_out(GAME, state, lambda seat, state: PLAYERS[names[seat]].decide(state, rng), rng))


def decision(name, state):
    return PLAYERS[name].decide(state, Random(0))


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("normal", "easy"),
        ("easy", "random"),
        ("level1", "random"),
        ("level4", "level1"),
        ("level6", "level3"),
        *(("hard", n) for n in ("normal", "chain", "borrower", "swapper")),
    ],
)
@pytest.mark.slow_unless(worse=["easy", "random", "normal"])
def test_the_better_player_wins_from_either_seat(better, worse):
    assert GAME.standings(game_of([better, worse])[-1].after) == (1, 2)
    assert GAME.standings(game_of([worse, better])[-1].after) == (2, 1)


def test_a_table_of_hard_players_grows():
    steps = game_of(["hard"] * 4)
    uses = Counter(ROSTER.usage(step.move) for step in steps if step.actor >= 0)
    assert uses["crisis"] + uses["assessment"] + uses["audit"] < uses.total() / 4
    assert max(player.net_worth for player in steps[-1].after.players) > 150


def test_hard_wins_with_numbers_that_are_not_ours():
    market = tuple(Company(kind, volume * 3 // 2, volume * 2) for kind, _, volume in COMPANIES)
    start = GAME.start(Options(), 2)
    state = replace(start, market=market, target=350, players=(seat(45), seat(45)))
    assert GAME.standings(game_of(["chain", "hard"], state=state)[-1].after) == (2, 1)


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.slow_unless(seats=[2, 3])
def test_any_opponent_can_take_over_any_position(seats):
    for step in game_of(["random"] * seats, seed=seats, length=Length.QUICK)[::3]:
        for name in ROSTER.opponents if step.actor >= 0 else ():
            GAME.apply(step.before, decision(name, step.before))


def test_a_seed_repeats_a_game_and_another_changes_it():
    first, again, other = (
        [s.move for s in game_of(["hard", "normal"], seed, length=Length.QUICK)] for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "debtor",
    [
        pytest.param(seat(70, loan=Loan(20, 30)), id="the last tick"),
        pytest.param(seat(50, owns=CHAIN, loan=Loan(20, 29)), id="must sell companies"),
        pytest.param(
            seat(50, owns=CHAIN, loan=Loan(20, 28), on=Field.MARKET), id="must leave the Market first"
        ),
        pytest.param(seat(70, owns=CHAIN, loan=Loan(20, 29), on=Field.BANK), id="must leave the Bank first"),
        pytest.param(seat(42, owns=CHAIN, cars=10, loan=Loan(20, 28)), id="must sell goods and companies"),
        pytest.param(seat(50, cars=10, loan=Loan(20, 27)), id="must buy a store"),
    ],
)
def test_nobody_goes_bankrupt_who_could_repay(level, debtor):
    state = position(debtor, seat(0), market=[CAR_SHOP], round=32, last_round=37)
    assert not game_of([level, "chain"], state=state)[-1].after.players[0].bankrupt


@pytest.mark.parametrize("level", LEVELS)
def test_a_borrower_gets_out_while_blocks_stop_all_income(level):
    rng = Random(0)

    def decide(seat, state):
        if seat == 0:
            return PLAYERS[level].decide(state, rng)
        return Crisis() if state.player.field is not Field.CRISIS else GAME.default(state)

    rivals = seat(0, on=Field.CRISIS), seat(0)
    state = position(seat(28, owns=CHAIN, loan=Loan(20, 10)), *rivals, round=12, last_round=36)
    *_, last = play_out(GAME, state, decide, rng)
    assert not last.after.players[0].bankrupt


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_rich_monopolist_gets_audited(level):
    pair = [Company(Kind.CAR_FACTORY, 20, 25), Company(Kind.CAR_SHOP, 20, 25)]
    state = position(seat(80, owns=pair, raw=50), seat(178, owns=CHAIN, cars=10), market=COMPANIES, round=28)
    assert decision(level, state) == Audit()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_sale_that_would_lose_the_game_is_blocked(level):
    state = position(seat(100, owns=[MINE]), seat(95, owns=[CAR_SHOP], cars=10), round=40)
    assert decision(level, state) == Crisis()


@pytest.mark.parametrize("level", LEVELS)
def test_the_winning_sale_is_made(level):
    state = position(seat(100), seat(185, owns=CHAIN, cars=10, raw=10), market=COMPANIES, round=30, seat=1)
    assert decision(level, state) == Sell(CAR_SHOP, (10, 0, 0))


def test_chain_upgrades_only_for_a_quarter_more():
    def upgrades(volume):
        market = [Company(company.kind, 5, volume) for company in CHAIN]
        return isinstance(decision("chain", position(seat(20, owns=CHAIN), market=market)), Trade)

    assert (upgrades(12), upgrades(13)) == (False, True)


def test_chain_buys_the_next_stage_while_no_chain_is_affordable():
    assert decision("chain", position(seat(5, raw=10), market=CHAIN)) == Trade((CAR_FACTORY,))


@pytest.mark.parametrize("rival", ["chain", "swapper", "normal"])
def test_borrower_opens_with_a_loan_and_repays_by_tick_20(rival):
    steps = [step for step in game_of(["borrower", rival]) if step.actor == 0]
    assert steps[0].move == Borrow(20)
    (repaid,) = [step for step in steps if step.move == Repay()]
    assert repaid.before.player.loan.ticks <= 20


def test_swapper_owns_one_company_until_a_chain_is_nearly_as_big():
    owned = [step.after.players[0].companies for step in game_of(["swapper", "chain"])]
    assert owned[0] == (Company(Kind.MINE, 12, 20),)
    assert all(len(companies) == 1 or chain_volume(companies) >= 20 for companies in owned[:30])
    assert chain_volume(owned[-1]) >= 20


@pytest.mark.parametrize(("rival_cash", "audits"), [(29, False), (30, True)])
def test_swapper_audits_when_a_rival_loses_5_more(rival_cash, audits):
    state = position(seat(20, owns=CHAIN), seat(rival_cash, owns=CHAIN))
    assert (decision("swapper", state) == Audit()) == audits


def test_training_repeats_from_its_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(training.Trainer, "GAMES", {2: 1})
    monkeypatch.setattr(training, "STEPS", 5)
    trainers = [training.Trainer(0) for _ in range(2)]
    for trainer in trainers:
        list(train(trainer, 1, 0))
    first = trainers[0].value_net.network
    trainers[1].save(tmp_path)
    again = Network.load(tmp_path / WEIGHTS.name)
    assert first.weights[-1].any()
    assert all(map(np.array_equal, first.weights, again.weights))
