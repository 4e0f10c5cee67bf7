from itertools import pairwise

import pytest

from bot.delivery.rate_limit import (
    CHAT_GAP,
    GROUP_MESSAGES,
    GROUP_SENDS,
    NextSend,
    RateLimit,
    next_in_window,
)
from bot.views.page import Page
from core.store.keys import Address
from core.store.server.script import Script
from core.store.store import Store

GROUP, PRIVATE = Address(1, -5), Address(1, 7)


@pytest.mark.parametrize(
    ("sent", "wait"),
    [
        ([100] * 9, 0),
        ([100] * 10, 60 / 11),
        ([100] * 20, 60),
        ([100] * 9 + [40] * 11, 0),
        ([100] * 19 + [50], 10),
    ],
)
def test_half_a_window_goes_at_once_and_the_rest_is_spread(sent, wait):
    assert next_in_window(sent, 20, now=100) == pytest.approx(100 + wait)


async def test_slots_are_a_gap_apart_and_idle_time_saves_none_up(store):
    next_slot = Script(store.redis, "bot.delivery", "next_slot")
    slots = [float(await next_slot(["slot"], now=now, gap=0.25)) for now in (10, 10, 10.1, 20)]
    assert slots == [10, 10.25, 10.5, 20]


async def test_without_pacing_nothing_is_limited(store):
    limit = RateLimit(Store(store.redis, pacing=False), 1)
    await limit.wait_for_slot()
    assert (await limit.count_send(GROUP, is_board=True), await store.redis.keys()) == (NextSend(), [])


async def test_a_busy_group_gets_its_twenty_a_minute_without_a_freeze_and_holds_nobody_up(
    outbox, served, clock
):
    sends = {GROUP: [], PRIVATE: []}
    for _ in range(170):
        for address in sends:
            await outbox.redraw(address, "t")
        for lease in await served():
            sends[lease.address].append(clock.now)
        clock.now += CHAT_GAP + 0.1
    times = sends[GROUP]
    assert min(later - earlier for earlier, later in zip(times, times[GROUP_SENDS:], strict=False)) >= 60
    assert max(later - earlier for earlier, later in pairwise(times)) < 6
    assert (len(times) >= 3 * GROUP_SENDS, len(sends[PRIVATE])) == (True, 170)


async def test_under_a_flood_of_messages_the_board_keeps_its_share(outbox, served, clock):
    """A move every six seconds and a command every two, for five minutes."""
    waits, messages, moved = [], [], None
    for tick in range(600):
        if tick % 12 == 0:
            moved = moved or clock.now
            await outbox.redraw(GROUP, "t")
        if tick % 4 == 1:
            await outbox.add(GROUP, str(tick % 40), Page(""))
        for lease in await served():
            if bool(lease.board_of):
                waits, moved = [*waits, clock.now - moved], None
            else:
                messages.append(clock.now)
        clock.now += 0.5
    assert (len(waits), max(waits) <= 5) == (50, True)
    assert (
        min(later - earlier for earlier, later in zip(messages, messages[GROUP_MESSAGES:], strict=False))
        >= 60
    )


async def test_after_the_result_messages_have_the_whole_limit_again(outbox, served, clock):
    for game_over in (False, True):
        await outbox.redraw(GROUP, "t")
        await served(game_over)
        clock.now += 2
    for number in range(GROUP_MESSAGES):
        await outbox.add(GROUP, str(number), Page(""))
        assert len(await served()) == 1
        clock.now += 2
