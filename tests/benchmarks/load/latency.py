"""From a tap to its acknowledgement, at a steady rate that does not wait for the answers."""

import asyncio
import time
from functools import partial
from random import Random
from statistics import quantiles

from tests.benchmarks.load.positions import CLUB, KORO
from tests.benchmarks.load.rig import BASELINE, THIS_CHECKOUT, Result, cpu_seconds, megabytes, rig
from tests.benchmarks.load.tappers import AtBaseline, AtTable
from tests.chaos.seating import started

RATE = 30
SOLO_GAMES, GROUPS = 120, 30
WARM_UP_SECONDS = 10


async def latency(args):
    async with rig(workers=1, checkout=THIS_CHECKOUT) as product:
        rng, chats = Random(1), []
        for number in range(SOLO_GAMES + GROUPS):
            game, options, people = (CLUB, KORO)[number % 2]
            solo = number < SOLO_GAMES
            chat = product.private_chat() if solo else product.group(people)
            deal = partial(started, chat, game, options, [args.level] * solo, product.store.now(), rng)
            chats.append(AtTable(product, chat, deal, pictures=True))
        async with Crowd(chats[:SOLO_GAMES], chats[SOLO_GAMES:]) as crowd:
            await crowd.tap_for(WARM_UP_SECONDS)
            parts = (product.bots[0], product.workers[0], product.server)
            before, solo_before = [cpu_seconds(part) for part in parts], crowd.by_first_choice
            ours = await crowd.tap_for(args.seconds)
            bot, worker, redis = (
                (cpu_seconds(p) - b) / args.seconds for p, b in zip(parts, before, strict=True)
            )
            solo = (crowd.by_first_choice - solo_before) / len(ours)
            held = megabytes(product.workers[0])
    async with rig(module=BASELINE) as baseline:
        sizes = [size for chat in chats for size in chat.sizes]
        async with Crowd(
            [AtBaseline(baseline, rng.sample(sizes, len(sizes))) for _ in range(GROUPS)]
        ) as crowd:
            await crowd.tap_for(WARM_UP_SECONDS / 5)
            bare = await crowd.tap_for(args.seconds)
    (median, slow), (bare_median, bare_slow) = _percentiles(ours), _percentiles(bare)
    limit = 3 * bare_slow
    yield Result(
        f"Tap to acknowledgement, 99th percentile of {len(ours):,} in {args.seconds} s",
        f"{slow:.0f} ms against {bare_slow:.0f}; medians {median:.1f} and {bare_median:.1f}",
        f"at most {limit:.0f} ms",
        slow <= limit and len(ours) >= 0.99 * RATE * args.seconds,
    )
    yield Result(
        "Meanwhile",
        f"{solo:.0%} of the taps against {args.level}; CPU: bot {bot:.0%}, worker {worker:.0%}, "
        f"Redis {redis:.0%}",
    )
    yield Result("A worker with its thinkers", f"{held:.0f} MB", "under 250 MB", held < 250)


class Crowd:
    """Each tap comes from the chat that has been ready longest. The reserve taps while all others wait."""

    def __init__(self, chats, reserve=()):
        self._chats, self._reserve = chats, set(reserve)
        self._ready, self._tasks = [], set()
        self.by_first_choice = 0

    async def __aenter__(self):
        for chat in (*self._chats, *self._reserve):
            self._spawn(self._prepare(chat))
        await asyncio.gather(*self._tasks)
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def tap_for(self, seconds):
        began, taps = time.monotonic(), []
        for number in range(round(RATE * seconds)):
            await asyncio.sleep(began + number / RATE - time.monotonic())
            if self._ready:
                self._ready.remove(chat := min(self._ready, key=self._reserve.__contains__))
                self.by_first_choice += chat not in self._reserve
                taps.append(tap := self._spawn(chat.tap()))
                self._spawn(self._follow(chat, tap))
        return await asyncio.gather(*taps)

    async def _follow(self, chat, tap):
        await tap
        await chat.see_board()
        await self._prepare(chat)

    async def _prepare(self, chat):
        await chat.prepare()
        self._ready.append(chat)

    def _spawn(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        return task


def _percentiles(seconds):
    cuts = quantiles(seconds, n=100)
    return 1000 * cuts[49], 1000 * cuts[98]
