"""All that is known of one game after the run: from Redis, from its chats, and from its players."""

from dataclasses import dataclass
from typing import Any

from bot.delivery.live_board import UPLOAD_TRIES, read_live_board
from bot.delivery.places import is_private
from bot.delivery.screens import load_screen
from core.store import keys
from core.store.formats import formats
from tests.chaos.seating import last_board, place_of


@dataclass(frozen=True)
class LastBoard:
    message: Any
    screen: Any
    """None at the table's home."""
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
    place = players.place
    seen = await store.tables.load(place)
    table, stored = seen.table, formats(seen.table.game)
    # The whole list: the product reads only as many lines as the table knows of.
    opening, *lines = await store.redis.lrange(keys.log(place.bot, table.id), 0, -1)
    return Evidence(
        table,
        stored.state.validate_json(opening),
        [stored.entry.validate_json(line) for line in lines],
        players.sent,
        [await _last_board(store, seen, chat) for chat in players.chats],
        await _counted(store, place, table, games_of),
    )


async def _last_board(store, seen, chat):
    if screen := seen.table.screen_in(chat.id):
        seen = await load_screen(store, place_of(chat, seen.place.bot), seen.table.id)
    pictures = not seen.text_board and read_live_board(seen.live_board).failed_uploads < UPLOAD_TRIES
    return LastBoard(last_board(chat), screen, pictures)


async def _counted(store, place, table, games_of):
    counted = {}
    for user in table.users:
        rating = (await store.ratings.overall(place.bot, user)).get(table.game)
        counted[f"the rating of {user}"] = (
            rating.games if rating else 0,
            games_of[place.bot, user, table.game],
        )
        history = await store.redis.lrange(keys.of_user(place.bot, user, "history"), 0, -1)
        counted[f"the history of {user}"] = history.count(table.id.encode()), 1
    if not is_private(place):
        ladder = await store.ratings.top(place, table.game)
        counted["the chat's ladder"] = sum(rating.games for rating in ladder), len(table.users)
        counted["the chat's history"] = len(await store.archive.history_of_chat(place)), 1
    return counted
