"""Bots and workers as real processes, which know only a playground and a Redis of the test's own."""

import asyncio
import multiprocessing
import os
import runpy
import signal
import socket
import sys
import time
from contextlib import suppress
from itertools import count

PRODUCT = "bot"
START_SECONDS = 120
STEP_SECONDS = 300
_STEPS = {signal.SIGUSR1: -STEP_SECONDS, signal.SIGUSR2: STEP_SECONDS}
# Below the ports that the system hands out, so that no connection takes a killed bot's port.
_PORTS = (20_000 + number % 10_000 for number in count(os.getpid() * 20))
_NUMBERS = count(1)
# Importing aiogram takes seconds, so each process is forked from one that has done that and nothing else.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["aiogram"])


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port := next(_PORTS)))
            return port


class Service:
    """`python -m MODULE ROLE` in the Redis's folder, where there is no .env. Logs "running" once it is up."""

    def __init__(self, role, server, settings, module=PRODUCT):
        self.name = f"{role}-{next(_NUMBERS)}"
        self.log = server.folder / f"{self.name}.log"
        self.url = settings.get("WEBHOOK_URL")
        self.process = None
        self._command = [module, role]
        self.environment = {
            "REDIS_URL": server.url,
            "BOARDROOM_MONITOR": "0",
            "BOARDROOM_LOG_FORMAT": "json",
            **settings,
        }

    async def start(self):
        """Tries again as a supervisor would: a process that finds no Redis exits."""
        async with asyncio.timeout(START_SECONDS):
            while not await self._comes_up():  # noqa: ASYNC110
                await asyncio.sleep(0.2)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.join()

    def step_clock(self, back):
        """As if its machine's clock had been set."""
        os.kill(self.process.pid, signal.SIGUSR1 if back else signal.SIGUSR2)

    async def _comes_up(self):
        self.log.touch()
        before = self.log.stat().st_size
        self.process = _FORKS.Process(target=_become, args=(self._command, self.environment, self.log))
        self.process.start()
        while self.process.is_alive():
            if b" running" in self.log.read_bytes()[before:]:
                return True
            await asyncio.sleep(0.05)
        return False


def _become(command, environment, log):
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(log.parent)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    _allow_clock_steps()
    sys.argv = command
    runpy.run_module(command[0], run_name="__main__")


def _allow_clock_steps():
    true_time, offset = time.time, 0

    def step(number, _):
        nonlocal offset
        offset += _STEPS[number]

    time.time = lambda: true_time() + offset
    for number in _STEPS:
        signal.signal(number, step)


def polling_service(server, playground, pacing=False, module=PRODUCT):
    settings = {
        "BOT_TOKEN": playground.token,
        "TELEGRAM_API_URL": playground.url,
        "BOARDROOM_PACING": str(pacing),
    }
    return Service("bot", server, settings, module)


def bot_service(server, playground, pacing=False, module=PRODUCT):
    port = free_port()
    settings = {
        "BOT_TOKEN": playground.token,
        "TELEGRAM_API_URL": playground.url,
        "WEBHOOK_URL": f"http://127.0.0.1:{port}/",
        "WEBHOOK_SECRET": "loopback-only",
        "WEBHOOK_LISTEN": str(port),
        "BOARDROOM_PACING": str(pacing),
    }
    return Service("bot", server, settings, module)


def worker_service(server, pacing=False, module=PRODUCT):
    return Service("worker", server, {"BOARDROOM_PACING": str(pacing)}, module)


async def start_all(stack, services):
    """They are killed when the stack closes."""
    for service in services:
        stack.callback(service.kill)
    try:
        await asyncio.gather(*(service.start() for service in services))
    except TimeoutError:
        raise AssertionError([service.log.read_text()[-2000:] for service in services]) from None


def run_to_the_end(main):
    """Like asyncio.run, but SIGTERM unwinds it as Ctrl-C does, so that no process is left behind."""

    async def stoppable():
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
        return await main

    try:
        return asyncio.run(stoppable())
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("stopped")
