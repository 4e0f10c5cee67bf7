"""The indexes of open tables: by id, by the topics that hold or show them, and by their players."""

from core.store import keys
from core.store.keys import Address
from core.store.server.batch import Batch
from core.table.model import AnyTable, Screen

# Open tables that a chat or a topic shows. A group's share its limit on messages.
MOST_IN_PRIVATE, MOST_IN_A_GROUP = 20, 3


def screen_address(bot: int, screen: Screen) -> Address:
    return Address(bot, screen.chat, screen.topic)


def _listings(home: Address, table: AnyTable | None) -> set[str]:
    if table is None or not table.live:
        return set()
    addresses = (home, *(screen_address(home.bot, screen) for screen in table.screens))
    return {
        *(address.open_tables for address in addresses),
        *(open_of(home.bot, user) for user in table.users),
    }


def open_of(bot: int, user: int) -> str:
    return keys.of_user(bot, user, "open")


def list_table(batch: Batch, home: Address, old: AnyTable | None, table: AnyTable) -> None:
    """Brings the indexes up to date."""
    before, after = _listings(home, old), _listings(home, table)
    if before == after:
        return
    for listing in before - after:
        batch.add("SREM", listing, table.id)
    for listing in after - before:
        batch.add("SADD", listing, table.id)
    if after:
        batch.add("HSET", keys.homes(home.bot), table.id, str(home))
    else:
        batch.add("HDEL", keys.homes(home.bot), table.id)
