"""The webhook: registering it, and answering Telegram's posts."""

import asyncio
import hmac
import json
import random

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from aiohttp import web

from bot.updates.fields import KINDS, read_update
from bot.updates.queue import UpdateQueue

# Room for the longest rich message, in reply to another.
MAX_BODY = 1024 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
HANDLING_SECONDS = 5
MAX_WAITING = 1000
REGISTERING_TRIES = 20


def webhook_app(bot: Bot, queue: UpdateQueue, path: str, secret: str) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, secret.encode()):
            raise web.HTTPUnauthorized
        try:
            update = read_update(json.loads(await request.read()), bot)
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if len(queue) >= MAX_WAITING:
            raise web.HTTPServiceUnavailable
        # Confirmed only once handled, so that Telegram repeats what a crash cut short.
        await asyncio.wait([handling := queue.add(update)], timeout=HANDLING_SECONDS)
        return web.Response(status=200 if handling.done() and not handling.cancelled() else 503)

    app = web.Application(client_max_size=MAX_BODY)
    app.router.add_post(path, receive)
    return app


async def register_webhook(bot: Bot, url: str, secret: str) -> None:
    """Sets the webhook. Telegram takes one such call a second, so copies that start together take turns."""
    for tries_left in reversed(range(REGISTERING_TRIES)):
        try:
            await bot.set_webhook(url, secret_token=secret, allowed_updates=KINDS, max_connections=100)
            return
        except TelegramRetryAfter as error:
            if not tries_left:
                raise
            await asyncio.sleep(error.retry_after + random.random())
