"""`boardroom` as a real process, with an environment and a folder of its own."""

import asyncio
import json
import multiprocessing
import os
import re
import signal
import socket
import sys
from contextlib import suppress

import aiohttp
import psutil

PATIENCE = 60

# Importing aiogram costs seconds, so one process does it and the others are its forks.
_FORKS = multiprocessing.get_context("forkserver")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def until(condition):
    """For what another process does, of which nothing gives notice."""
    async with asyncio.timeout(PATIENCE):
        while not (result := await found if asyncio.iscoroutine(found := condition()) else found):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result


def _become(arguments, environment, folder, out, err, command):
    for descriptor, path in ((1, out), (2, err)):
        os.dup2(os.open(path, os.O_WRONLY), descriptor)
    os.chdir(folder)
    # Under nohup the tests would pass on an ignored SIGHUP, which the program respects.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    if command:
        os.execve(command[0], [*command, *arguments], environment)
    os.environ.clear()
    os.environ.update(environment)
    from bot.cli import main

    main(arguments)


class Boardroom:
    """With `command`, that program is run instead of a fork."""

    def __init__(self, folder, name, arguments, settings, command=None):
        own = {"PATH": os.environ["PATH"], "HOME": folder, "BOARDROOM_DATA_DIR": folder / "data"}
        own |= {"BOARDROOM_PORT": 0, "BOARDROOM_MONITOR": 0, "BOARDROOM_PACING": "off"}
        environment = {name: str(value) for name, value in (own | settings).items()}
        if "BOT_TOKEN" in environment:
            assert environment["TELEGRAM_API_URL"].startswith("http://127.0.0.1:"), "tests stay on loopback"
        self._out, self._err = folder / f"{name}.out", folder / f"{name}.err"
        self._out.touch()
        self._err.touch()
        # Here, not at import: the list is shared with any other test that forks.
        _FORKS.set_forkserver_preload(["tests.bot.runtime.preloaded"])
        self._process = _FORKS.Process(
            target=_become, args=(list(arguments), environment, folder, self._out, self._err, command)
        )
        self._process.start()

    @property
    def out(self):
        return self._out.read_text()

    @property
    def err(self):
        return self._err.read_text()

    @property
    def logs(self):
        return [json.loads(line) for line in self.err.splitlines()]

    async def says(self, pattern):
        def found():
            alive = self._process.is_alive()
            match = re.search(pattern, self.out + self.err)
            assert match or alive, f"it ended without saying {pattern!r}: {self.out}{self.err}"
            return match

        return await until(found)

    async def playground(self):
        return (await self.says(r"playground\. Open (http://127\.0\.0\.1:\d+)\n"))[1]

    async def monitor(self, path):
        url = (await self.says(r"metrics on (http://127\.0\.0\.1:\d+)"))[1]
        async with aiohttp.request("GET", url + path) as response:
            return response.status, await response.text()

    async def readiness(self, status):
        """What /readyz says, once it has this status."""

        async def answer():
            got, text = await self.monitor("/readyz")
            return got == status and text

        return await until(answer)

    async def exit_code(self):
        await until(lambda: not self._process.is_alive())
        return self._process.exitcode

    async def stop(self, signum=signal.SIGTERM):
        os.kill(self._process.pid, signum)
        return await self.exit_code()

    async def complaint(self):
        """The one line with which it fails."""
        assert await self.exit_code() == 1, self.err
        assert re.fullmatch(r"boardroom: .+\n", self.err), self.err
        return self.err

    def kill(self):
        self._process.kill()
        self._process.join()
        print(self.out, self.err, file=sys.stderr)


def servers_in(folder):
    """The private servers with their data under the folder, orphans too."""
    found = []
    for process in psutil.process_iter(["name", "cwd"]):
        name, cwd = process.info["name"] or "", process.info["cwd"] or ""
        if name.startswith(("redis", "valkey")) and f"{cwd}/".startswith(f"{folder}/"):
            found.append(process)
    return found


def kill_servers_in(folder):
    for server in servers_in(folder):
        with suppress(psutil.NoSuchProcess):
            server.kill()
