"""The counts behind `boardroom stats`."""

from collections import Counter
from dataclasses import replace

import pytest
from redis.exceptions import ConnectionError

from bot.cli.stats import as_text
from core.service import forgetting, guests, outcomes, usage
from core.service.service import Service
from core.service.usage_report import Exercises, Games, Waits, reports, today_of
from core.store import keys
from core.store.keys import Address
from core.store.queues.tasks import ForgetUser
from core.store.server.batch import Batch, Writer
from core.store.store import Store
from core.store.usage import EVERY_BOT, Count, add_count, count_wait
from core.table.clocks import DAY, HOUR, MINUTE
from core.table.model import POLICIES, Ending, Status
from tests.core.service.evening import PLAYED_OUT, Evening
from tests.tables import ANN, BEN, CY, DI, ended, open_lobby, started


async def come(store, *users, bot=1):
    for user in users:
        await usage.note_active(Service(store), bot, user)


async def put(store, table, home=Address(1, -5)):  # noqa: B008
    return await store.tables.open(await store.tables.load(home), table)


async def test_a_user_counts_once_a_day_among_all_copies_and_for_each_bot(store, clock):
    for copy in (store, store, Store(store.redis, now=clock)):
        await come(copy, ANN, BEN)
    await come(store, ANN, bot=2)
    clock.now += DAY
    await come(store, ANN, CY)
    seen = {r.bot: [(day.active_users, day.new_users) for day in r.days[-2:]] for r in await reports(store)}
    assert seen == {1: [(2, 2), (2, 1)], 2: [(1, 1), (0, 0)]}


async def test_a_share_is_unknown_until_its_day_is_over(store, clock):
    visits, shares = {0: (ANN, BEN, CY, DI), 1: (ANN, BEN), 2: (CY,), 6: (DI,), 7: (ANN,), 8: (BEN,)}, []
    for later in range(9):
        await come(store, *visits.get(later, ()))
        first = (await reports(store))[0].days[-1 - later]
        shares.append((first.back_after_day, first.back_after_week))
        clock.now += DAY
    assert shares == [(None, None)] * 2 + [(0.5, None)] * 6 + [(0.5, 0.25)]


async def test_who_played_before_the_counting_began_is_neither_new_nor_back(store, clock):
    await put(store, open_lobby(ANN))
    await come(store, ANN, BEN)
    clock.now += DAY
    await come(store, ANN)
    clock.now += DAY
    first = (await reports(store))[0].days[-3]
    assert (first.active_users, first.new_users, first.back_after_day) == (2, 1, 0)


async def test_the_mark_makes_no_guest_and_is_forgotten(store):
    service, own_chat = Service(store), Address(1, ANN)
    await come(store, ANN)
    assert await store.redis.keys(f"*:user:{ANN}:*") and not await guests.is_guest(service, own_chat, None)
    assert await forgetting.take_step(service, ForgetUser(ANN, own_chat, "en"))
    assert not await store.redis.keys(f"*:user:{ANN}:*")
    assert (await today_of(store, 1)).active_users == 1


@pytest.mark.parametrize("kind", PLAYED_OUT)
async def test_each_kind_is_counted_as_it_was_played(store, clock, kind, monkeypatch):
    monkeypatch.setattr("core.service.usage_report.DAYS", 300)  # an evening can last for months
    evening, ends, firsts = Evening(store, clock, kind, "business_club", 3, lambda *_: None), Counter(), set()
    await come(store, *evening.users)
    for _ in range(3):
        await evening.open()
        table = await evening.play()
        ends[table.status is Status.FINISHED] += 1
        if table.winners and table.is_kept:
            firsts |= {seat.user for seat in table.seats if seat.last_turn is not None}
        for _ in range(2):
            await outcomes.publish(evening.service, 1, table.id)
    (report,) = await reports(store)
    assert (report.games, report.exercises) == (
        ([Games("business_club", kind, 3, ends[True], ends[False])], [])
        if POLICIES[kind].is_game
        else ([], [Exercises("business_club", kind, 3)])
    )
    assert sum(day.first_games_finished for day in report.days) == len(firsts)


async def test_a_lost_race_a_move_of_home_and_a_lobby_count_nothing(store):
    await store.tables.commit(
        await put(store, open_lobby(CY), Address(1, -6)), lambda t: ended(t, Ending.EXPIRED)
    )
    stale = await put(store, started(ANN, BEN), Address(1, ANN))
    await store.tables.move_home(stale.address)
    moved = (await store.directory.of_user(stale.address, BEN))[0].snapshot
    for _ in range(2):
        await store.tables.commit(
            moved, lambda t: ended(t, Ending.STOPPED) if t.live else replace(t, host=BEN)
        )
    assert (await today_of(store, 1)).games == [Games("business_club", "group", 1, 0, 1)]


async def test_the_typical_wait_is_the_median_of_few_fields(store, clock):
    batch = Batch()
    for seconds in (0.3, 41.2, 899, None):
        count_wait(batch, 1, clock.now, "now", seconds)
    for seconds in range(0, 3 * DAY, 200):
        count_wait(batch, 1, clock.now, "slow", seconds)
    count_wait(batch, 1, clock.now - DAY, "now", None)
    await store.tasks.write(batch)
    (report,) = await reports(store)
    assert report.waits == [Waits("now", 3, 2, 41), Waits("slow", 1296, 0, 130_000)]
    assert report.days[-2].waits == [Waits("now", 0, 1, None)]
    assert await store.redis.hlen(keys.usage(store.usage.today)) < 200


async def test_the_busiest_minute_adds_the_copies_up_and_errors_include_the_workers(store, clock):
    copies, clock.now = [store, Store(store.redis, now=clock)], clock.now // DAY * DAY + 9 * HOUR
    for sends in ((4, 0), (3, 2), (0, 4)):
        for copy, number in zip(copies, sends, strict=True):
            for _ in range(number):
                copy.tally.add(1, Count.SENDS)
        clock.now += MINUTE
    for bot in (1, 2, EVERY_BOT):
        store.tally.add(bot, Count.ERRORS)
    for copy in copies * 2:
        await copy.tally.save()
    day = await today_of(store, 1)
    assert (day.sends, day.busiest_minute, day.busiest_minute_sends, day.errors) == (13, "09:01", 5, 2)


async def test_errors_are_kept_while_redis_is_away_and_saved_on_the_way_out(store, monkeypatch):
    async def away(*_):
        raise ConnectionError

    async with store.tally.saving():
        store.tally.add(1, Count.ERRORS)
        with monkeypatch.context() as patch, pytest.raises(ConnectionError):
            patch.setattr(Writer, "write", away)
            await store.tally.save()
    assert (await today_of(store, 1)).errors == 1


async def test_a_large_bot_s_month_fits_80_columns_with_a_kind_from_a_later_release(store, clock):
    batch = Batch()
    for at in (clock.now - ago * DAY for ago in range(35)):
        for what in (Count.ACTIVE, Count.NEW, Count.FIRST_GAMES, Count.BLOCKS, Count.ERRORS):
            add_count(batch, 1, at, what, by=500_000)
        add_count(batch, 1, at, Count.STARTED, "business_club", "world_cup", by=900_000)
        add_count(batch, 1, at, Count.SENDS, 600, by=1350)
        count_wait(batch, 1, at, "slow", 2 * DAY)
    await store.tasks.write(batch)
    lines = as_text(await reports(store)).splitlines()
    assert max(map(len, lines)) <= 80
    assert ["business_club", "world_cup", "27000000", "0", "0"] in map(str.split, lines)
    assert sum(line.endswith("1350 at 10:00       75%") for line in lines) == 30
    assert 30 * DAY < await store.redis.ttl(keys.usage(store.usage.today)) <= 31 * DAY
