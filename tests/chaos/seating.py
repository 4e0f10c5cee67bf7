"""Games that are ready to play, and what their chats show."""

from dataclasses import replace

from bot.playground import BOT
from core.games import GAMES
from core.service.opening import new_secret, new_table_id
from core.store.keys import Address
from core.table import lobby
from core.table.model import Kind, Lineup, Pace, Screen, Seat


def started(chat, game, options, computers, now, dice, guests=()):
    """The chat's members, any guests and the computers, on a clock if there are several people."""
    people = tuple(Seat(user.id, user.name) for user in (*chat.members, *guests))
    pace = Pace.NONE if chat.private and not guests else Pace.LIVE
    lineup = Lineup(GAMES[game].types.options(**options), pace, False, tuple(computers))
    kind = Kind.INVITATION if chat.private else Kind.GROUP
    table = lobby.open_lobby(new_table_id(), game, kind, lineup, people, (screen_in(chat),), now)
    return lobby.start(replace(table, secret=new_secret()), table.host, now, dice)


def screen_in(chat):
    return Screen(chat.id, user=chat.id if chat.private else None, language=chat.members[0].language)


def with_screens(table, chats):
    """Each of these private chats shows the table too."""
    return replace(table, screens=tuple(dict.fromkeys((*table.screens, *map(screen_in, chats)))))


async def seat(store, chat, table, pictures, bot=BOT.id):
    for each in {chat.id, *(screen.chat for screen in table.screens)}:
        await store.preferences.set_for_chat(Address(bot, each), "view", "picture" if pictures else "text")
    await store.tables.open(await store.tables.load(address_of(chat, bot)), table)


def address_of(chat, bot=BOT.id):
    return Address(bot, chat.id)


def last_board(chat):
    """A menu is no board, and one that had to be sent again can arrive after it."""
    with_buttons = (m for m in reversed(chat.messages) if m.from_bot and m.keyboard)
    return next((m for m in with_buttons if not all(map(_is_menu, m.buttons))), None)


def _is_menu(button):
    return (button.data or "").startswith("m:")


def offered(chat):
    """The data of the last board's buttons. It changes with every prompt and every page of a draft."""
    board = last_board(chat)
    return [button.data for button in board.buttons] if board else []


def mover(table, *chats):
    """The awaited member, if a person is awaited."""
    if table.awaited is None:
        return None
    return next(user for chat in chats for user in chat.members if user.id == table.seats[table.awaited].user)
