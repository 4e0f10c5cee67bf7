"""Solo games as a first deployment runs them: polling, with pictures and pacing."""

import asyncio
import time
from functools import partial
from random import Random
from statistics import quantiles

from core.table.model import Level
from tests.benchmarks.load.positions import CLUB, KORO
from tests.benchmarks.load.rig import BASELINE, Result, cpu_seconds, rig
from tests.benchmarks.load.tappers import AtBaseline, AtTable
from tests.chaos.seating import started

GAMES = 20
# Longer than a chat's second between sends, as a person's is.
THINKING_SECONDS = 1.5, 2.5
WARM_UP_SECONDS = 6


async def solo(args):
    rng = Random(1)
    async with rig(workers=1, pacing=True, polling=True) as product:
        chats = []
        for number in range(GAMES):
            (game, options, _), chat = (CLUB, KORO)[number % 2], product.private_chat()
            deal = partial(started, chat, game, options, [Level.NORMAL], product.store.now(), rng)
            chats.append(AtTable(product, chat, deal, pictures=True))
        waits, (bot, worker, redis) = await _measure(
            chats, [*product.bots, *product.workers, product.server], args, rng
        )
    async with rig(module=BASELINE) as baseline:
        bare_chats = [AtBaseline(baseline, chat.sizes) for chat in chats]
        bare_waits, (bare,) = await _measure(bare_chats, baseline.bots, args, rng)
    yield Result(
        f"CPU a tap in {GAMES} polled solo games, over {len(waits)} taps",
        f"{bot:.1f} ms in the bot, {worker:.1f} in the worker, {redis:.1f} in Redis; baseline {bare:.1f}",
    )
    yield Result("From a tap to the new board", f"{_spread(waits)}; the baseline {_spread(bare_waits)}")


async def _measure(chats, services, args, rng):
    """Gives each tap's seconds until its board, and each service's CPU milliseconds a tap."""

    async def play(chat, until):
        waits = []
        while time.monotonic() < until:
            await chat.prepare()
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS))
            began = time.perf_counter()
            await chat.tap()
            await chat.see_board()
            waits.append(time.perf_counter() - began)
        return waits

    for seconds in (WARM_UP_SECONDS, args.seconds):
        before, until = [cpu_seconds(service) for service in services], time.monotonic() + seconds
        waits = [
            wait for each in await asyncio.gather(*(play(chat, until) for chat in chats)) for wait in each
        ]
    return waits, [
        1000 * (cpu_seconds(s) - cpu) / len(waits) for s, cpu in zip(services, before, strict=True)
    ]


def _spread(seconds):
    cuts = quantiles(seconds, n=100)
    return f"median {1000 * cuts[49]:.0f} ms, 95th percentile {1000 * cuts[94]:.0f} ms"
