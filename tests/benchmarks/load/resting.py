"""What tables cost while nobody taps: memory, and idle CPU."""

import asyncio
import time
from functools import partial
from random import Random

from tests.benchmarks.load.positions import CLUB, KORO, LARGEST, fill, moved_to, played_to
from tests.benchmarks.load.rig import Result, cpu_seconds, rig
from tests.chaos.seating import last_board, seat

COPIES = 40


async def memory(args):
    """By the growth of the server's own total, so that indexes and the keys' overhead are counted too."""
    async with rig() as product:
        rng, now = Random(1), product.store.now()
        for game, options, people in (CLUB, KORO, *LARGEST):
            chats = [product.group(people) for _ in range(5)]
            tables = [played_to(200, chat, game, options, now, rng, endless=True) for chat in chats]
            before = await _used_with(product, tables)
            size = (await _used_with(product, tables * COPIES) - before) / (len(tables) * COPIES) / 1000
            sets = " with both expansions" * ("harbor" in options)
            what = f"Redis memory at move 200, {game}{sets}, {people} seats"
            yield Result(what, f"{size:.1f} KB", "at most 20 KB", size <= 20)


async def _used_with(rig, tables):
    for table in tables:
        chat = rig.group(len(table.seats))
        await seat(rig.store, chat, moved_to(chat, table), pictures=False)
        await rig.playground.until(partial(last_board, chat), chat=chat)
    used = await rig.store.redis.info("memory")
    return used["used_memory"] - used["mem_clients_normal"] - used["mem_aof_buffer"]


async def idle(args):
    async with rig(workers=1, pacing=True) as product:
        await fill(product, args.tables, Random(1))
        await asyncio.sleep(3)
        parts = {"bot": product.bots[0], "worker": product.workers[0], "Redis": product.server}
        before, began = {name: cpu_seconds(part) for name, part in parts.items()}, time.monotonic()
        await asyncio.sleep(args.seconds / 2)
        took = time.monotonic() - began
        shares = {name: (cpu_seconds(part) - before[name]) / took for name, part in parts.items()}
        total, each = sum(shares.values()), ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
        what = f"Idle CPU with {await product.store.timers.live_tables():,} waiting tables"
        yield Result(what, f"{total:.1%} of a core: {each}", "under 2%", total < 0.02)
