import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from core.tournament.pairing import pair
from core.tournament.scoring import Game, Round
from tests.core.tournament.simulation import (
    avoidable_repeats,
    default_rounds,
    meetings,
    plain,
    present,
    repeats,
    simulate,
    smaller_table_gap,
    worst_lead,
)


def won_by_first(*tables, bye=None):
    return Round(tuple(Game(table, (12, 0)) for table in tables), bye)


def drawn(*tables):
    return Round(tuple(Game(table, (6,) * len(table)) for table in tables))


def tables(seated):
    return [set(game.players) for game in seated.games]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_everybody_is_seated_once_at_tables_that_differ_by_one_at_most(seats):
    for size in (*range(2, 14), 33, 63, 64):
        event = simulate(pair, size, seats, rounds=3, seed=0)
        for field, played in zip(event.fields, event.rounds, strict=True):
            sizes = [len(game.players) for game in played.games]
            assert sorted(present(played)) == sorted(field)
            assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= seats
            assert (played.bye is not None) == (seats == 2 and len(field) % 2 == 1)


@pytest.mark.parametrize("size", [8, 16])
def test_winners_meet_winners_at_the_first_tables(size):
    earlier = [won_by_first(*((n, n + 1) for n in range(0, size, 2)))]
    seated = tables(pair(range(size), earlier, 2, Random(0)))
    assert set().union(*seated[: size // 4]) == set(range(0, size, 2))


def test_larger_tables_are_seated_by_place():
    orders = [(0, 1, 2, 3), (5, 6, 7, 4), (10, 11, 8, 9), (15, 12, 13, 14)]
    earlier = [Round(tuple(Game(order, tuple(12 - 4 * (n % 4) for n in order)) for order in orders))]
    assert tables(pair(range(16), earlier, 4, Random(0))) == [set(range(n, 16, 4)) for n in range(4)]


def test_the_bye_goes_to_a_low_score_but_not_to_a_latecomer():
    earlier = [won_by_first((1, 2), (3, 4))]
    assert {pair([1, 2, 3, 4, 5], earlier, 2, Random(seed)).bye for seed in range(20)} == {2, 4}


@pytest.mark.parametrize("size", [3, 5, 7, 12])
def test_nobody_has_a_second_bye_before_all_present_have_had_one(size):
    for seed in range(5):
        event, byes = simulate(pair, size, 2, rounds=7, seed=seed), Counter()
        for field, played in zip(event.fields, event.rounds, strict=True):
            assert played.bye is None or byes[played.bye] == min(byes[player] for player in field)
            byes[played.bye] += 1


@pytest.mark.parametrize(
    ("size", "rounds"), [(4, 3), (5, 5), (6, 5), (7, 7), (8, 7), (9, 7), (10, 7), (11, 7)]
)
def test_a_small_field_never_runs_out_of_fresh_pairs_or_fair_first_turns(size, rounds):
    for seed in range(30 if size < 9 else 4):
        played = simulate(pair, size, 2, rounds, seed, churn=False).rounds
        assert (repeats(played), worst_lead(played) <= 1) == (0, True)


def test_the_best_pairs_by_score_are_passed_over_if_they_leave_no_fourth_round():
    earlier = [drawn((0, 1), (2, 3), (4, 5)), drawn((1, 2), (3, 4), (5, 0))]
    for seed in range(20):
        assert sorted(map(sorted, tables(pair(range(6), earlier, 2, Random(seed))))) != [
            [0, 3],
            [1, 4],
            [2, 5],
        ]


def test_a_second_round_robin_is_finished_before_a_third_meeting():
    assert set(meetings(simulate(pair, 4, 2, rounds=6, seed=0, churn=False).rounds).values()) == {2}


def test_a_rematch_comes_before_a_third_first_turn_in_a_row():
    earlier = [won_by_first((1, 3), (2, 4)), won_by_first((1, 4), (2, 3))]
    assert {1, 2} not in tables(pair([1, 2, 3, 4], earlier, 2, Random(0)))


@pytest.mark.parametrize("size", [4, 5, 6, 7, 8, 10, 13, 24, 64])
def test_pairs_stay_fair_as_people_come_and_go(size):
    for seed in range(4):
        played = simulate(pair, size, 2, default_rounds(size, 2), seed).rounds
        assert (avoidable_repeats(played), worst_lead(played) <= 1) == (0, True)


@pytest.mark.parametrize("seats", [3, 4])
def test_larger_tables_halve_the_repeats_and_share_out_first_turns_and_smaller_tables(seats):
    ours, theirs = (
        [simulate(method, size, seats, default_rounds(size, seats), 0).rounds for size in range(13, 27)]
        for method in (pair, plain)
    )
    for figure, share in ((repeats, 0.5), (worst_lead, 0.6), (smaller_table_gap, 0.8)):
        assert sum(map(figure, ours)) < share * sum(map(figure, theirs))


@pytest.mark.parametrize("size", [3, 4])
def test_at_a_single_table_everybody_goes_first_in_turn(size):
    played = simulate(pair, size, 4, rounds=size, seed=0, churn=False).rounds
    assert {each.games[0].players[0] for each in played} == set(range(size))


@pytest.mark.parametrize(("size", "seats"), [(7, 2), (21, 2), (14, 4)])
def test_the_seed_decides_the_draw(size, seats):
    one, again, other = (simulate(pair, size, seats, 3, seed).rounds for seed in (0, 0, 1))
    assert one == again != other


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_sixty_four_are_paired_in_under_a_second(seats):
    assert simulate(pair, 64, seats, rounds=7, seed=0, churn=False).slowest < 1


def test_the_matching_library_is_not_loaded_until_it_is_needed():
    check = "import sys, core.tournament.pairing; sys.exit('rustworkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
