"""`boardroom stop`: ends one table, unrated. The running bot tells its chats."""

import asyncio
from argparse import Namespace
from contextlib import suppress

from bot.runtime.errors import OperatorError
from bot.runtime.running_store import running_store
from bot.runtime.settings import Settings, load_settings
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.store import Store
from core.store.tables.overview import read_overview
from core.table import seats
from core.table.model import AnyTable, Refusal


def run(args: Namespace) -> None:
    print(asyncio.run(_report(load_settings(), args.table)))


async def _report(settings: Settings, table_id: str) -> str:
    async with running_store(settings) as store:
        home = await _stop(store, table_id)
        when = "now" if await store.heartbeats.is_up(home.bot) else "when the bot next runs"
    return f"Stopped {table_id} in chat {home.chat}, unrated. Its players are told {when}."


async def _stop(store: Store, table_id: str) -> Place:
    def change(table: AnyTable) -> AnyTable:
        if table.id != table_id:
            raise Refused(Refusal.NO_TABLE)
        return seats.stop_by_operator(table, store.now())

    while (found := await read_overview(store.redis, table_id)).tables:
        with suppress(Refused):  # it has just ended, or moved
            snapshot = await store.tables.load(next(iter(found.tables)))
            return (await store.tables.commit(snapshot, change)).place
    if found.unreadable:
        raise OperatorError(f"{found.unreadable[0].table} is damaged or from a newer release")
    raise OperatorError(f"no open table has the id {table_id!r}: `boardroom tables` lists them")
