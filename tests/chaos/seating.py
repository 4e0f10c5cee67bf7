"""Games that are ready to play, and what their chats show."""

from bot.handlers.new_game import new_table_id
from bot.playground import BOT
from core.games import GAMES
from core.store.keys import Place
from core.table import lobby
from core.table.model import Pace, Seat


def started(chat, game, options, computers, now, dice):
    """The chat's members and the computers, on a clock if it is a group, as a lobby would have it."""
    host, *guests = (Seat(user.id, user.name) for user in chat.members)
    pace = Pace.NONE if chat.private else Pace.LIVE
    setup = lobby.Setup(GAMES[game].types.options(**options), pace, False, tuple(computers))
    table = lobby.open_lobby(new_table_id(), game, setup, host, chat.members[0].language, chat.private, now)
    for guest in guests:
        table = lobby.join(table, guest, now)
    return lobby.start(table, host.user, now, dice)


async def seat(store, chat, table, pictures, bot=BOT.id):
    await store.preferences.set_for_chat(place_of(chat, bot), "view", "picture" if pictures else "text")
    await store.tables.open(await store.tables.load(place_of(chat, bot)), table)


def place_of(chat, bot=BOT.id):
    return Place(bot, chat.id)


def last_board(chat):
    return next((m for m in reversed(chat.messages) if m.from_bot and m.keyboard), None)


def offered(chat):
    """The data of the last board's buttons. It changes with every prompt and every page of a draft."""
    board = last_board(chat)
    return [button.data for button in board.buttons] if board else []


def mover(chat, table):
    """The awaited member, if a person is awaited."""
    if table.awaited is None:
        return None
    return next(user for user in chat.members if user.id == table.seats[table.awaited].user)
