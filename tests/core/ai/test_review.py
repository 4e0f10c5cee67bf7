import subprocess
import sys
from functools import cache
from random import Random

import pytest

from core.ai import analyst, roster
from core.ai.accuracy import accuracy
from core.ai.blame import COSTLIEST, Case, advice, costliest
from core.ai.decisions import Decision, weighed
from core.ai.play import play_out
from core.ai.puzzles import stock
from core.games import GAMES
from core.games.business_club.data import Length
from core.games.business_club.moves import Offer
from core.games.business_club.state import Options as ClubOptions
from core.games.machi_koro.data import Card
from core.games.machi_koro.moves import Build, Erect, Pass
from core.games.machi_koro.state import Options
from core.store.formats import formats
from tests.core.games.business_club import positions as club
from tests.core.games.machi_koro.positions import building, city
from worker.thoughts import reviewed

OPTIONS = {"business_club": ClubOptions(Length.QUICK), "machi_koro": Options()}
STATION, MALL, PARK, TOWER = Options().landmarks
WASTE = Build(Card.MINE)
every_game = pytest.mark.parametrize("game_id", GAMES)


@cache
def steps_of(game_id, level):
    game, robot, rng = GAMES[game_id], roster(game_id).opponents[level], Random(1)
    return list(play_out(game, game.start(OPTIONS[game_id], 2), lambda _, at: robot.decide(at, rng), rng))


@cache
def review_of(game_id, level, seat=0, chosen=True):
    steps = steps_of(game_id, level)
    moves = [(step.move, chosen and step.actor >= 0) for step in steps]
    return reviewed(game_id, steps[0].before, moves, seat, ())


def decisions(best, played, move=WASTE):
    """Five rounds in each of which the last landmark could be built."""
    states = (building(city(22, STATION, MALL, PARK), market=[Card.MINE], round=n) for n in range(1, 6))
    return [Decision(state, 2, move, [Pass()], {Pass(): best, move: played}) for state in states]


@every_game
def test_a_weak_game_shows_a_few_different_mistakes_the_costliest_first(game_id):
    mistakes, expert = review_of(game_id, "level1").mistakes, analyst(game_id)
    assert 0 < len(mistakes) <= COSTLIEST
    assert len({advice(game_id, each.better) for each in mistakes}) == len(mistakes)
    costs = [each.cost for each in mistakes]
    assert costs == sorted(costs, reverse=True) and costs[-1] >= expert.standard.mistake
    made = [(step.before, step.move) for step in steps_of(game_id, "level1") if step.actor == 0]
    for each in mistakes:
        assert (each.state, each.played) in made and each.better in expert.choices(each.state)


@every_game
def test_the_strongest_robot_is_blamed_for_nothing_and_is_more_accurate(game_id):
    strong, weak = review_of(game_id, "level6"), review_of(game_id, "level1")
    assert not strong.mistakes and 0 <= weak.accuracy < strong.accuracy <= 100


@every_game
@pytest.mark.slow
def test_the_same_game_gives_the_same_review(game_id):
    assert review_of.__wrapped__(game_id, "level1") == review_of(game_id, "level1")


@every_game
def test_a_review_can_be_stored(game_id):
    made, stored = review_of(game_id, "level1"), formats(game_id).review
    assert stored.validate_json(stored.dump_json(made)) == made


@every_game
def test_moves_that_nobody_chose_are_not_judged(game_id):
    made = review_of(game_id, "level1", chosen=False)
    assert (made.mistakes, made.accuracy) == ([], None)


def test_without_a_seat_nobody_is_judged():
    made = review_of("machi_koro", "level1", seat=None)
    assert (made.mistakes, made.accuracy, made.luck) == ([], None, None)


def test_between_strong_players_the_dice_explain_most_of_the_result():
    first, second = (review_of("machi_koro", "level6", seat, chosen=False) for seat in (0, 1))
    assert first.luck == pytest.approx(-second.luck, abs=0.002)
    assert first.luck == pytest.approx(first.chances[-1][0] - first.chances[0][0], abs=0.2)


def test_a_game_without_dice_has_no_luck():
    assert review_of("business_club", "level1").luck is None


def test_a_move_that_the_strongest_robot_plays_is_never_blamed():
    puzzle = stock("machi_koro")[0]
    chances = {puzzle.played: 0.6, puzzle.better: 0.4}
    case = Case("machi_koro", Decision(puzzle.state, 2, puzzle.better, [puzzle.played], chances), turns=2)
    work = case.work
    assert case.cost(budget=1e9) is None and case.work == work


def test_missing_the_win_is_a_clear_mistake_unless_the_game_is_won_anyway():
    def verdicts(rival):
        state = building(city(22, Card.BAKERY, STATION, MALL, PARK), rival, market=[Card.MINE])
        return costliest("machi_koro", [weighed(analyst("machi_koro"), state, 2, Build(Card.MINE))] * 2)

    [verdict] = verdicts(city(20, *[Card.CONVENIENCE_STORE] * 4, STATION, MALL, PARK))
    assert verdict.better.landmark is TOWER and verdict.cost > 0.5 and verdict.clear
    assert verdicts(city(0, Card.WHEAT_FIELD)) == []


def test_a_forced_move_and_an_offer_are_no_decisions():
    assert weighed(analyst("machi_koro"), building(city(0)), 2, Pass()) is None
    state = club.position(club.seat(), club.member())
    assert weighed(analyst("business_club"), state, 2, Offer(1, club.swap(1, 2))) is None


def test_accuracy_falls_with_the_cost_of_a_round_and_leaves_out_a_decided_game():
    decided = decisions(1, 0.95) + decisions(0.05, 0)
    assert accuracy("machi_koro", decisions(0.5, 0.5) + decided) == 100
    assert accuracy("machi_koro", decisions(0.525, 0.475) + decided) == 50
    assert accuracy("machi_koro", decisions(0.5, 0.5)[1:] + decided) is None


def test_the_strongest_robots_move_costs_no_accuracy():
    assert accuracy("machi_koro", decisions(0.6, 0.4, Erect(TOWER))) == 100


def test_the_bot_reads_reviews_and_puzzles_without_numpy():
    code = (
        "import sys, core.ai.review; from core.ai.puzzles import stock; from core.games import GAMES;"
        "assert all(stock(game)[0] for game in GAMES) and 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
