"""Who pays for what when a table is run by its host, and what results add up to."""

from dataclasses import replace
from random import Random

import pytest

from core.games.business_club.moves import Pass
from core.games.protocol import Refused
from core.table import agreement, clocks, managing, play, rematch, seats
from core.table.careers import MOST_POINTS, Career
from core.table.model import Level, Pace, Seat, Status
from core.table.results import Rating, forfeits, rate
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
    table = managing.hand_over(started(ANN, BEN), BEN, ANN, 0)
    assert forfeits(table) == [] and clocks.next_timer(tapped(table, Pass())).at < 1
    assert forfeits(timed_out_thrice(seats.come_back(table, BEN, 0))) == [1]


def finished(table, *cash):
    for seat, each in enumerate(cash):
        table = with_player(table, seat, cash=each)
    return replace(table, status=Status.FINISHED)


def outcome(table):
    rating = rate(table, {})[ANN]
    return (rating.points > 1000) - (rating.points < 1000), rating.wins, rating.progress.beaten


def test_replacing_a_rival_wins_nothing_and_dodges_nothing():
    table = managing.hand_over(tapped(started(ANN, BEN), Pass(), Pass()), BEN, ANN, 0)
    assert [outcome(finished(table, *cash)) for cash in ((90, 20), (20, 90))] == [(0, 1, 0), (-1, 0, 0)]
    assert seats.losers_if_stopped(table, ANN, 0) == [0]
    for dodge in (
        lambda: agreement.propose(table, ANN, False, 0),
        lambda: managing.hand_over(table, ANN, ANN, 0),
    ):
        with pytest.raises(Refused):
            dodge()


def test_a_friend_who_takes_over_a_robot_and_leaves_turns_no_loss_into_a_win():
    robots = rematch.against(started(ANN, computers=2), Level.LEVEL1)
    table = seats.leave(managing.take_over(robots, 1, Seat(BEN), 0), BEN, 0)
    assert rate(finished(table, 50, 90, 20), {})[ANN].mu <= rate(finished(robots, 50, 90, 20), {})[ANN].mu
    assert outcome(finished(table, 50, 90, 20))[1:] == (0, 0)
    assert outcome(finished(table, 99, 20, 20))[1:] == (1, 0)


def test_a_lead_over_robots_cannot_be_cashed_in_by_agreement():
    people, mixed = (finished(started(ANN, BEN, computers=n), 90, 50) for n in (0, 3))
    assert (
        rate(replace(mixed, by_agreement=True), {})[ANN].mu
        == rate(people, {})[ANN].mu
        < rate(mixed, {})[ANN].mu
    )


def test_any_player_can_put_back_a_clock_behind_which_the_host_stalls():
    stalled = managing.set_clock(started(ANN, BEN), Pace.NONE, ANN, 0)
    restored = managing.set_clock(stalled, managing.clock_to_restore(stalled), BEN, 0)
    assert restored.pace is Pace.LIVE and not restored.seats[0].excused
    assert managing.clock_to_restore(restored) is None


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
