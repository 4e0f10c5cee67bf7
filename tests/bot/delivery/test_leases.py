"""acquire.lua, renew.lua and release.lua."""

import pytest

from bot.delivery.leases import BOARDS_BEFORE_A_MESSAGE, LEASE_SECONDS
from bot.delivery.messages import OUTGOING
from bot.delivery.rate_limit import (
    CHAT_GAP,
)
from bot.delivery.screens import load_screen
from bot.views.page import Page
from core.store.keys import Address
from core.table import screens
from tests.tables import shown, started

PRIVATE = Address(1, 7)


async def test_a_change_while_a_board_is_drawn_is_drawn_next(outbox, leases, acquired, served, clock):
    await outbox.redraw(PRIVATE, "t")
    (lease,) = await acquired()
    await outbox.redraw(PRIVATE, "t")
    assert await acquired() == []

    await leases.release(lease, done=True, not_before=clock.now + CHAT_GAP)
    assert await acquired() == []
    clock.now += CHAT_GAP + 0.1
    assert len(await served()) == 1
    clock.now += 60
    assert await acquired() == []


async def test_a_dead_painters_chat_passes_to_another(outbox, leases, acquired, clock):
    await outbox.redraw(PRIVATE, "t")
    (first,) = await acquired()
    clock.now += LEASE_SECONDS + 0.1
    (second,) = await acquired()
    assert (second.address, second.token != first.token) == (PRIVATE, True)
    assert [(await leases.release(lease, done=True)).held for lease in (first, second)] == [False, True]
    assert len(await acquired()) == 1, "the first painter's send may have landed last"


async def test_only_its_holder_can_renew_a_lease(outbox, leases, acquired, clock):
    await outbox.redraw(PRIVATE, "t")
    (lease,) = await acquired()
    for token, passes_on in ((lease.token, False), ("another", True)):
        clock.now += LEASE_SECONDS - 1
        await leases.renew(lease._replace(token=token))
        clock.now += 1.1
        assert bool(await acquired()) == passes_on


async def test_failures_are_counted_for_each_item_until_it_is_sent(outbox, leases, acquired):
    await outbox.add(PRIVATE, "help", Page(""))
    await leases.release(*await acquired(), done=False, failures=2)
    await outbox.redraw(PRIVATE, "t")
    for failures in (0, 2):
        (lease,) = await acquired()
        assert lease.failures == failures
        await leases.release(lease, done=True)
    await outbox.add(PRIVATE, "help", Page(""))
    assert (await acquired())[0].failures == 0


async def test_boards_go_before_messages_and_a_subject_is_sent_once(outbox, served, clock):
    await outbox.add(PRIVATE, "help", Page("old"))
    await outbox.add(PRIVATE, "help", Page("new"))
    clock.now += 1
    await outbox.redraw(PRIVATE, "t")
    order = []
    for _ in range(3):
        order += await served()
        clock.now += 2
    assert [bool(lease.board_of) for lease in order] == [True, False]
    assert OUTGOING.validate_json(order[1].content).text == "new"


async def test_boards_that_never_let_up_starve_no_message(outbox, served, clock):
    await outbox.add(PRIVATE, "help", Page(""))
    order = []
    for _ in range(BOARDS_BEFORE_A_MESSAGE + 1):
        await outbox.redraw(PRIVATE, "t")
        order += await served()
        clock.now += 2
    assert [bool(lease.board_of) for lease in order] == [True] * BOARDS_BEFORE_A_MESSAGE + [False]


@pytest.mark.parametrize("changed_meanwhile", [False, True])
async def test_a_lease_brings_its_table_and_its_release_can_commit_it(
    store, leases, acquired, changed_meanwhile
):
    await store.tables.open(await store.tables.load(PRIVATE), started(PRIVATE.chat, computers=1))
    (lease,) = await acquired()
    snapshot = (await load_screen(store, 1, "t", lease.content)).snapshot
    assert snapshot == await store.tables.load(PRIVATE)
    if changed_meanwhile:
        await store.tables.commit(snapshot, lambda table: screens.repost(table, PRIVATE.chat))

    commit = store.tables.prepare(snapshot, shown(snapshot.table, now=5))
    released = await leases.release(lease, done=True, commit=commit)
    stored = (await store.tables.load(PRIVATE)).table
    assert (released.committed, stored.clock.shown) == ((False, None) if changed_meanwhile else (True, 5))
