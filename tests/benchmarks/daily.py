"""What a daily score costs on a small day and on a large one, and how long a challenge is.

python -m tests.benchmarks.daily
"""

import asyncio
import time
from argparse import ArgumentParser
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import fmean, median

from core.daily.challenges import RULES, challenge, score
from core.daily.par import play_par
from core.games import GAMES
from core.games.protocol import CHANCE
from core.service import daily
from core.service.outcomes import publish
from core.service.service import Service
from core.store.keys import Address
from core.store.queues.tasks import TellScore
from core.store.server.connection import connect
from core.store.store import Store
from core.table.model import Kind
from tests.servers import RedisServer
from tests.tables import ended, started

SIZES = (100, 100_000)


async def cost_of_a_result(results):
    """From a game's outcome to its queued score. Each size has a bot of its own, and they take turns."""
    with RedisServer() as server:
        redis, rng, seconds = connect(server.url), Random(0), defaultdict(list)
        service = Service(store := Store(redis))
        day = daily.today(store)
        for size in SIZES:
            scores = {10**9 + user: round(rng.gauss(0, 25)) for user in range(size)}
            await redis.zadd(f"boardroom:{size}:daily:{day}:business_club", scores)
            await store.daily.set_par(size, day, "business_club", 0)
        for user in range(1, results + 1):
            for size in SIZES:
                table = replace(started(user, computers=1, kind=Kind.DAILY, table_id=str(user)), day=day)
                opened = await store.tables.open(await store.tables.load(Address(size, user)), table)
                await store.tables.commit(opened, lambda table: ended(table, now=store.now()))
                began = time.perf_counter()
                await publish(service, size, table.id)
                await daily.tell_score(service, TellScore(size, table.id))
                seconds[size].append(time.perf_counter() - began)
                await redis.zrem(f"boardroom:{size}:daily:{day}:business_club", user)
        await redis.aclose()
    for size in SIZES:
        print(f"A result on a day with {size:,} scores: {1000 * median(seconds[size]):.2f} ms")


def length_of_a_challenge(game, days):
    """A tap is each roll and each choice that the player's seat has."""
    rules, taps, pars = GAMES[game], [], []
    for day in range(days):
        states = play_par(chosen := challenge(b"benchmark", day, game))
        taps.append(sum(_asked(rules, state) == chosen.seat for state in states[:-1]))
        pars.append(score(game, states[-1], chosen.seat))
    print(f"{game}: {fmean(taps):.0f} taps on average, {max(taps)} at most; par {min(pars)} to {max(pars)}")


def _asked(rules, state):
    if rules.actor(state) == CHANCE:
        return rules.roller(state)
    return None if rules.forced(state) else rules.actor(state)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=300)
    parser.add_argument("--days", type=int, default=40)
    args = parser.parse_args()
    asyncio.run(cost_of_a_result(args.results))
    for game in RULES:
        length_of_a_challenge(game, args.days)


if __name__ == "__main__":
    main()
