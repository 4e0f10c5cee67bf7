"""Two bots and more demand than the limits allow, with the playground as the judge."""

import asyncio
import time
from functools import partial
from itertools import pairwise
from random import Random

from core.background import in_background
from core.table.model import Level
from tests.benchmarks.load.positions import CLUB, KORO
from tests.benchmarks.load.rig import Result, cpu_seconds, rig
from tests.benchmarks.load.tappers import AtTable
from tests.chaos.seating import started

ALLOWED = 30
# Together they could take 53 a second, and a group's even share would be over its own 20 a minute.
PRIVATE_CHATS, GROUPS = 46, 20
WARM_UP_SECONDS = 8
GROUP_WINDOW = 60


async def pacing(args):
    """Every chat taps again as soon as it sees its board."""
    seconds = max(args.seconds, GROUP_WINDOW + 5)
    async with rig(bots=2, workers=1, pacing=True) as product:
        rng, loops = Random(1), {}
        for number in range(PRIVATE_CHATS + GROUPS):
            game, options, people = (CLUB, KORO)[number % 2]
            private = number < PRIVATE_CHATS
            chat = product.private_chat() if private else product.group(people)
            deal = partial(started, chat, game, options, [Level.EASY] * private, product.store.now(), rng)
            loops[str(chat.id)] = partial(_tap_on, AtTable(product, chat, deal, pictures=True))
        async with in_background(**loops):
            await asyncio.sleep(WARM_UP_SECONDS)
            began, cpu = time.monotonic(), cpu_seconds(*product.bots)
            await asyncio.sleep(seconds)
            ended, cpu = time.monotonic(), cpu_seconds(*product.bots) - cpu
        calls = [call for call in product.playground.calls if call.method.startswith(("send", "edit"))]

    served = {int(chat): [] for chat in loops}
    for call in calls:
        if call.status == 200 and began <= call.time <= ended:
            served[call.chat_id].append(call.time)
    rate, refused = sum(map(len, served.values())) / seconds, sum(call.status == 429 for call in calls)
    yield Result(
        "Sends a second, across two bots",
        f"{rate:.1f}, {rate / ALLOWED:.0%} of the allowed, for {cpu / seconds:.0%} of a core",
        "at least 90%",
        rate >= 0.9 * ALLOWED,
    )
    yield Result("Sends refused with a 429", f"{refused} of {len(calls):,}", "none", not refused)
    share = ALLOWED * seconds / len(served)
    for kind, fair, chats in (
        ("private chat", share, [times for chat, times in served.items() if chat > 0]),
        ("group", min(share, 20), [times for chat, times in served.items() if chat < 0]),
    ):
        counts = sorted(map(len, chats))
        gap = max(later - earlier for times in chats for earlier, later in pairwise([began, *times, ended]))
        yield Result(
            f"Boards to each {kind} in {seconds:.0f} s",
            f"{counts[0]} to {counts[-1]}; the longest gap {gap:.1f} s",
            f"at least {0.75 * fair:.0f}, three quarters of an even share",
            counts[0] >= 0.75 * fair,
        )


async def _tap_on(chat):
    await chat.prepare()
    while True:
        await chat.tap()
        await chat.see_board()
        await chat.prepare()
