"""What goes wrong: kills, failovers, clock steps, hangs, failing requests, and repeated or lost work."""

import asyncio
import json
import time
from collections import Counter
from contextlib import suppress

import psutil
from arq.connections import ArqRedis
from arq.constants import job_key_prefix
from redis.exceptions import RedisError

from bot.playground.faults import Fault
from core.store import keys
from core.store.queues.tasks import TASK, PublishOutcome
from tests.chaos.processes import STEP_SECONDS
from worker.queue import TASK_JOB

STORM_SECONDS = 6
KILLS_A_STORM = 3
FAILING_SHARE, FAILING_POLLS = 0.1, 0.3
FAILOVER_EVERY = 3
VETERAN_EVERY = 10
# By then a thinker has loaded its networks.
THINKER_AGE = 3
FAULTS = {
    "429s": [Fault(429, retry_after=1), Fault(429, retry_after=3)],
    "5xx": [Fault(500), Fault(502), Fault(502, applied=True)],
    # The long ones outlast the bot's patience.
    "hangs": [Fault(504, hang=seconds, applied=applied) for seconds in (2, 30) for applied in (False, True)],
}


class Storms:
    def __init__(self, playgrounds, redis, server, bots, workers, veterans, rng):
        self.done = Counter()
        self.deaths = []
        """Of processes that nobody killed."""
        self._playgrounds, self._redis, self._server, self._rng = playgrounds, redis, server, rng
        self._roles = {"bots": bots, "workers": workers}
        self._queue = ArqRedis(
            redis.connection_pool,
            job_serializer=lambda job: json.dumps(job).encode(),
            default_queue_name=keys.JOBS,
        )
        self._victims, self._raging = [], False
        self._veterans, self._asking, self._hung = list(veterans), [], []

    async def rage(self):
        """One storm. Gives the time at which every part was back."""
        self._raging = True
        for playground in self._playgrounds:
            playground.faults.hook = self._fault
        await self._step_a_clock()
        self._hang_a_thinker()
        if self.done["storms"] % VETERAN_EVERY == 0:
            self._asking.append(asyncio.create_task(self._veterans.pop().ask()))
            self.done["veterans who asked to be forgotten"] += 1
        if self.done["storms"] % FAILOVER_EVERY == 0:
            await asyncio.to_thread(self._server.fail_over)
            self.done["failovers"] += 1
        await asyncio.gather(asyncio.sleep(STORM_SECONDS), *map(self._kill, self._next_victims()))
        self._raging = False
        for playground in self._playgrounds:
            playground.faults.clear()
        self.done["storms"] += 1
        return time.monotonic()

    async def meddle(self):
        """Repeats updates and jobs in any weather, and drops jobs in a storm."""
        while True:
            await asyncio.sleep(0.1)
            for playground in self._playgrounds:
                if not playground.updates.repeats:
                    playground.deliver_twice()
                    self.done["updates repeated"] += 1
            with suppress(RedisError, OSError):
                for job in await self._redis.zrange(keys.JOBS, -2, -1):
                    await self._meddle_with(job.decode())

    async def count_again(self, address, table):
        """A result's job runs only once a game, so chance would seldom repeat it."""
        with suppress(RedisError, OSError):
            for _ in range(2):
                await self._queue.enqueue_job(
                    TASK_JOB, TASK.dump_json(PublishOutcome(address.bot, table)).decode()
                )
                self.done["jobs repeated"] += 1

    def note_deaths(self, services):
        self.deaths += [service.name for service in services if not service.process.is_alive()]

    def end(self):
        """A thinker that was stopped outlives a worker that is killed."""
        for task in self._asking:
            task.cancel()
        for thinker in self._hung:
            with suppress(psutil.Error):
                thinker.kill()

    def _hang_a_thinker(self):
        """Stops one of each worker's for good. The next move that it is asked for hangs."""
        for worker in self._roles["workers"]:
            with suppress(psutil.Error):
                thinkers = psutil.Process(worker.process.pid).children()
                if ready := [each for each in thinkers if each.create_time() < time.time() - THINKER_AGE]:
                    self._hung.append(thinker := self._rng.choice(ready))
                    thinker.suspend()
                    self.done["thinkers hung"] += 1

    async def _step_a_clock(self):
        """By five minutes, in turn back and forward: one process's, and in every other storm Redis's too."""
        storm, services = self.done["storms"], [*self._roles["bots"], *self._roles["workers"]]
        self.note_deaths(services)
        self._rng.choice(services).step_clock(back=storm % 2 == 0)
        self.done["steps of a process's clock"] += 1
        if storm % 2:
            # To the shared clock this is the same as a step of the time that it is added to.
            await self._redis.hincrbyfloat(
                keys.CLOCK, "shift", -STEP_SECONDS if storm % 4 == 1 else STEP_SECONDS
            )
            self.done["steps of Redis's clock"] += 1

    def _next_victims(self):
        """Dealt from a deck, so that two storms meet every process. Some storms take out a whole role."""
        if len(self._victims) < 2:
            self._victims = [self._server, *self._roles["bots"], *self._roles["workers"]]
            self._rng.shuffle(self._victims)
        victims, self._victims = self._victims[:KILLS_A_STORM], self._victims[KILLS_A_STORM:]
        more = self._rng.choice([[], [self._server], *self._roles.values()])
        return list(dict.fromkeys(victims + more))

    async def _kill(self, victim):
        when, down = self._rng.uniform(0, STORM_SECONDS / 2), self._rng.uniform(0, 3)
        await asyncio.sleep(when)
        is_redis = victim is self._server
        self.note_deaths([] if is_redis else [victim])
        victim.kill()
        self.done[f"kills of {'Redis' if is_redis else victim.name.partition('-')[0] + 's'}"] += 1
        await asyncio.sleep(down)
        await (asyncio.to_thread(victim.start) if is_redis else victim.start())

    def _fault(self, method, chat):
        if method == "getUpdates" and self._rng.random() < FAILING_POLLS:
            self.done["failed polls"] += 1
            return Fault(502)
        starting_up = chat is None and method != "answerCallbackQuery"
        if starting_up or self._rng.random() > FAILING_SHARE:
            return None
        kind = self._rng.choice(list(FAULTS))
        self.done[kind] += 1
        return self._rng.choice(FAULTS[kind])

    async def _meddle_with(self, job):
        if self._raging and self._rng.random() < 0.5:
            self.done["jobs dropped"] += await self._redis.zrem(keys.JOBS, job)
        elif self._rng.random() < 0.5 and (stored := await self._redis.get(job_key_prefix + job)):
            call, delay = json.loads(stored), self._rng.choice([0, 0, 2])
            await self._queue.enqueue_job(call["f"], *call["a"], _defer_by=delay)
            self.done["jobs repeated"] += 1
