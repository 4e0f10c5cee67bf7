"""Adding a reader of results."""

import pytest

from core.service import outcomes
from core.service.service import Service
from core.store.keys import Address
from tests.tables import ANN, BEN, ended, rated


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
