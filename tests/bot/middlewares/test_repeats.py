import pytest

from bot.middlewares.context import ContextMiddleware
from bot.middlewares.repeats import RepeatsMiddleware
from bot.views.keyboards.callback_data import MoveButton
from tests.tables import ANN, BEN, reposted, started


async def deliver(rig, update_id, handler=None):
    async def with_context(data):
        rig.handled.pop()
        return await rig.run(ContextMiddleware(), data, handler)

    data = rig.command(update_id=update_id)
    del data["receipt"]
    return await rig.run(RepeatsMiddleware(), data, with_context)


async def test_an_update_is_handled_once_whether_or_not_it_commits(rig):
    await rig.open(started(ANN, BEN))
    for update_id in (1, 1):
        await deliver(rig, update_id)
    for update_id in (2, 2):
        await deliver(rig, update_id, lambda data: data["request"].commit(reposted))
    assert [data["receipt"].id for data in rig.handled] == [1, 2]
    assert await rig.store.redis.lrange(rig.address.key("receipts"), 0, -1) == [b"2", b"1"]


async def test_one_that_failed_is_handled_again(rig):
    async def fail(_):
        raise ConnectionError

    with pytest.raises(ConnectionError):
        await deliver(rig, 1, fail)
    await deliver(rig, 1)
    assert len(rig.handled) == 2


async def test_one_that_was_turned_away_costs_no_write(rig):
    await rig.run(RepeatsMiddleware(), rig.command())
    assert await rig.store.redis.keys() == []


@pytest.mark.parametrize(("behind", "receipts"), [(1, []), (0, [b"1"]), (-1, [b"1"])])
async def test_a_move_that_is_out_of_date_for_good_costs_no_write(rig, behind, receipts):
    await rig.open(table := started(ANN, BEN))
    button = MoveButton(table=table.id, prompt=table.prompt - behind, action="pass")
    await rig.run(
        RepeatsMiddleware(),
        rig.tap() | {"callback_data": button},
        lambda data: rig.run(ContextMiddleware(), data),
    )
    assert await rig.store.redis.lrange(rig.address.key("receipts"), 0, -1) == receipts
