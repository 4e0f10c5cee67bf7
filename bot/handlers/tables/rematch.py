"""Playing again: at once alone or in a group, and at a table by invitation once each person agrees."""

from dataclasses import replace
from typing import Any

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.delivery.places import MOST_IN_PRIVATE
from bot.handlers.context import UpdateContext
from bot.handlers.limits import put_table, require_room
from bot.handlers.tables.new_game import new_secret, new_table_id, point_to
from bot.views.games import VIEWS, options_for
from bot.views.keyboards.buttons import TableAction, read_arg, require_ours
from bot.views.keyboards.callback_data import TableButton
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.tables.listings import place_of
from core.table import lobby, rematch
from core.table.model import AnyTable, Level, Refusal, Screen, Status

router = Router(name=__name__)


@router.callback_query(TableButton.filter(F.action.in_({TableAction.REMATCH, TableAction.SWITCH})))
async def play_again(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> None:
    """Opens a table with the seats of a game that this chat has shown, maybe with another level or game."""
    store, here, user = context.store, context.place, context.user
    game = await store.archive.find(here.bot, callback_data.table)
    if (
        not game
        or game.table.state is None
        or not (game.chat == here.chat or game.table.screen_in(here.chat))
    ):
        raise Refused(Refusal.OLD_BUTTON)
    if game.table.in_group and context.private:  # only a tap there shows that they are still a member
        raise Refused(Refusal.IN_ITS_GROUP)
    old = lobby.in_edition(game.table, context.editions)
    other = None
    if callback_data.action is TableAction.SWITCH:
        other = await _other_game(context, old, callback_data.arg)
    elif callback_data.arg:
        old = rematch.against(old, read_arg(callback_data.arg, Level))
    quiet = {each for each in old.users if await store.preferences.is_quiet(here.bot, each)}
    if old.by_invitation and len(old.users) > 1:
        home = Place(here.bot, rematch.home_chat(old) or here.chat)
        table = rematch.ask(old, new_table_id(), context.screen, quiet, context.now, other)
    else:
        home = here
        table = rematch.start_at_once(old, new_table_id(), user, quiet, context.now, context.dice, other)
        table = replace(table, screens=await _own_screens(context, old, table))
    if callback_data.arg and other is None:
        table = rematch.as_new_series(table)
    twin = await put_table(
        context, home, replace(table, secret=new_secret()), lambda t: t.rematch_of == old.id
    )
    if twin is None:
        return
    if user not in twin.table.users:
        raise Refused(Refusal.WITHOUT_YOU)
    if twin.table.status is Status.LOBBY and twin.table.seats[twin.table.seat_of(user)].invited:
        context.turn_to(twin.snapshot)
        await _accept(context)
    else:
        await point_to(context, twin)


@router.callback_query(TableButton.filter(F.action == TableAction.ACCEPT))
async def accept(_: CallbackQuery, context: UpdateContext) -> None:
    """Agrees to a rematch."""
    await _accept(context)


async def _accept(context: UpdateContext) -> None:
    await require_room(context, context.place, besides=context.table.id)
    await context.commit(
        lambda table: rematch.accept(
            lobby.in_edition(table, context.editions), context.user, context.now, context.dice
        )
    )


async def _other_game(context: UpdateContext, old: AnyTable, game: str) -> tuple[str, Any]:
    """It is played with the chat's last options, if they seat everybody."""
    require_ours(game in VIEWS)
    last = await context.store.preferences.last_setup(context.place, game)
    if (options := options_for(game, len(old.seats), last and last.options)) is None:
        raise Refused(Refusal.TOO_MANY)
    return game, lobby.options_in_edition(game, options, context.editions)


async def _own_screens(context: UpdateContext, old: AnyTable, table: AnyTable) -> tuple[Screen, ...]:
    """A group's players keep their own screens, if their chats have room."""
    return tuple(
        [
            Screen(screen.user, screen.chat, screen.topic, screen.language)
            for screen in (old.screens if old.in_group else ())
            if screen.user in table.users
            and len((await context.store.directory.at(place_of(context.place, screen))).shown)
            < MOST_IN_PRIVATE
        ]
    )
