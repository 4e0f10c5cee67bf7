"""Who pays for what when a table is run by its host, and what results add up to."""

from dataclasses import replace
from random import Random

from core.games.business_club.moves import Pass
from core.table import clocks, managing, play, seats
from core.table.careers import MOST_POINTS, Career
from core.table.model import Pace, Status
from core.table.results import Rating, forfeits
from tests.e2e.positions import with_player, with_state
from tests.tables import ANN, BEN, shown, started, tapped


def timed_out_thrice(table):
    """Ben misses each turn, and Ann passes."""
    while not table.seats[1].away:
        table = tapped(table, Pass()) if table.awaited == 0 else play.time_out(shown(table, 0), 0, Random(0))
    return table


def test_a_shorter_clock_costs_no_rating_to_whoever_has_not_played_under_it():
    slow = started(ANN, BEN, pace=Pace.SLOW)
    quick = managing.set_clock(slow, Pace.FAST, ANN, 0)
    assert forfeits(timed_out_thrice(quick)) == []
    assert forfeits(timed_out_thrice(tapped(quick, Pass(), Pass()))) == [1]
    assert forfeits(seats.leave(quick, BEN, 0)) == [1]
    assert forfeits(timed_out_thrice(managing.set_clock(slow, Pace.THREE_DAYS, ANN, 0))) == [1]


def test_whoever_comes_back_to_a_seat_that_was_handed_over_is_rated_again():
    table = managing.hand_over(started(ANN, BEN), BEN, 0)
    assert forfeits(table) == [] and clocks.next_timer(tapped(table, Pass())).at < 1
    assert forfeits(timed_out_thrice(seats.come_back(table, BEN, 0))) == [1]


def test_a_table_on_the_longest_clock_outlasts_a_silent_round():
    table = started(*range(1, 7), pace=Pace.THREE_DAYS)
    a_round = 6 * clocks.TURN_SECONDS[Pace.THREE_DAYS]
    assert clocks.expires_at(table) > a_round and not clocks.is_idle(table, 4 * clocks.DAY)


def won_in(rounds, **seat):
    table = with_state(with_player(started(ANN, BEN, computers=1), 0, cash=999), round=rounds)
    return seats.update_seat(replace(table, status=Status.FINISHED), 0, **seat)


def test_only_a_win_that_was_played_out_unaided_is_a_best_result():
    career = Career().after(won_in(9), 0, Rating(), Rating())
    assert (career.quickest_win, career.largest_win) == (9, 3)
    for cheap in (won_in(2, assisted=True), replace(won_in(2), by_agreement=True)):
        assert career.after(cheap, 0, Rating(), Rating()).quickest_win == 9


def test_a_career_begins_from_an_older_rating_and_keeps_its_latest_points():
    old = Rating(mu=40, rated=7)
    career = Career().after(won_in(9), 1, old, new := replace(old, mu=30, rated=8))
    assert (career.points, career.peak) == ((old.points, new.points), old.points)
    for _ in range(2 * MOST_POINTS):
        career = career.after(won_in(9), 1, new, replace(new, rated=9))
    assert (len(career.points), career.peak) == (MOST_POINTS + 1, old.points)
