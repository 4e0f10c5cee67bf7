from random import Random
from statistics import fmean

import pytest

from core.ai import analyst, roster
from core.ai.play import play_out, win_shares
from core.ai.puzzles import stock
from core.games import GAMES
from core.games.business_club.moves import Pass as ClubPass
from core.games.business_club.moves import Sell
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Dice, Erect, Pass
from core.games.machi_koro.state import Options, Phase, Supply
from tests.core.games.business_club import positions as club
from tests.core.games.machi_koro.positions import GAME, building, city, position

STATION, MALL, PARK, TOWER = Options().landmarks


def wins(game_id, state, move, turns=None, seed=0, batches=1):
    more = analyst(game_id).play_outs(state, move, seed, turns)
    return [win for _ in range(batches) for win in next(more).wins]


def test_a_move_that_wins_wins_every_play_out():
    state = building(city(0), city(22, STATION, MALL, PARK), seat=1)
    assert set(wins("machi_koro", state, Erect(TOWER))) == {1}


def test_a_race_of_two_rolls_comes_out_at_its_odds():
    # Either seat wins by its Bakery, which one die fires one time in three: 1/3 + (2/3)² × 1/3 + … = 0.6.
    racer = city(21, Card.BAKERY, STATION, MALL, PARK)
    state = position(racer, racer, phase=Phase.DICE)
    assert fmean(wins("machi_koro", state, Dice(1), batches=4)) == pytest.approx(0.6, abs=0.04)
    state = building(racer, racer, seat=1)
    assert fmean(wins("machi_koro", state, Pass(), batches=4)) == pytest.approx(0.4, abs=0.04)


def test_the_last_round_of_business_club_is_played_to_its_result():
    players = club.seat(50, owns=club.CHAIN[2:], cars=10), club.seat(59, owns=())
    state = club.position(*players, round=40)
    assert fmean(wins("business_club", state, Sell(club.CAR_SHOP, (10, 0, 0)))) == pytest.approx(1, abs=0.01)
    assert fmean(wins("business_club", state, ClubPass())) == pytest.approx(0, abs=0.01)


def test_every_kind_of_decision_can_be_played_out():
    rng, found = Random(2), {}
    for seats, supply in ((2, Supply.WHOLE), (3, Supply.TEN), (5, Supply.FIVE_FIVE_TWO)):
        start = GAME.start(Options(True, True, supply), seats)
        steps = play_out(GAME, start, lambda _, state: rng.choice(GAME.moves(state)), rng)
        found |= {(step.before.phase, step.move.kind): step for step in steps if step.actor >= 0}
    assert len(found) > 12
    for step in found.values():
        [glance] = analyst("machi_koro").weigh(step.before, [step.move])
        assert fmean(wins("machi_koro", step.before, step.move, turns=1)) == pytest.approx(glance, abs=0.25)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seed_gives_the_same_games_and_each_batch_new_ones(game_id):
    puzzle = min(stock(game_id)[:20], key=lambda each: each.state.round)
    first, again = (wins(game_id, puzzle.state, puzzle.played, turns=8, batches=2) for _ in range(2))
    assert first == again and first[: len(first) // 2] != first[len(first) // 2 :]


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.slow
def test_play_outs_agree_with_games_under_the_real_rules(game_id):
    game, robot, rng, gaps = GAMES[game_id], roster(game_id).opponents["hard"], Random(0), []
    for puzzle in stock(game_id)[::7]:
        state, shares = puzzle.state, []
        for _ in range(8):
            *_, last = play_out(
                game, game.apply(state, puzzle.better)[0], lambda _, s: robot.decide(s, rng), rng
            )
            shares.append(win_shares(game, last.after)[state.seat])
        gaps.append(fmean(wins(game_id, state, puzzle.better)) - fmean(shares))
    assert abs(fmean(gaps)) < 0.1
