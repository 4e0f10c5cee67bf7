import pytest

from bot.middlewares.throttling import ThrottlingMiddleware
from bot.views.keyboards.callback_data import MoveButton
from tests.tables import ANN, BEN, reposted, started


async def test_a_flood_is_turned_away_for_a_while_and_others_are_not(rig, clock):
    answers = [await rig.run(ThrottlingMiddleware(), rig.tap(ANN)) for _ in range(5)]
    assert answers[:4] == [None] * 4
    assert "Too many taps" in answers[4].text
    assert await rig.run(ThrottlingMiddleware(), rig.tap(BEN)) is None
    clock.now += 1
    assert await rig.run(ThrottlingMiddleware(), rig.tap(ANN)) is None


async def test_a_command_costs_two_taps(rig):
    for _ in range(5):
        await rig.run(ThrottlingMiddleware(), rig.command())
    assert len(rig.handled) == 2


async def test_playing_fast_is_no_flood(rig):
    await rig.open(started(ANN, BEN))
    for update_id in range(9):
        data = await rig.with_context(
            rig.tap(ANN, update_id) | {"callback_data": MoveButton(table="t", prompt=1, action="pass")}
        )
        await rig.run(ThrottlingMiddleware(), data, lambda data: data["request"].commit(reposted))
    assert (await rig.store.tables.load(rig.address)).table.group.reposts == 9


async def test_nor_is_an_update_that_waits_out_an_outage(rig):
    async def fail(_):
        raise ConnectionError

    for _ in range(9):
        with pytest.raises(ConnectionError):
            await rig.run(ThrottlingMiddleware(), rig.command(), fail)
