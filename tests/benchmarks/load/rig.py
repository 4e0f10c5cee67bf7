"""A playground, a Redis with the promised durability, and the processes under test."""

from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from bot.playground import Playground
from core.store.server.connection import connect
from core.store.store import Store
from tests.chaos.processes import PRODUCT, bot_service, polling_service, start_all, worker_service
from tests.servers import RedisServer

BASELINE = "tests.benchmarks.load.baseline"
OTHER_CHECKOUT = "tests.benchmarks.load.other_checkout"
THIS_CHECKOUT = Path(__file__).parents[3]


class Result(NamedTuple):
    what: str
    figure: str
    goal: str = ""
    met: bool = True


@dataclass(frozen=True)
class Rig:
    playground: Playground
    store: Store
    server: Any
    bots: list
    workers: list

    def private_chat(self):
        return self.playground.private_chat(self.playground.add_user("Alice"))

    def group(self, people):
        names = ["Alice", "Bob", "Carol", "David", "Erin", "Frank"][:people]
        return self.playground.add_group("Games", map(self.playground.add_user, names))


@asynccontextmanager
async def rig(bots=1, workers=0, pacing=False, module=PRODUCT, polling=False, checkout=None):
    """With `checkout`, the processes start afresh from that folder, and not from one that holds aiogram."""
    module = OTHER_CHECKOUT if checkout else module
    async with AsyncExitStack() as stack:
        # A rewrite of the append-only file would fall into one measurement and not into its counterpart.
        server = stack.enter_context(RedisServer("--auto-aof-rewrite-percentage", "0", durable=True))
        playground = await stack.enter_async_context(Playground(limits=pacing))
        store = Store(connect(server.url), pacing)
        stack.push_async_callback(store.redis.aclose)
        made = Rig(
            playground,
            store,
            server,
            [
                (polling_service if polling else bot_service)(server, playground, pacing, module)
                for _ in range(bots)
            ],
            [worker_service(server, pacing, OTHER_CHECKOUT if checkout else PRODUCT) for _ in range(workers)],
        )
        for service in made.bots + made.workers if checkout else ():
            service.environment["CHECKOUT"] = str(checkout)
        playground.balance(bot.url for bot in made.bots if bot.url)
        await start_all(stack, made.bots + made.workers)
        yield made


def cpu_seconds(*services):
    """User and system time, of all threads, and of a worker's thinkers."""
    return sum(sum(process.cpu_times()[:4]) for service in services for process in _processes(service))


def megabytes(service):
    """Resident memory, with that of a worker's thinkers. What they share is counted for each."""
    return sum(process.memory_info().rss for process in _processes(service)) / 1e6


def _processes(service):
    return [process := psutil.Process(service.process.pid), *process.children()]
