"""Opening a table with no request at hand, and adding a reader of results."""

import asyncio

import pytest

from core.games import GAMES
from core.service import opening, outcomes
from core.service.service import Service
from core.store.keys import Address
from core.table.model import Kind, Lineup, Pace, Screen, Seat
from tests.tables import ANN, BEN, ended, rated


async def test_asked_twice_at_once_the_worker_starts_one_game(store, game):
    lineup, people = Lineup(GAMES[game].types.options(), Pace.FAST), [Seat(ANN), Seat(BEN)]
    screens = [Screen(user, user=user) for user in (ANN, BEN)]
    tables = await asyncio.gather(
        *(
            opening.start_game(
                Service(store), Address(1, ANN), game, Kind.INVITATION, lineup, people, screens, "pair.1"
            )
            for _ in range(2)
        )
    )
    assert (len({table.id for table in tables}), await store.timers.live_tables()) == (1, 1)


async def test_a_subscriber_that_fails_holds_up_no_other_and_each_reads_an_outcome_once(store, monkeypatch):
    failures = [RuntimeError("once")]

    async def count_games(transaction, game):
        if failures:
            raise failures.pop()
        transaction.batch.add("INCR", f"games:{game.table.game}")

    monkeypatch.setattr(outcomes, "SUBSCRIBERS", {"usage": count_games, **outcomes.SUBSCRIBERS})
    seen = await store.tables.open(await store.tables.load(Address(1, -5)), rated(ANN, BEN))
    await store.tables.commit(seen, ended)
    with pytest.raises(RuntimeError):
        await outcomes.publish(Service(store), 1, "t")
    assert len(await store.history.of_user(1, ANN)) == 1

    for _ in range(2):
        await outcomes.publish(Service(store), 1, "t")
    assert (await store.redis.get("games:business_club"), len(await store.history.of_user(1, ANN))) == (
        b"1",
        1,
    )
