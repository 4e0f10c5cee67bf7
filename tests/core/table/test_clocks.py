from dataclasses import replace
from random import Random

import pytest

from core.games.business_club.moves import Borrow, Counter, Decline, Offer, Pass
from core.games.business_club.state import Bundle, Terms
from core.table import clocks, contact, play, seats, timers
from core.table.clocks import DAY, LEAST_TIME
from core.table.model import Draft, Pace, Source
from core.table.timers import REMIND_AFTER, Alarm, next_timer
from tests.tables import ANN, BEN, shown, started, tapped

GIFT = Terms(Bundle(money=1))


def test_the_clock_starts_when_the_board_is_delivered():
    table = started(ANN, BEN)
    assert next_timer(table) == (14 * DAY, Alarm.EXPIRE)
    assert shown(table, now=500).clock.deadline == 680


def test_a_board_drawn_for_an_earlier_prompt_starts_no_clock():
    drawn = started(ANN, BEN)
    table = tapped(drawn, Pass())
    assert clocks.board_shown(table, drawn, 180, now=1) is table


def test_a_mention_comes_first_and_once_then_the_timeout():
    table = shown(started(ANN, BEN), now=5)
    assert next_timer(table) == (5 + REMIND_AFTER, Alarm.REMIND)
    assert next_timer(clocks.remind(table)) == (185, Alarm.TIME_OUT)


def test_drafting_puts_the_mention_off_but_not_the_deadline():
    table = play.set_draft(shown(started(ANN, BEN), now=0), 0, Draft("market"), now=15)
    assert (next_timer(table), table.clock.deadline) == ((15 + REMIND_AFTER, Alarm.REMIND), 180)


def test_a_solo_game_without_a_clock_only_expires():
    table = shown(started(ANN, computers=1, pace=Pace.NONE), now=0)
    assert next_timer(table) == (45 * DAY, Alarm.EXPIRE)


def test_a_negotiation_shares_one_deadline():
    table = shown(tapped(started(ANN, BEN), Pass(), Offer(0, GIFT)), now=100)
    countered = shown(tapped(table, Counter(GIFT), now=199), now=200)
    assert countered.clock.deadline == table.clock.deadline == 280


def test_nobody_runs_out_of_a_shared_deadline_unseen():
    table = tapped(shown(tapped(started(ANN, BEN), Pass(), Offer(0, GIFT)), now=0), Decline(), now=179)
    assert next_timer(table).alarm is Alarm.EXPIRE
    assert shown(table, now=900).clock.deadline == 900 + LEAST_TIME


def test_only_who_had_the_whole_time_is_charged_a_miss():
    offered = shown(tapped(started(ANN, BEN), Pass(), Offer(0, GIFT)), now=0)
    countered = shown(tapped(offered, Counter(GIFT), now=169), now=170)
    assert [seat.misses for seat in play.time_out(offered, 180, Random(0)).seats] == [1, 0]
    assert [seat.misses for seat in play.time_out(countered, 180, Random(0)).seats] == [0, 0]


def test_a_move_wipes_out_earlier_misses():
    table = seats.update_seat(started(ANN, BEN), 0, misses=2)
    assert tapped(table, Pass()).seats[0].misses == 0


def test_a_loan_tick_is_due_at_once_and_the_board_waits_for_it():
    table = tapped(started(ANN, BEN), Borrow(5), Pass(), now=7)
    assert (next_timer(table), timers.redraw_delay(table) > 0) == ((7, Alarm.TICK), True)
    assert (
        timers.redraw_delay(play.advance(table, table.rules.default(table.state), Source.AUTO, 7, Random(0)))
        == 0
    )


def test_the_computers_replies_gather_into_one_board_but_not_for_ever():
    table = tapped(started(ANN, computers=2), Pass())
    assert (timers.redraw_delay(table) > 0, timers.redraw_delay(replace(table, moved=10))) == (True, 0)
    assert (next_timer(table), next_timer(table, pauses=False)) == ((0.3, Alarm.THINK), (0, Alarm.THINK))


def test_a_paused_or_deserted_table_only_expires():
    table = shown(started(ANN, computers=1), now=0)
    for halted in (
        seats.pause(table, ANN, 0),
        seats.leave(table, ANN, 0),
        contact.lose_contact(table, ANN, 0),
    ):
        assert next_timer(halted).alarm is Alarm.EXPIRE


def test_a_paused_board_that_arrives_after_the_resume_does_not_cost_the_turn_its_clock():
    paused = seats.pause(started(ANN, BEN), ANN, 0)
    resumed = clocks.board_shown(seats.resume(paused, BEN, 1), paused, None, 2)
    assert shown(resumed, now=3).clock.deadline == 183


def test_after_a_pause_the_awaited_player_is_mentioned_again():
    paused = seats.pause(clocks.remind(shown(started(ANN, BEN), now=0)), BEN, 30)
    assert next_timer(shown(seats.resume(paused, BEN, 5000), now=5000)).alarm is Alarm.REMIND


def test_a_shared_deadline_waits_for_a_late_board():
    table = shown(tapped(started(ANN, BEN), Pass(), Offer(0, GIFT)), now=0)
    assert shown(tapped(table, Counter(GIFT), now=30), now=500).clock.deadline == 650


def on_the_market_since(now):
    return play.set_draft(clocks.remind(shown(started(ANN, BEN), now=0)), 0, Draft("market"), now)


def test_time_does_not_run_out_on_a_page_that_has_not_come():
    assert next_timer(on_the_market_since(30)).alarm is Alarm.EXPIRE
    assert next_timer(shown(on_the_market_since(30), now=900)) == (1050, Alarm.TIME_OUT)


def test_turning_pages_wins_no_time():
    table = shown(on_the_market_since(177), now=181)
    assert next_timer(table) == (180, Alarm.TIME_OUT)
    assert next_timer(play.set_draft(table, 0, Draft("bank"), now=181)) == (180, Alarm.TIME_OUT)


def test_a_page_asked_for_while_another_was_on_its_way_is_waited_for_too():
    drawn = on_the_market_since(30)
    table = clocks.board_shown(play.set_draft(drawn, 0, Draft("basket"), now=31), drawn, 180, now=32)
    assert (next_timer(table).alarm, table.clock.stale) == (Alarm.EXPIRE, 32)


def test_a_slow_request_is_not_taken_out_of_the_turn():
    table = started(ANN, BEN)
    assert clocks.board_shown(table, table, 180, now=30).clock.deadline == 210


def test_time_given_back_runs_from_the_next_board_and_is_not_given_twice():
    table = shown(clocks.give_back(shown(started(ANN, BEN), now=0), 25), now=400)
    assert (clocks.clock_run(table), table.clock.timed) == ((400, 425), 0)


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (lambda table, now: seats.pause(table, ANN, now), lambda table, now: seats.resume(table, ANN, now)),
        (
            lambda table, now: seats.leave(table, ANN, now),
            lambda table, now: seats.come_back(table, ANN, now),
        ),
        (
            lambda table, now: contact.lose_contact(table, -5, now),
            lambda table, now: contact.regain_contact(table, -5, now),
        ),
    ],
    ids=["a pause", "leaving", "shutting the bot out"],
)
def test_a_turn_goes_on_with_the_time_that_was_left(stop, go_on):
    table, now = shown(started(ANN, BEN), now=0), 0
    for left in (155, 130, 105, 80, 55, 30, 5):
        now += 25
        table = shown(go_on(stop(table, now), now + 1000), now + 1002)
        now += 1000
        assert table.clock.deadline - now == left
    assert table.clock.timed == 0


def test_the_computer_waits_once_for_somebody_who_leaves_on_their_turn():
    table = seats.leave(started(ANN, BEN), ANN, 100)
    again = seats.leave(seats.come_back(table, ANN, 110), ANN, 111)
    assert next_timer(table) == next_timer(again) == (100 + timers.TIME_TO_RETURN, Alarm.THINK)


def test_a_table_on_a_long_clock_is_not_idle_or_expired_before_a_silent_round_is_over():
    for pace in (Pace.TEN_MINUTES, Pace.THREE_DAYS):
        table, a_round = started(*range(1, 7), pace=pace), 6 * clocks.TURN_SECONDS[pace]
        assert timers.expires_at(table) > a_round and not timers.is_idle(table, a_round)
