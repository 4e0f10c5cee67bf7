"""The indexes of open tables: by id, by the topics that hold or show them, and by their players."""

from core.store import keys
from core.store.keys import Place
from core.store.server.batch import Batch
from core.table.model import AnyTable, Screen


def place_of(home: Place, screen: Screen) -> Place:
    return Place(home.bot, screen.chat, screen.topic)


def _listings(home: Place, table: AnyTable | None) -> set[str]:
    if table is None or not table.live:
        return set()
    places = (home, *(place_of(home, screen) for screen in table.screens))
    return {*(place.open_tables for place in places), *(open_of(home.bot, user) for user in table.users)}


def open_of(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "open")


def list_table(batch: Batch, home: Place, old: AnyTable | None, table: AnyTable) -> None:
    """Brings the indexes up to date. Any change writes all of them, since a table of format 1 is in none."""
    before, after = _listings(home, old), _listings(home, table)
    if before == after:
        return
    for listing in before - after:
        batch.add("SREM", listing, table.id)
    for listing in after:
        batch.add("SADD", listing, table.id)
        batch.add("EXPIRE", listing, keys.SETTINGS_LIFE)
    if after:
        batch.add("HSET", keys.homes(home.bot), table.id, str(home))
    else:
        batch.add("HDEL", keys.homes(home.bot), table.id)
