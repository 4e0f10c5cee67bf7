"""The yardstick: a bare aiogram bot whose tap is one Redis read, one write, one answer and one edit.

A tap's data says how many buttons and characters the edit is to have, so that they can match the product's.
"""

import gc
import os
import sys

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from aiogram.webhook.aiohttp_server import SimpleRequestHandler
from aiohttp import web
from redis.asyncio import Redis

BUTTONS_A_ROW = 4


async def on_tap(query, redis):
    key = f"baseline:{query.message.chat.id}"
    count = int(await redis.get(key) or 0) + 1
    await redis.set(key, count)
    await query.answer()
    size, length = map(int, query.data.split(":"))
    buttons = [InlineKeyboardButton(text=f"Button {n}", callback_data=f"{count}:{n}") for n in range(size)]
    rows = [buttons[start : start + BUTTONS_A_ROW] for start in range(0, size, BUTTONS_A_ROW)]
    await query.message.edit_text("x" * length, reply_markup=InlineKeyboardMarkup(inline_keyboard=rows))


async def application(settings):
    api = TelegramAPIServer.from_base(settings["TELEGRAM_API_URL"])
    bot, secret = Bot(settings["BOT_TOKEN"], AiohttpSession(api=api)), settings["WEBHOOK_SECRET"]
    dispatcher = Dispatcher(disable_fsm=True, redis=Redis.from_url(settings["REDIS_URL"]))
    dispatcher.callback_query.register(on_tap)
    app = web.Application()
    SimpleRequestHandler(dispatcher, bot, secret_token=secret).register(app, "/")
    await bot.set_webhook(settings["WEBHOOK_URL"], secret_token=secret, max_connections=100)
    gc.freeze()  # as the product does
    return app


if __name__ == "__main__":
    web.run_app(
        application(os.environ),
        host="127.0.0.1",
        port=int(os.environ["WEBHOOK_LISTEN"]),
        access_log=None,
        print=lambda _: print("baseline running", file=sys.stderr, flush=True),
    )
