"""The two ways in: polling and the webhook."""

import asyncio
import hmac
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from aiogram import Bot, Dispatcher
from aiogram.exceptions import ClientDecodeError, TelegramConflictError, TelegramRetryAfter
from aiogram.types import Update
from aiohttp import web
from pydantic import ValidationError
from redis.exceptions import RedisError

from bot.delivery.client import REQUEST_SECONDS
from bot.running.failure import Failure
from bot.running.http import DRAIN_SECONDS, serving
from bot.running.settings import Address

log = logging.getLogger(__name__)

KINDS = ["message", "callback_query", "my_chat_member"]
POLL_SECONDS = 20
MAX_BODY = 256 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook(NamedTuple):
    url: str
    secret: str
    listen: Address


def reason(error: Exception) -> str:
    """Without the response's body, which may be a proxy's whole page or a player's message."""
    if isinstance(error, ClientDecodeError):
        return "the server's answer is not the Bot API's"
    return str(getattr(error, "message", error))


class Updates:
    def __init__(self, bot: Bot, dispatcher: Dispatcher) -> None:
        self._bot, self._dispatcher = bot, dispatcher
        self.receiving = False
        """False while players' taps cannot reach us."""

    @asynccontextmanager
    async def polling(self) -> AsyncIterator[None]:
        if (await self._bot.get_webhook_info()).url:
            raise Failure(
                "this bot has a webhook: set WEBHOOK_URL to use it, or remove it with deleteWebhook"
            )
        handling: set[asyncio.Task[bool]] = set()
        self.receiving = True
        poller = asyncio.create_task(self._poll(handling))
        try:
            yield
        finally:
            self.receiving = False
            poller.cancel()
            await asyncio.wait([poller, *handling], timeout=DRAIN_SECONDS)

    @asynccontextmanager
    async def webhook(self, hook: Webhook) -> AsyncIterator[None]:
        """It stays set on the way out: another copy may be serving it, and Telegram keeps the updates."""

        async def receive(request: web.Request) -> web.Response:
            given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
            if not hmac.compare_digest(given, hook.secret.encode()):
                raise web.HTTPUnauthorized
            try:
                update = self._read(json.loads(await request.read()))
            except (ValueError, RecursionError):
                raise web.HTTPBadRequest from None
            # Answered only once handled, so that Telegram repeats what a crash cut short.
            return web.Response(status=200 if await self._handle(update) else 503)

        app = web.Application(client_max_size=MAX_BODY)
        app.router.add_post(urlsplit(hook.url).path or "/", receive)
        async with serving(app, hook.listen, "WEBHOOK_LISTEN"):
            await self._bot.set_webhook(
                hook.url, secret_token=hook.secret, allowed_updates=KINDS, max_connections=100
            )
            self.receiving = True
            try:
                yield
            finally:
                self.receiving = False

    async def _poll(self, handling: set[asyncio.Task[bool]]) -> None:
        offset = None
        while True:
            # After a failure, a short poll tells at once that Telegram is back.
            wait = POLL_SECONDS if self.receiving else 0
            try:
                updates = await self._fetch(offset, wait)
            except Exception as error:  # whatever it is, the bot must not go deaf
                self.receiving = False
                if isinstance(error, TelegramConflictError):
                    log.error("another program is taking this bot's updates; several bots need WEBHOOK_URL")
                else:
                    log.warning("no updates from Telegram: %s", reason(error))
                await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else 2)
                continue
            self.receiving = True
            for update in updates:
                offset = update.update_id + 1
                handling.add(task := asyncio.create_task(self._handle(update)))
                task.add_done_callback(handling.discard)

    async def _fetch(self, offset: int | None, wait: int) -> list[Update]:
        try:
            return await self._bot.get_updates(
                offset, None, wait, KINDS, request_timeout=wait + REQUEST_SECONDS
            )
        except ClientDecodeError as error:
            if not isinstance(error.data, dict) or not isinstance(error.data.get("result"), list):
                raise
            return [self._read(fields) for fields in error.data["result"]]

    def _read(self, fields: Any) -> Update:
        """One that aiogram cannot read comes out empty. Refused, it would come again and block the rest."""
        match fields:
            case {"callback_query": {"message": dict(tapped)}}:
                # A tap brings its whole board along. These parts are costly to check, and never read.
                for unread in ("reply_markup", "entities", "caption_entities", "photo"):
                    tapped.pop(unread, None)
        try:
            return Update.model_validate(fields, context={"bot": self._bot})
        except ValidationError:
            if not isinstance(fields, dict):
                raise
            empty = Update.model_validate({"update_id": fields.get("update_id")})
            log.warning("update %s cannot be read, and is skipped", empty.update_id)
            return empty

    async def _handle(self, update: Update) -> bool:
        """False if it is worth sending again."""
        if not any(getattr(update, kind) for kind in KINDS):
            return True
        try:
            await self._dispatcher.feed_update(self._bot, update)
        except (RedisError, OSError) as error:
            log.warning("Redis is away (%s); an update was not handled", error)
            return False
        except Exception:
            log.exception("an update failed")
        return True
