import pytest

from bot.delivery.attempt import TRIES
from core.table.screens import repost
from tests.e2e.world import eventually
from tests.proxy import Proxy


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_that_fails_for_a_while_pauses_no_table(world, scheme):
    async with Proxy(scheme, world.playground.url) as proxy:
        await world.stop_bot()
        await world.start_bot(proxy=proxy.url())
        room = await world.private().open("/solo machi_koro")
        before = await room.board()

        async def tried_often():
            failures = await world.store.redis.hget(
                room.address.key("gate"), f"failures:S:0:{(await room.table()).id}"
            )
            return int(failures or 0) >= TRIES

        proxy.break_down()
        await room.change(lambda table: repost(table, room.chat.id))
        await eventually(tried_often)
        proxy.working = True
        assert (await room.board()).id > before.id and (await room.table()).running
        await room.idle()
        await world.stop_bot()
