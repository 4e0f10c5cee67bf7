"""The bound on the games that one user or one group can have kept."""

from core.store import keys
from core.store.results.transaction import Transaction
from core.store.server.batch import Batch
from core.store.tables.archive import Archive, Archived
from core.store.tables.listings import screen_address
from core.store.tables.writes import index_lines
from core.table.model import Role

MOST_KEPT = 2000


async def keep_within_bounds(transaction: Transaction, game: Archived) -> None:
    """Charges a game to its group, and its host or else its players. One with too many loses the oldest."""
    table, bot, pipe, batch = game.table, game.home.bot, transaction.pipe, transaction.batch
    keepers = table.users if table.policy.managed_by is Role.NOBODY else [table.host]
    lists = [keys.of_user(bot, user, "kept") for user in keepers if user]
    for key in [*lists, game.home.key("kept")] if table.group else lists:
        await pipe.watch(key)
        for oldest in await pipe.lrange(key, MOST_KEPT - 1, -1):
            if dropped := await Archive(pipe).find(bot, oldest.decode()):
                await _delete(transaction, dropped)
        batch.add("LPUSH", key, table.id)
        batch.add("LTRIM", key, 0, MOST_KEPT - 1)
        batch.add("EXPIRE", key, keys.GAME_LIFE)


async def _delete(transaction: Transaction, game: Archived) -> None:
    delete_game(transaction.batch, game)
    series = keys.latest_of_series(game.home.bot, game.table.series.id)
    if await transaction.pipe.get(series) == game.table.id.encode():
        transaction.batch.add("DEL", series)


def delete_game(batch: Batch, game: Archived) -> None:
    table, bot = game.table, game.home.bot
    screens = (screen_address(bot, screen).screen(table.id) for screen in table.screens)
    batch.add("DEL", keys.archived(bot, table.id), keys.log(bot, table.id), *screens)
    for key, line in index_lines(game.home, table):
        batch.add("ZREM", key, line)
