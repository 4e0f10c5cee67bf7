from dataclasses import replace
from itertools import combinations, product

import pytest

from core.games.protocol import places
from core.results.careers import MOST_POINTS, Career
from core.results.ratings import Rating, rate
from core.table import seats
from core.table.model import Absence, Ending
from tests.e2e.positions import with_player, with_state
from tests.tables import ANN, BEN, CY, ended, rated, started


def finished(*cash, **choices):
    table = rated(*range(1, len(cash) + 1 - choices.get("computers", 0)), **choices)
    for seat, amount in enumerate(cash):
        table = with_player(table, seat, cash=amount)
    return ended(table)


@pytest.mark.parametrize("size", range(2, 7))
@pytest.mark.parametrize("equal", [Rating(), Rating(mu=31, sigma=2, rated=90)], ids=["newcomers", "veterans"])
def test_among_equals_a_better_place_never_earns_less_and_a_shared_one_earns_the_same(size, equal):
    for steps in product((0, 1), repeat=size - 1):  # every pattern of ties
        cash = [90 - 10 * sum(steps[:seat]) for seat in range(size)]
        table = finished(*cash[1:], cash[0])
        assert sorted(table.outcome.places) == list(places([(each,) for each in cash]))
        after = rate(table, dict.fromkeys(range(size), equal))
        for one, other in combinations(sorted(after, key=table.outcome.places.__getitem__), 2):
            if table.outcome.places[one] == table.outcome.places[other]:
                assert after[one].points == after[other].points
            else:
                assert after[one].points > after[other].points, table.outcome.places


def test_a_win_for_two_newcomers_is_worth_what_it_always_was():
    assert [rating.points for rating in rate(finished(90, 20), {}).values()] == [1116, 905]


def test_beating_a_strong_player_gains_more():
    strong, weak = (rate(finished(90, 20), {1: Rating(mu=mu, sigma=3)})[0] for mu in (35, 15))
    assert strong.points > weak.points


def test_robots_neither_give_nor_take():
    with_robots = [rate(finished(50, 20, *robots, computers=2), {}) for robots in ((99, 99), (0, 0))]
    assert [[rating.points for rating in each.values()] for each in with_robots] == [[1116, 905]] * 2


def test_a_friendly_game_counts_and_moves_no_rating():
    assert rate(ended(with_player(started(ANN, computers=1), 0, cash=99)), {}) == {
        0: Rating("Ann", games=1, wins=1)
    }


@pytest.mark.parametrize("ending", [Ending.STOPPED, Ending.PLAYED_OUT])
def test_a_forfeit_never_adds_points_however_strong_the_others_are(ending):
    table = ended(seats.leave(seats.leave(rated(ANN, BEN, CY), ANN, 0), BEN, 0), ending)
    assert rate(table, {1: Rating(mu=45, sigma=2), 2: Rating(mu=60, sigma=1)})[0].points <= 1000


def test_when_everybody_has_left_everybody_loses():
    table = ended(seats.leave(seats.leave(rated(ANN, BEN), ANN, 0), BEN, 0), Ending.EXPIRED)
    assert [rating.points for rating in rate(table, {}).values()] == [905, 905]


def won_in(rounds, ending=Ending.PLAYED_OUT, **rival):
    table = with_state(with_player(started(ANN, BEN, computers=1), 0, cash=999), round=rounds)
    return ended(seats.update_seat(table, 1, **rival), ending)


def test_only_a_win_that_was_played_out_unaided_against_everybody_is_a_best_result():
    career = Career().after(won_in(9), 0)
    assert (career.quickest_win, career.largest_win) == (9, 3)
    for cheap in (
        seats.update_seat(won_in(2), 0, helped=True),
        won_in(2, Ending.AGREED),
        won_in(2, absence=Absence.STOOD_IN),
    ):
        assert career.after(cheap, 0) == replace(career, streak=2, best_streak=2)


def test_a_career_begins_from_an_older_rating_and_keeps_its_latest_points():
    old = Rating(mu=40, rated=7)
    career = Career().with_rating(old, new := replace(old, mu=30, rated=8))
    assert (career.points, career.peak) == ((old.points, new.points), old.points)
    for _ in range(2 * MOST_POINTS):
        career = career.with_rating(new, new)
    assert (len(career.points), career.peak) == (MOST_POINTS + 1, old.points)
