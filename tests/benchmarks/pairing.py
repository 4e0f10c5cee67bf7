"""What a wave of pairing costs with many waiting, and how long people wait at a small bot.

python -m tests.benchmarks.pairing
"""

import asyncio
import time
from argparse import ArgumentParser
from dataclasses import replace
from random import Random
from statistics import fmean, median

from core.matching.pairing import pair
from core.service import matches
from core.service.service import Service
from core.store.searches import add_search
from core.store.server.batch import Batch
from core.store.server.connection import connect
from core.store.store import Store
from core.table.clocks import MINUTE
from tests.core.matching.simulation import crowd, small_bot
from tests.servers import RedisServer


def mean_gap(pairs):
    return fmean(abs(one.points - other.points) for one, other in pairs)


async def whole_wave(searches):
    """From reading the pool to the last of the wave's matches being opened, on a real Redis."""
    with RedisServer() as server:
        store = Store(redis := connect(server.url))
        for each in searches:
            since, until = store.now() + each.since, store.now() + each.until
            add_search(batch := Batch(), 1, replace(each, since=since, until=until), store.now())
            await store.tasks.write(batch)
        began = time.perf_counter()
        await matches.pair_waiting(Service(store), 1)
        seconds, opened = time.perf_counter() - began, await store.timers.live_tables()
        await redis.aclose()
    return seconds, opened


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for size in (100, 10_000):
        searches, began = list(crowd(size, Random(args.seed))), time.perf_counter()
        pairs, seconds = pair(searches, 0), time.perf_counter() - began
        in_order = zip(searches[::2], searches[1::2], strict=True)
        whole, opened = asyncio.run(whole_wave(searches))
        print(
            f"{size} waiting: {len(pairs)} pairs in {1000 * seconds:.0f} ms, "
            f"{mean_gap(pairs):.1f} points apart (by arrival {mean_gap(in_order):.0f}); "
            f"the whole wave, opening {opened}: {1000 * whole:.0f} ms"
        )
    for people in (5, 200):
        waits, longest = small_bot(days=365, a_day=20, people=people, seed=args.seed)
        met = [wait for wait in waits if wait is not None]
        print(
            f"{people} people, 20 arrivals a day for a year: {len(met)} of {len(waits)} met, "
            f"after a median of {median(met) / MINUTE:.0f} min; "
            f"at most {longest / MINUTE:.0f} min beside a possible partner"
        )


if __name__ == "__main__":
    main()
