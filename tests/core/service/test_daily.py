"""Scores and reminders, on a clock that the test moves."""

import asyncio

import pytest

from core.games.protocol import Refused
from core.service import daily, reminders, tasks
from core.service.outcomes import publish
from core.store import keys
from core.store.keys import Address
from core.store.queues.notices import NOTICE
from core.store.queues.tasks import TASK
from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import Kind
from tests.core.service.evening import Evening
from tests.e2e.positions import with_player
from tests.tables import ANN, ended


@pytest.fixture
def evening(store, clock):
    clock.now = 20_000 * DAY + 9 * HOUR
    return Evening(store, clock, Kind.DAILY, "business_club", 0, None)


async def begin(evening, user=ANN):
    request = await evening.request(user)
    assert await daily.play(request, "business_club")
    return request.snapshot


async def finish(evening, snapshot, cash):
    def change(table):
        table = with_player(table, table.seat_of(table.host), cash=20 + cash)
        return ended(table, now=evening.clock.now)

    table = (await evening.store.tables.commit(snapshot, change)).table
    await publish(evening.service, 1, table.id)


async def work(evening):
    """Does the tasks that are due. Gives the notices that they have queued, by user."""
    store, told = evening.store, {}
    for stored in await store.redis.zrangebyscore(keys.TASKS, 0, store.now()):
        again_at = await tasks.run(evening.service, TASK.validate_json(stored))
        await (store.tasks.finish(stored) if again_at is None else store.tasks.repeat(stored, again_at))
    for key in await store.redis.keys("*:outbox"):
        told[int(key.split(b":")[3])] = [NOTICE.validate_json(each) for each in await store.redis.hvals(key)]
        await store.redis.delete(key)
    await store.redis.delete(keys.send_queue(1))
    return told


async def test_a_score_is_set_against_the_others_and_waits_for_par(evening):
    for user, cash in ((1, 5), (2, 9), (3, 9), (4, 30), (ANN, 9)):
        await finish(evening, await begin(evening, user), cash)
    assert await work(evening) == {}

    await evening.store.daily.set_par(1, 20_000, "business_club", 7)
    evening.clock.now += 1
    (told,) = (await work(evening))[ANN]
    standing = told.standing
    assert (standing.score, standing.par, standing.others, standing.beaten) == (9, 7, 4, 1)
    evening.clock.now += MINUTE
    assert await work(evening) == {}
    assert not await daily.play(await evening.request(ANN), "business_club")


async def test_a_game_begun_before_midnight_counts_for_its_own_day(evening):
    store, snapshot = evening.store, await begin(evening)
    evening.clock.now += DAY
    with pytest.raises(Refused):  # its dice would still be of use
        await daily.practise(await evening.request(ANN), "business_club", 20_000)
    await finish(evening, await begin(evening), 1)
    await finish(evening, snapshot, 2)
    assert [
        await store.redis.zscore(f"boardroom:1:daily:{day}:business_club", ANN) for day in (20_000, 20_001)
    ] == [2, 1]
    assert (await store.daily.streak(1, ANN)).on(20_001) == 2


@pytest.mark.parametrize("day", [20_000, 20_001])
async def test_a_challenge_cannot_be_practised_before_it_is_scored(evening, day):
    with pytest.raises(Refused):
        await daily.practise(await evening.request(ANN), "business_club", day)


async def test_the_reminder_comes_at_its_hour_skips_a_day_played_and_stops_after_a_week_ignored(evening):
    await reminders.set_reminder(await evening.request(ANN), True, "en")
    came = []
    for hour in range(1, 24 * 14):
        evening.clock.now += HOUR
        if hour == 24 * 3 - 2:
            await begin(evening)
        came += [(hour / 24, each.is_last) for each in (await work(evening)).get(ANN, ())]
    assert came == [(day, day == 10) for day in (1, 2, 4, 5, 6, 7, 8, 9, 10)]
    assert not await evening.store.redis.exists(keys.TASKS)
    assert await evening.store.daily.reminder(1, ANN) is None


async def test_a_reminder_that_is_turned_off_leaves_no_task(evening):
    for wanted in (True, False):
        await reminders.set_reminder(await evening.request(ANN), wanted, "en")
    assert not await evening.store.redis.exists(keys.TASKS)


async def test_reminders_of_one_moment_are_spread_and_wait_while_boards_do(evening):
    for user in range(1, 41):
        await reminders.set_reminder(await evening.request(user), True, "en")
    evening.clock.now += DAY
    await evening.store.redis.zadd(keys.send_queue(1), {Address(1, -5).chat: evening.clock.now - 2})
    assert await work(evening) == {}

    evening.clock.now += 2 * MINUTE
    seconds = []
    for _ in range(10):
        seconds.append(len(await work(evening)))
        evening.clock.now += 1
    assert seconds == [reminders.A_SECOND] * 8 + [0, 0]


async def test_two_requests_at_once_open_one_challenge(evening):
    opened = await asyncio.gather(begin(evening), begin(evening))
    (table_id,) = {each.table.id for each in opened}
    assert await evening.store.daily.attempt(1, ANN, 20_000, "business_club") == table_id


async def test_a_score_that_is_counted_late_lapses_with_its_day(evening):
    snapshot = await begin(evening)
    table = (await evening.store.tables.commit(snapshot, lambda t: ended(t, now=evening.clock.now))).table
    evening.clock.now += 3 * DAY
    await publish(evening.service, 1, table.id)
    assert 0 < await evening.store.redis.ttl("boardroom:1:daily:20000:business_club") <= 15 * HOUR
