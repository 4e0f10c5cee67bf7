"""A screen as the painter finds it."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.delivery.live_board import LiveBoard, read_live_board
from core.store.keys import Address
from core.store.store import Store
from core.store.tables.commit import Snapshot


class Leased(NamedTuple):
    snapshot: Snapshot
    """The table at its home, with the settings of the screen's chat.

    Without a table if that is no longer kept.
    """
    note: LiveBoard


async def load_screen(store: Store, bot: int, table_id: str, content: Any) -> Leased:
    """Prefers the table's slot, where it can still be changed, to the archive.

    That has the ratings' changes.
    """
    home, note, reply = content
    snapshot = await store.tables.parse(Address.parse(f"{bot}:{home.decode()}"), reply)
    table = snapshot.table if snapshot.table and snapshot.table.id == table_id else None
    if (table is None or (table.outcome and table.outcome.rated)) and (
        ended := await store.archive.find(bot, table_id)
    ):
        table = replace(table, outcome=ended.table.outcome) if table else ended.table
    return Leased(
        snapshot if table is snapshot.table else replace(snapshot, table=table), read_live_board(note)
    )


async def live_boards(store: Store, address: Address) -> set[int | None]:
    """Gives the messages that show a topic's tables."""
    found = await store.directory.at(address)
    tables = [*(each.table for each in found.shown), *filter(None, [found.last_here.table])]
    return {
        read_live_board(await store.redis.hget(address.screen(each.id), "posted")).message for each in tables
    }
