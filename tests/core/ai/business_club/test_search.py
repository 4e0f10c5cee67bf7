"""How the upper levels choose: close finishes, variety and tastes."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core.ai.business_club.levels import LEVELS
from core.ai.business_club.turn_moves import candidates
from core.ai.play import play_out, win_shares
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.baskets import owned_after, stage_volumes
from core.games.business_club.data import COMPANIES, Field, Length
from core.games.business_club.drawn_markets import draw_market
from core.games.business_club.moves import Assessment, Audit, Crisis, Extract, Trade
from core.games.business_club.state import Options, price_of
from tests.benchmarks.side_by_side import play_side_by_side
from tests.core.games.business_club.positions import CAR_SHOP, CHAIN, MINE, position, seat

upper = pytest.mark.parametrize("level", ["hard", "level5", "level6"])


def decisions(level, state, seeds=5):
    return {LEVELS[level].decide(state, Random(seed)) for seed in range(seeds)}


def shares_after(level, state, seed):
    """The level has the mover's seat, and `level6` the others."""

    def decide(at, now):
        return LEVELS[level if at == state.seat else "level6"].decide(now, rng)

    rng = Random(seed)
    *_, last = play_out(GAME, state, decide, rng)
    return win_shares(GAME, last.after)


@upper
def test_a_tie_in_net_worth_is_won_by_selling_up(level):
    rival = seat(80, owns=[MINE])
    state = position(rival, seat(rival.net_worth - price_of(CHAIN), owns=CHAIN), round=40, seat=1)
    assert decisions(level, state) == {Trade(sell=state.player.companies)}


@upper
def test_a_tie_in_cash_too_is_won_with_more_stock(level):
    state = position(seat(80, owns=[MINE], raw=5), seat(80, owns=[MINE]), round=40, seat=1)
    assert all(shares_after(level, state, seed) == [0, 1] for seed in range(5))
    locked = replace(state, players=(state.players[0], replace(state.player, field=Field.MARKET)))
    assert decisions(level, locked) == {Extract(MINE)}


@upper
def test_it_sees_the_tie_that_the_rivals_last_sale_would_make(level):
    rival = seat(70, owns=[CAR_SHOP], cars=10, on=Field.PRODUCTION)
    leader = seat(rival.net_worth + 10 - price_of(CHAIN), owns=CHAIN, on=Field.CRISIS)
    state = position(leader, rival, market=COMPANIES, round=40)
    assert all(shares_after(level, state, seed) == [1, 0] for seed in range(5))


def test_level6_varies_its_play_after_the_opening_too():
    start, level = GAME.start(Options(Length.STANDARD), 2), LEVELS["level6"]
    (steps,) = play_side_by_side([(start, [level, level], Random(0))])
    later = [step.before for step in steps if step.actor >= 0 and 10 < step.before.round < 25]
    choices = [level.choose.choose_all([state] * 6, list(map(Random, range(6)))) for state in later]
    assert sum(len(set(moves)) > 1 for moves in choices) >= len(later) / 5


def test_a_move_depends_only_on_the_position_and_the_rng():
    level, rng = LEVELS["level6"], Random(0)
    start = GAME.start(Options(Length.QUICK, draw_market(1234)), 2)
    steps = play_out(GAME, start, lambda _, state: level.decide(state, Random(state.turn)), rng)
    for step in reversed([step for step in steps if step.actor >= 0]):
        assert level.decide(step.before, Random(step.before.turn)) == step.move


def test_level5_blocks_far_more_often_than_level6():
    levels = LEVELS["level5"], LEVELS["level6"]
    starts = [GAME.start(Options(Length.QUICK, draw_market(seed)), 2) for seed in range(1000, 1020)]
    tables = [(start, levels[:: (-1) ** n], Random(n)) for n, start in enumerate(starts)]
    blocks = Counter(
        (step.actor + n) % 2
        for n, steps in enumerate(play_side_by_side(tables))
        for step in steps
        if isinstance(step.move, Crisis | Assessment)
    )
    assert blocks[0] > 1.5 * blocks[1]


def test_a_block_or_an_audit_is_weighed_only_if_it_touches_a_rival():
    def hindrances(rival):
        moves = candidates(position(seat(0), rival))
        return {move for move in moves if isinstance(move, Crisis | Assessment | Audit)}

    assert hindrances(seat(20, owns=[MINE], raw=5, cars=5)) == set()
    assert hindrances(seat(20, owns=CHAIN, raw=5, cars=5)) == {Crisis(), Assessment(), Audit()}
    assert hindrances(seat(1, owns=CHAIN, raw=5, cars=5, on=Field.SALES)) == {Assessment()}


def test_the_baskets_have_every_shape_that_has_work_to_do():
    def shapes(player):
        trades = [m for m in candidates(position(player, seat(), market=COMPANIES)) if isinstance(m, Trade)]
        volumes = (stage_volumes(owned_after(player, trade)) for trade in trades)
        return {
            "".join(stage for stage, volume in zip("MFS", each, strict=True) if volume) for each in volumes
        }

    assert shapes(seat(20)) == {"MFS", "MF", "M"}
    assert shapes(seat(20, raw=10, cars=10)) == {"MFS", "MF", "MS", "FS", "M", "F", "S"}
