"""Opening a table: /start, /solo, /new and /learn."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from bot.handlers.chats.membership import greet
from bot.handlers.context import UpdateContext
from bot.handlers.limits import put_table
from bot.handlers.tables.regulars import regulars
from bot.views.games import VIEWS, find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.links import ID_LENGTH
from bot.views.pages import menus
from core.games import GAMES
from core.games.protocol import Refused
from core.store.tables.directory import OpenTable
from core.table import invitations, lobby, seats
from core.table.model import AnyTable, Refusal
from core.table.results import fitting_level
from core.table.screens import repost

router = Router(name=__name__)

COMMANDS = (MenuAction.SOLO, MenuAction.NEW, MenuAction.LEARN)
MODES = (*COMMANDS, MenuAction.FRIEND)
"""Against the computer at once, through a lobby, guided, or through a lobby that is set up for guests."""


@router.message(Command("start", ignore_case=True))
async def start(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Says what the bot is and offers the games, or opens the one that a link names: /start machi_koro."""
    if game := find_game(command.args or ""):
        await open_table(context, MenuAction.SOLO if context.private else MenuAction.NEW, game)
    elif context.private:
        await context.reply("start", menus.welcome(context.t, context.bot_name))
    elif command.args:  # from the link that has just added the bot, which greets by itself
        await greet(context)
    else:
        await context.reply("greeting", menus.greeting(context.t))


@router.message(Command(*COMMANDS, ignore_case=True))
async def open_by_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """Opens the game that the command names, or asks which."""
    mode, t = MenuAction(command.command.lower()), context.t
    if game := find_game(command.args or ""):
        await open_table(context, mode, game)
    else:
        await context.reply(
            mode, menus.choose_game(t, t("unknown-game" if command.args else "choose-game"), mode)
        )


@router.callback_query(MenuButton.filter((F.action == MenuAction.FRIEND) & (F.arg == "")))
async def play_with_a_friend(_: CallbackQuery, context: UpdateContext) -> None:
    """Asks which game."""
    require_ours(context.private)
    await context.reply(
        "friend", menus.choose_game(context.t, context.t("choose-for-friend"), MenuAction.FRIEND)
    )


@router.callback_query(MenuButton.filter(F.action.in_(MODES)))
async def open_by_button(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens the game that the button names."""
    require_ours(callback_data.arg in GAMES)
    await open_table(context, callback_data.action, callback_data.arg)


@router.callback_query(MenuButton.filter(F.action == MenuAction.LESSON))
async def open_lesson(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Opens the lesson that the button names."""
    game, lesson = read_arg(callback_data.arg, tuple[str, int])
    require_ours(game in GAMES and lesson in range(GAMES[game].lessons))
    await open_table(context, MenuAction.LEARN, game, lesson)


async def open_table(context: UpdateContext, mode: MenuAction, game: str, lesson: int = 0) -> None:
    """Opens a table beside the others. Raises NoRoom if the chat is full."""
    table = await _new_table(context, mode, game, lesson)
    origin = f"{mode}.{game}.{lesson}.{context.tapped_message}" if context.tapped_message else ""

    def is_twin(other: AnyTable) -> bool:
        """The same button has opened it, and nobody has played yet: a double tap, or two people's."""
        is_new = other.origin == origin and all(seat.last_turn is None for seat in other.seats)
        return bool(origin) and is_new and (other.in_group or context.user in other.users)

    for old, snapshot in context.shown or ():
        if old.is_one_lesson and context.user_if_known in old.users and not is_twin(old):  # nothing is lost
            with suppress(Refused):
                await context.store.tables.commit(
                    snapshot, lambda t: seats.stop(t, context.user, context.now)
                )
    table = replace(table, origin=origin, secret=new_secret())
    if twin := await put_table(context, context.place, table, is_twin, f"{mode}.{game}"):
        await point_to(context, twin)


async def point_to(context: UpdateContext, twin: OpenTable) -> None:
    """Answers a request for a table that is open already: in private by its board, in a group by a toast."""
    if not context.private:
        raise Refused(Refusal.OPEN_ALREADY)
    context.turn_to(twin.snapshot)
    await context.commit(lambda table: repost(table, context.place.chat))


def new_table_id() -> str:
    return secrets.token_urlsafe(ID_LENGTH)[:ID_LENGTH]


def new_secret() -> str:
    return secrets.token_urlsafe(8)


async def _solo_setup(context: UpdateContext, game: str, options: Any) -> lobby.Setup[Any]:
    ratings = await context.store.ratings.overall(context.place.bot, context.user)
    return lobby.solo_setup(options, fitting_level(game, ratings.get(game)))


async def _new_table(context: UpdateContext, mode: MenuAction, game: str, lesson: int) -> AnyTable:
    private, now = context.private, context.now
    if mode is MenuAction.NEW:
        setup = await context.store.preferences.last_setup(context.place, game)
        options = GAMES[game].types.options()
        setup = setup or (
            await _solo_setup(context, game, options) if private else lobby.group_setup(options)
        )
        host = await context.person() if context.sender else None
    elif mode is MenuAction.FRIEND:
        require_ours(private)
        setup, host = lobby.friends_setup(GAMES[game].types.options()), await context.person()
    else:
        setup, host = await _solo_setup(context, game, VIEWS[game].quick_options()), await context.person()
    table = lobby.open_lobby(new_table_id(), game, setup, host, context.own_language, private, now)
    if mode is MenuAction.LEARN:
        return lobby.start_guided(table, now, context.dice, lesson)
    table = lobby.in_edition(table, context.editions)
    if mode is MenuAction.SOLO:
        return lobby.start(table, context.user, now, context.dice)
    if private:
        return invitations.with_invitation(table, context.screen)
    return replace(table, can_call=bool(await regulars(context, table)))
