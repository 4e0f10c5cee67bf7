"""One middleware at a time, around a handler of the test's own, on fakeredis."""

from random import Random

import pytest
from aiogram import Bot

from bot.delivery.ephemeral import EphemeralPages
from bot.delivery.outbox import Outbox
from bot.handlers.admins import Admins
from bot.middlewares.context import ContextMiddleware
from bot.middlewares.token_bucket import TokenBuckets
from bot.updates.fields import read_update
from core.service.service import Service
from core.store.keys import Address
from core.store.tables.receipts import Receipt
from tests.tables import ANN

GROUP = Address(1, -5)
BOT = Bot("1:never-called")


class Rig:
    def __init__(self, store, clock):
        self.store, self.address, self.handled = store, GROUP, []
        self._shared = {
            "bot": BOT,
            "bot_name": "TheBot",
            "service": Service(store, Random(0)),
            "outbox": Outbox(store),
            "ephemeral": EphemeralPages(BOT, "TheBot", store),
            "admins": Admins(BOT),
        }
        self._shared |= {name: TokenBuckets(4, 1, clock) for name in ("user_buckets", "onlooker_buckets")}

    def command(self, user=ANN, update_id=1, **fields):
        return self._data(
            update_id, "message", self._message(**fields) | {"from": _user(user), "text": "/new"}
        )

    def tap(self, user=ANN, update_id=1, data="", **fields):
        query = {"id": "q", "from": _user(user), "data": data, "message": self._message(**fields)}
        return self._data(update_id, "callback_query", query)

    async def run(self, middleware, data, handler=None):
        async def note(event, data):
            self.handled.append(data)
            return await handler(data) if handler else None

        return await middleware(note, data["event_update"].event, data)

    async def with_context(self, data):
        await self.run(ContextMiddleware(), data)
        return self.handled.pop()

    async def open(self, table, address=GROUP):
        await self.store.tables.open(await self.store.tables.load(address), table)

    def _message(self, **fields):
        return {"message_id": 9, "date": 1, "chat": {"id": GROUP.chat, "type": "supergroup"}, **fields}

    def _data(self, update_id, kind, fields):
        update = read_update({"update_id": update_id, kind: fields}, BOT)
        chat = (update.message or update.callback_query.message).chat
        own = {"event_update": update, "event_chat": chat, "event_from_user": update.event.from_user}
        return self._shared | own | {"receipt": Receipt(GROUP, update_id)}


def _user(user):
    return {"id": user, "is_bot": False, "first_name": "Somebody"}


@pytest.fixture
def rig(store, clock):
    return Rig(store, clock)
