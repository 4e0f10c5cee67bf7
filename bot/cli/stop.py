"""`boardroom stop`: ends one table, unrated. The running bot tells its chats."""

import asyncio
from argparse import Namespace

from bot.runtime.errors import OperatorError
from bot.runtime.running_store import running_store
from bot.runtime.settings import TO_FIND_REDIS, Settings, load_settings
from core.service.endings import stop_by_operator
from core.service.service import Service


def run(args: Namespace) -> None:
    print(asyncio.run(_report(load_settings(TO_FIND_REDIS), args.table)))


async def _report(settings: Settings, table_id: str) -> str:
    async with running_store(settings) as store:
        await store.start()
        home, unreadable = await stop_by_operator(Service(store), table_id)
        if unreadable:
            raise OperatorError(f"{unreadable[0].table} is damaged or from a newer release")
        if home is None:
            raise OperatorError(f"no open table has the id {table_id!r}: `boardroom tables` lists them")
        when = "now" if await store.heartbeats.is_up(home.bot) else "when the bot next runs"
    return f"Stopped {table_id} in chat {home.chat}, unrated. Its players are told {when}."
