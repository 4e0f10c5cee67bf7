"""Players' own screens, as the painter finds them, and chats that cannot be reached."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.delivery.live_board import read_live_board
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.store import Store
from core.store.tables.commit import Snapshot
from core.table import contact


async def load_screen(store: Store, place: Place, table_id: str) -> Snapshot | None:
    """Gives the table at its home, with the note and the settings of the screen at `place`."""
    exists, note = await store.redis.hmget(place.screen(table_id), "table", "posted")
    if not exists:  # its reader's data has been deleted
        return None
    here, found = await store.directory.by_id(place, table_id)
    snapshot = found[0].snapshot if found else await _load_ended(store, here, table_id)
    return replace(snapshot, live_board=note, language=here.language, text_board=here.text_board)


async def _load_ended(store: Store, here: Snapshot, table_id: str) -> Snapshot:
    """Prefers the table's slot, where it can still be changed, to the archive."""
    if (ended := await store.archive.find(here.place.bot, table_id)) is None:
        return replace(here, table=None)
    snapshot = await store.tables.load(ended.home)
    return (
        snapshot if snapshot.table and snapshot.table.id == table_id else replace(snapshot, table=ended.table)
    )


async def live_boards(store: Store, place: Place) -> set[int | None]:
    """Gives the messages that show a topic's tables."""
    found = await store.directory.at(place)
    notes = [found.here.live_board]
    for table, snapshot in found.shown:
        own = table.screen_in(place.chat)
        notes.append(await store.redis.hget(place.screen(table.id), "posted") if own else snapshot.live_board)
    return {read_live_board(note).message for note in notes}


async def lose_contact(store: Store, snapshot: Snapshot, chat: int) -> None:
    """Tells a table that a chat is out of reach. Its other screens, if it has any, say so."""
    with suppress(Refused):
        redraw = bool(snapshot.table and snapshot.table.screens)
        await store.tables.commit(snapshot, partial(contact.lose_contact, chat=chat), redraw=redraw)


async def lose_topic(store: Store, place: Place) -> None:
    """Does so for every table that a topic shows."""
    for each in (await store.directory.at(place)).shown:
        await lose_contact(store, each.snapshot, place.chat)
