from random import Random

import pytest

from core.matching.no_shows import barred_until, with_another
from core.matching.pairing import pair, reach
from core.matching.searches import Speed
from core.table.clocks import DAY, HOUR, MINUTE
from tests.core.matching.simulation import could_meet, crowd, search, small_bot


def pairs(*searches, now=0):
    return {frozenset(each.user for each in both) for both in pair(searches, now)}


def only(*users):
    return {frozenset(users)}


def test_the_longest_waiter_takes_the_nearest_rating():
    assert pairs(search(1, 1000, since=-9), search(2, 1080), search(3, 950), search(4, 1400)) == only(1, 3)


@pytest.mark.parametrize(
    ("speed", "gap", "too_soon", "enough"),
    [(Speed.NOW, 300, 29, 30), (Speed.NOW, 2000, 59, 60), (Speed.SLOW, 2000, 29 * MINUTE, 30 * MINUTE)],
)
def test_the_reach_grows_with_the_wait_of_either(speed, gap, too_soon, enough):
    both = search(1, 1000, speed=speed), search(2, 1000 + gap, speed=speed, since=too_soon)
    assert (pairs(*both, now=too_soon), pairs(*both, now=enough)) == (set(), only(1, 2))


def test_either_game_suits_both_but_one_does_not_suit_the_other():
    club, koro = search(1, choice="business_club"), search(2, choice="machi_koro", since=-1)
    assert (pairs(club, koro, now=DAY), pairs(club, koro, search(3))) == (set(), only(2, 3))


def test_the_last_opponent_comes_last():
    again = search(1, avoids=[2]), search(2)
    assert pairs(*again) == set() and pairs(*again, now=HOUR) == only(1, 2)
    assert pairs(*again, search(3, 1900), now=HOUR) == only(1, 3)
    assert pairs(*again, search(3, 1900, blocks=[1]), now=HOUR) == only(2, 3)


def test_a_block_holds_both_ways_for_ever():
    for blocks in ([2], []), ([], [1]):
        assert pairs(search(1, blocks=blocks[0]), search(2, blocks=blocks[1]), now=2 * DAY) == set()


def test_whoever_was_let_down_goes_before_those_who_have_waited_longer():
    older, first = search(1, choice="machi_koro", since=-9), search(2, choice="business_club", is_first=True)
    assert pairs(older, first, search(3)) == only(2, 3)


def test_a_crowd_is_paired_once_each_and_leaves_no_two_who_could_meet():
    waiting = list(crowd(2000, Random(1)))
    found = pair(waiting, 0)
    paired = {each.user for both in found for each in both}
    assert len(paired) == 2 * len(found) > 1980 and all(could_meet(*both) for both in found)
    left = [each for each in waiting if each.user not in paired]
    near = [(a, b) for a in left for b in left if abs(a.points - b.points) <= reach(a, 0)]
    assert not [both for both in near if could_meet(*both)]


@pytest.mark.parametrize("people", [5, 200])
def test_at_twenty_arrivals_a_day_nobody_with_a_possible_partner_waits_an_hour(people):
    waits, longest = small_bot(days=20, a_day=20, people=people, seed=people)
    assert len(waits) > 200 and 0 < longest <= HOUR


def test_the_third_no_show_in_a_week_brings_a_wait_that_grows():
    times, waits = (), []
    for day in (0, 1, 2, 3, 4, 5, 13):
        times = with_another(times, day * DAY)
        waits.append(barred_until(times) - day * DAY)
    assert waits == [0, 0, 30 * MINUTE, 3 * HOUR, DAY, DAY, 0]
