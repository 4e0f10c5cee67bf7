"""The clean-up after a ban, step by step."""

from random import Random

import pytest

from core.service import bans
from core.service.service import Service
from core.store import keys
from core.store.keys import Address
from core.store.store import Store
from core.table.model import Absence
from tests.core.service.test_forgetting import work
from tests.tables import ANN, BEN, CY, open_lobby, started


@pytest.fixture
async def service(store):
    for bot in (1, 2):
        await store.heartbeats.beat(bot)
    return Service(store)


async def put(store, home, table):
    await store.tables.open(await store.tables.load(home), table)


async def table_at(store, home):
    return (await store.tables.load(home)).table


async def test_a_ban_reaches_every_bot_and_what_was_begun_just_after_it(service, store, clock):
    game, lobby, late = Address(1, -5), Address(2, -5), Address(1, -6)
    await put(store, game, started(ANN, BEN, CY, now=clock.now))
    await put(store, lobby, open_lobby(ANN, BEN, now=clock.now))
    assert await bans.ban(service, ANN)
    await work(service, Random(0))
    table = await table_at(store, game)
    assert table.live and [seat.absence for seat in table.seats if seat.user == ANN] == [Absence.RESIGNED]
    assert ((table := await table_at(store, lobby)).users, table.host) == ([BEN], BEN)

    await put(store, late, open_lobby(BEN, ANN, table_id="late", now=clock.now))
    clock.now += bans.KNOWN_WITHIN
    await work(service, Random(0))
    assert (await table_at(store, late)).users == [BEN]
    assert not await store.redis.zcard(keys.TASKS)


async def test_a_ban_that_is_lifted_before_the_worker_runs_costs_no_game(service, store, clock):
    await put(store, home := Address(1, -5), open_lobby(ANN, BEN, now=clock.now))
    await bans.ban(service, ANN)
    assert await bans.unban(service, ANN) and not await bans.unban(service, ANN)
    await work(service, Random(0))
    assert (await table_at(store, home)).users == [ANN, BEN]


async def test_another_process_learns_of_each_change(service, store, clock):
    other = Service(Store(store.redis, now=clock))
    for change, user, expected in (
        (bans.ban, ANN, [ANN]),
        (bans.ban, BEN, [ANN, BEN]),
        (bans.unban, ANN, [BEN]),
    ):
        await change(service, user)
        await other.store.bans.refresh()
        assert [each for each in (ANN, BEN, None) if bans.is_banned(other, each)] == expected
