"""Games that are ready to play, and what their chats show."""

from dataclasses import replace

from bot.handlers.tables.new_game import new_secret, new_table_id
from bot.playground import BOT
from core.games import GAMES
from core.store.keys import Place
from core.table import lobby
from core.table.model import Pace, Screen, Seat


def started(chat, game, options, computers, now, dice, guests=()):
    """The chat's members, any guests and the computers, on a clock if there are several people."""
    host, *guests = (Seat(user.id, user.name) for user in (*chat.members, *guests))
    pace = Pace.NONE if chat.private and not guests else Pace.LIVE
    setup = lobby.Setup(GAMES[game].types.options(**options), pace, False, tuple(computers))
    table = lobby.open_lobby(new_table_id(), game, setup, host, chat.members[0].language, chat.private, now)
    for guest in guests:
        table = lobby.join(table, guest, now)
    return lobby.start(replace(table, secret=new_secret()), host.user, now, dice)


def with_screens(table, chats):
    """Each of these private chats shows the table too. If its home is one of them, it is by invitation."""
    screens = tuple(Screen(chat.id, chat.id, language=chat.members[0].language) for chat in chats)
    return replace(table, screens=screens, by_invitation=table.private)


async def seat(store, chat, table, pictures, bot=BOT.id):
    for each in {chat.id, *(screen.chat for screen in table.screens)}:
        await store.preferences.set_for_chat(Place(bot, each), "view", "picture" if pictures else "text")
    await store.tables.open(await store.tables.load(place_of(chat, bot)), table)


def place_of(chat, bot=BOT.id):
    return Place(bot, chat.id)


def last_board(chat):
    return next((m for m in reversed(chat.messages) if m.from_bot and m.keyboard), None)


def offered(chat):
    """The data of the last board's buttons. It changes with every prompt and every page of a draft."""
    board = last_board(chat)
    return [button.data for button in board.buttons] if board else []


def mover(table, *chats):
    """The awaited member, if a person is awaited."""
    if table.awaited is None:
        return None
    return next(user for chat in chats for user in chat.members if user.id == table.seats[table.awaited].user)
