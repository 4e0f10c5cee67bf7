"""All that is known of one game after the run: from Redis, from its chats, and from its players."""

from dataclasses import dataclass
from typing import Any

from bot.delivery.addresses import is_private
from bot.delivery.live_board import UPLOAD_TRIES, read_live_board
from core.store import keys
from core.store.formats import formats
from tests.chaos.seating import address_of, last_board


@dataclass(frozen=True)
class LastBoard:
    message: Any
    screen: Any
    pictures: bool


@dataclass(frozen=True)
class Evidence:
    table: Any
    opening: Any
    log: list
    sent: list
    boards: list
    counted: dict
    """For each rating and history that the game belongs in: how many games it holds, and should."""


async def gather(store, players, games_of):
    """`games_of` counts the games of each bot, user and game."""
    address = players.address
    seen = await store.tables.load(address)
    ended = await store.archive.find(address.bot, seen.table.id)  # it has the ratings' changes
    table, stored = ended.table if ended else seen.table, formats(seen.table.game)
    # The whole list: the product reads only as many lines as the table knows of.
    opening, *lines = await store.redis.lrange(keys.log(address.bot, table.id), 0, -1)
    return Evidence(
        table,
        stored.state.validate_json(opening),
        [stored.entry.validate_json(line) for line in lines],
        players.sent,
        [await _last_board(store, seen, chat) for chat in players.chats],
        await _counted(store, address, table, games_of),
    )


async def _last_board(store, seen, chat):
    address = address_of(chat, seen.address.bot)
    note = read_live_board(await store.redis.hget(address.screen(seen.table.id), "posted"))
    pictures = not (await store.tables.load(address)).text_board and note.failed_uploads < UPLOAD_TRIES
    return LastBoard(last_board(chat), seen.table.screen_in(chat.id), pictures)


async def _counted(store, address, table, games_of):
    counted = {}
    for user in table.users:
        rating = (await store.ratings.overall(address.bot, user)).get(table.game)
        counted[f"the rating of {user}"] = (
            rating.games if rating else 0,
            games_of[address.bot, user, table.game],
        )
        history = await store.redis.lrange(keys.of_user(address.bot, user, "history"), 0, -1)
        counted[f"the history of {user}"] = history.count(table.id.encode()), 1
    if not is_private(address):
        ranking = await store.ratings.top(address, table.game)
        counted["the chat's ranking"] = sum(rating.games for rating in ranking), len(table.users)
        counted["the chat's history"] = len(await store.history.of_chat(address)), 1
    return counted
