import asyncio
from random import Random

import pytest

from core.games.business_club.moves import Crisis, Pass
from core.games.protocol import Refused
from core.service.outcomes import publish
from core.service.service import Service
from core.store import keys
from core.store.keys import Address
from core.store.store import Store
from core.store.tables.receipts import AlreadyHandled, Receipt
from core.table import assistance, play, seats
from core.table.model import Ending, Refusal
from tests.tables import ANN, BEN, ended, open_lobby, rated, reposted, shown, started, tapped

GROUP = Address(1, -5)


async def opened(store, table, address=GROUP):
    return await store.tables.open(await store.tables.load(address), table)


def at_prompt(prompt, move):
    return lambda table: play.play(table, play.require_prompt(table, ANN, prompt), move, 0, Random(0))


async def test_one_write_stores_the_table_the_log_the_timer_and_the_stale_board(store, game):
    table = (await opened(store, started(ANN, BEN, game=game, now=store.now()))).table

    assert (await store.tables.load(GROUP)).table == table
    opening, log = await store.archive.log(1, table)
    assert (opening, len(log)) == (table.rules.start(table.setup.options, 2), table.log.length)
    assert await store.redis.zrange(keys.TIMERS, 0, -1) == [b"1:-5:0"]
    assert await store.redis.zrange(keys.send_queue(1), 0, -1) == [b"-5"]
    assert await store.redis.zrange(GROUP.key("due"), 0, -1) == [b"S:0:t"]


async def test_the_loser_of_a_race_is_judged_again(store):
    seen = await opened(store, started(ANN, BEN))
    await store.tables.commit(seen, at_prompt(seen.table.prompt, Pass()))

    with pytest.raises(Refused) as refused:
        await store.tables.commit(seen, at_prompt(seen.table.prompt, Crisis()))

    assert refused.value.reason is Refusal.OLD_BUTTON
    _, log = await store.archive.log(1, (await store.tables.load(GROUP)).table)
    assert [entry.move for entry in log] == [Pass()]


async def test_racing_changes_that_do_not_clash_all_land(store):
    seen = await opened(store, open_lobby(ANN))
    await asyncio.gather(*(store.tables.commit(seen, reposted) for _ in range(5)))
    assert (await store.tables.load(GROUP)).table.group.reposts == 5


async def test_bots_do_not_share_tables(store):
    await opened(store, open_lobby(ANN))
    assert (await store.tables.load(GROUP._replace(bot=2))).table is None


async def test_undo_cuts_the_log(store):
    seen = await opened(store, started(ANN, computers=1))
    for change in (
        lambda t: tapped(t, Pass()),
        lambda t: assistance.undo(t, 0, True, 0),
        lambda t: tapped(t, Crisis()),
    ):
        seen = await store.tables.commit(seen, change)
    assert await store.redis.llen(keys.log(1, "t")) == 2
    assert [entry.move for entry in (await store.archive.log(1, seen.table))[1]] == [Crisis()]


async def test_a_result_is_counted_once_even_after_the_next_table_has_opened(store):
    seen = await opened(store, rated(ANN, BEN))
    seen = await store.tables.commit(seen, lambda table: ended(seats.leave(table, BEN, 0), Ending.STOPPED))
    await store.tables.open(seen, open_lobby(ANN, table_id="next"))

    await asyncio.gather(*(publish(Service(store), 1, "t") for _ in range(3)))
    await publish(Service(store), 1, "t")

    assert (await store.ratings.overall(1, BEN))["business_club"].games == 1
    assert [rating.games for rating in await store.ratings.top(GROUP, "business_club")] == [1]
    assert [table.id for table in await store.history.of_chat(GROUP)] == ["t"]


async def test_a_request_that_races_its_own_repeat_has_one_effect(store):
    seen = await opened(store, open_lobby(ANN))
    await store.tables.commit(seen, reposted, receipt=Receipt(GROUP, 7))
    with pytest.raises(AlreadyHandled):
        await store.tables.commit(seen, reposted, receipt=Receipt(GROUP, 7))
    assert (await store.tables.load(GROUP, Receipt(GROUP, 8))).table.group.reposts == 1


async def test_what_another_process_has_written_is_read_and_not_remembered(store):
    snapshot, elsewhere = await opened(store, started(ANN, BEN)), Store(store.redis)
    assert (await elsewhere.tables.load(GROUP)).table == snapshot.table
    await elsewhere.tables.commit(snapshot, reposted)
    assert (await store.tables.load(GROUP)).table.group.reposts == 1


async def test_starting_a_clock_does_not_write_the_table_again(store):
    seen = await opened(store, started(ANN, BEN))
    written = store.tables.prepare(seen, shown(seen.table, now=5)).batch.commands
    assert [command[0] for command in written[:2]] == ["HSET", "ZADD"] and written[0][2::2] == (
        "rev",
        "clock",
    )
    await store.tables.commit(seen, lambda table: shown(table, now=5))
    assert (await Store(store.redis).tables.load(GROUP)).table == shown(seen.table, now=5)
