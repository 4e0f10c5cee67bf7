from bot.delivery.messages import OUTGOING
from bot.views.page import Page
from core.store.keys import Address
from core.store.tables.chat_move import move_chat
from core.table import seats
from tests.tables import ANN, BEN, open_lobby, started

GROUP, SUPERGROUP = Address(1, -5), Address(1, -1005)


async def test_a_chat_moves_once(store):
    for table in (started(ANN, BEN), open_lobby(ANN, table_id="late")):
        await store.tables.open(await store.tables.load(GROUP), table)
        await move_chat(store.redis, store.tables, GROUP, SUPERGROUP)
    assert (await store.tables.load(SUPERGROUP)).table.id == "t"


async def test_waiting_messages_follow_a_group_to_its_new_id(store, outbox, served):
    for subject in ("help", "edit:5"):
        await outbox.add(GROUP, subject, Page(subject))
    await move_chat(store.redis, store.tables, GROUP, SUPERGROUP)
    (lease,) = await served()
    assert (lease.address, OUTGOING.validate_json(lease.content).text) == (SUPERGROUP, "help")
    assert not await store.redis.exists(SUPERGROUP.key("due"))


async def test_a_commit_that_races_the_move_reaches_the_moved_table(store):
    old, new = Address(1, -5), Address(1, -1005)
    before = await store.tables.open(await store.tables.load(old), started(ANN, BEN))
    await move_chat(store.redis, store.tables, old, new)

    await store.tables.commit(before, lambda table: seats.leave(table, BEN, 0))

    assert (await store.tables.load(new)).table.seats[1].absence
    assert (await store.tables.load(old)).table is None
