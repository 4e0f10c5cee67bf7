"""The playground as a whole: its people, its server and its faults."""

import asyncio
import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar

from aiohttp import web

from bot.playground.chats import BOT, TOKEN, Chat
from bot.playground.faults import Fault, Faults, Plan
from bot.playground.limits import Limits
from bot.playground.loopback import is_loopback
from bot.playground.methods import bot_api
from bot.playground.page import Page
from bot.playground.people import People
from bot.playground.saving import StateFile
from bot.playground.scripted import ScriptedMembers
from bot.playground.server import LONGEST_HOLD, MAX_REQUEST_BYTES, ApiServer, local_only
from bot.playground.world import World

T = TypeVar("T")

HOST = "127.0.0.1"


class Playground(People):
    def __init__(
        self,
        limits: bool = True,
        state_file: Path | str | None = None,
        token: str = TOKEN,
        holding: bool = False,
    ) -> None:
        super().__init__(World(replace(BOT, id=int(token.partition(":")[0]))))
        self.token = token
        self.url = ""
        self.limits = Limits(limits)
        self.faults = Faults()
        methods = bot_api(self.world, self.updates, self.taps, self.limits, self.ephemeral, self.queries)
        self._api = ApiServer(token, methods, self.faults, self.world.changes)
        self._api.holding = holding
        self.calls = self._api.calls
        self.scripted = ScriptedMembers(self)
        self._page = Page(self, self.scripted)
        self._runner: web.AppRunner | None = None
        self._state_file = StateFile(Path(state_file), self.world) if state_file else None
        if self._state_file:
            self._state_file.load()

    async def start(self, port: int = 0) -> None:
        """Listen on loopback; on any free port by default. Raises OSError if the port is taken."""
        app = web.Application(middlewares=[local_only], client_max_size=MAX_REQUEST_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._api.handle)
        app.add_routes(self._page.routes())
        # Long polls never end by themselves: drop them with their client, and don't wait for them at the end.
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port, backlog=1024).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner = runner
        self.url = f"http://{HOST}:{runner.addresses[0][1]}"
        if self._state_file:
            self._state_file.start()
        self.scripted.start()

    async def stop(self) -> None:
        if self._runner is None:
            return
        runner, self._runner = self._runner, None
        await runner.cleanup()
        await self.scripted.stop()
        await self._api.drop_held()
        await self.updates.set_webhook("")
        if self._state_file:
            await self._state_file.stop()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    @property
    def page_group(self) -> Chat:
        """The group on the chat page. Its members are the page's users, and then any scripted ones."""
        return self._page.group()

    async def until(
        self,
        predicate: Callable[[], T | None],
        timeout: float = 10,  # noqa: ASYNC109
        *,
        chat: Chat | None = None,
    ) -> T:
        """The predicate's first truthy value. It is checked after each change and call, or only `chat`'s."""
        async with asyncio.timeout(timeout):
            return await self.world.changes.until(predicate, chat.id if chat else None)

    def fail(
        self,
        status: int = 502,
        *,
        description: str | None = None,
        retry_after: int = 1,
        applied: bool = False,
        times: int = 1,
        chat: Chat | None = None,
        method: str | None = None,
    ) -> None:
        """Answer the next calls with a 429, a 5xx, or any status and description."""
        self._plan(Fault(status, retry_after, applied=applied, description=description), times, chat, method)

    def hang(
        self,
        seconds: float = math.inf,
        *,
        applied: bool = False,
        times: int = 1,
        chat: Chat | None = None,
        method: str | None = None,
    ) -> None:
        """Leave the next calls unanswered for `seconds` or until `faults.clear()`, then answer 504."""
        self._plan(Fault(504, hang=seconds, applied=applied), times, chat, method)

    def hold(
        self,
        seconds: float = LONGEST_HOLD,
        *,
        times: int = 1,
        chat: Chat | None = None,
        method: str | None = None,
    ) -> None:
        """Carry the next calls out after `seconds` or `faults.clear()`, as if they were throttled."""
        self._plan(Fault(200, hang=seconds), times, chat, method)

    def _plan(self, fault: Fault, times: int, chat: Chat | None, method: str | None) -> None:
        self.faults.plans.append(Plan(fault, times, method, chat.id if chat else None))

    def lose_ephemeral(self, times: int = 1) -> None:
        """Accept the next ephemeral messages, and show them to nobody."""
        self.ephemeral.losses += times

    def deliver_twice(self, times: int = 1) -> None:
        """Deliver each of the next updates twice, under one update id."""
        self.updates.repeats += times

    def balance(self, urls: Iterable[str]) -> None:
        """Stand in for a load balancer: once a webhook is set, its updates go to these in turn."""
        targets = list(urls)
        if not all(map(is_loopback, targets)):
            raise ValueError("the playground delivers only to loopback addresses")
        self.updates.targets = targets
