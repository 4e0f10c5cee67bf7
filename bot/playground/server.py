"""The Bot API over HTTP: read a call, apply any fault, answer, and keep a log."""

import asyncio
import inspect
import time
from collections import deque
from collections.abc import Awaitable
from http import HTTPStatus
from typing import NamedTuple

from aiohttp import BodyPartReader, web
from aiohttp.typedefs import Handler

from bot.playground.changes import Changes
from bot.playground.faults import Faults
from bot.playground.loopback import is_loopback
from bot.playground.methods import Method
from bot.playground.wire import ApiError, Json, Params, bad_request

LOG_LENGTH = 20_000
LONGEST_HOLD = 8
HELD = "held"
MAX_REQUEST_BYTES = 50 * 1024 * 1024


class Call(NamedTuple):
    time: float  # time.monotonic()
    method: str
    chat_id: int | None
    status: int
    description: str


@web.middleware
async def local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep other sites that are open in the same browser out. The token is no secret, so the API too."""
    own = f"http://{request.host}"
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if foreign or not is_loopback(own) or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden(text="The playground answers only its own page and local programs.")
    return await handler(request)


class ApiServer:
    def __init__(self, token: str, methods: dict[str, Method], faults: Faults, changes: Changes) -> None:
        self.calls: deque[Call] = deque(maxlen=LOG_LENGTH)
        self.holding = False
        """Whether a call over the limits waits and is then carried out, or gets its 429 at once."""
        self._held: set[asyncio.Task[object]] = set()
        self._token = token
        self._methods = methods
        self._names = {name.lower(): name for name in methods}
        self._faults = faults
        self._changes = changes

    async def handle(self, request: web.Request) -> web.Response:
        asked = request.match_info["method"]
        method, chat_id = self._names.get(asked.lower(), asked), None
        try:
            if request.match_info["token"] != self._token:
                raise ApiError(401, "Unauthorized")
            if method not in self._methods:
                raise ApiError(404, "Not Found")
            params = await _read(request)
            chat_id = params.number("chat_id")
            result = await self._call(method, chat_id, params)
        except ApiError as error:
            self._log(method, chat_id, error.status, error.description)
            return web.json_response(error.to_json(), status=error.status)
        self._log(method, chat_id, 200, "")
        return web.json_response({"ok": True, "result": result})

    async def drop_held(self) -> None:
        for task in self._held:
            task.cancel()
        await asyncio.gather(*self._held, return_exceptions=True)

    async def _call(self, method: str, chat_id: int | None, params: Params) -> object:
        fault = self._faults.take(method, chat_id)
        if fault and fault.status == HTTPStatus.OK:
            return await self._hold(method, chat_id, params, self._faults.hang(fault.hang))
        result = await self._carry_out(method, chat_id, params) if fault is None or fault.applied else None
        if fault is None:
            return result
        if fault.hang:
            # Logged now, because the caller may give up before there is an answer to log.
            self._log(method, chat_id, 0, "hanging")
            await self._faults.hang(fault.hang)
        raise fault.error()

    async def _carry_out(self, method: str, chat_id: int | None, params: Params, held: float = 0) -> object:
        try:
            result = self._methods[method](params)
        except ApiError as error:
            wait = error.parameters.get("retry_after")
            if not (wait and self.holding and held + wait <= LONGEST_HOLD):
                raise
            return await self._hold(method, chat_id, params, asyncio.sleep(wait), held + wait)
        return await result if inspect.isawaitable(result) else result

    async def _hold(
        self, method: str, chat_id: int | None, params: Params, pause: Awaitable[None], held: float = 0
    ) -> object:
        """Carries the call out after the pause, whether or not its client still waits."""

        async def later() -> object:
            await pause
            return await self._carry_out(method, chat_id, params, held)

        self._log(method, chat_id, 0, HELD)
        self._held.add(task := asyncio.create_task(later()))
        task.add_done_callback(self._held.discard)
        return await asyncio.shield(task)

    def _log(self, method: str, chat_id: int | None, status: int, description: str) -> None:
        self.calls.append(Call(time.monotonic(), method, chat_id, status, description))
        self._changes.announce(chat_id)


async def _read(request: web.Request) -> Params:
    values: Json = dict(request.query)
    files: dict[str, tuple[str, bytes]] = {}
    try:
        if request.content_type == "application/json":
            values.update(await request.json())
        elif request.content_type == "multipart/form-data":
            # Not request.post(), which would write every photo to a temporary file.
            async for part in await request.multipart():
                if not isinstance(part, BodyPartReader) or part.name is None:
                    continue
                if part.filename:
                    files[part.name] = part.filename, bytes(await part.read())
                else:
                    values[part.name] = await part.text()
        else:
            values.update(await request.post())
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except (ValueError, TypeError):
        raise bad_request("can't parse the request") from None
    return Params(values, files)
