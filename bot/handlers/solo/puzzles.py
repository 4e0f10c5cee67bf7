"""Puzzles and the steps of a review: /puzzle, and the buttons around an answer."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import UpdateContext
from bot.views import links
from bot.views.games import VIEWS, find_game
from bot.views.keyboards.buttons import BoardAction, MenuAction, TableAction, require_ours
from bot.views.keyboards.callback_data import MenuButton, MoveButton, TableButton
from bot.views.pages import menus
from core.service import puzzles
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("puzzle", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.PUZZLE))
async def by_command(_: Message, command: CommandObject, context: UpdateContext, request: Request) -> None:
    """Sets a puzzle of the game that is named, or asks which. A group is pointed to the private chat."""
    if request.by.in_group:
        await context.show("puzzle", menus.puzzles_in_private(context.t, context.bot_name))
    else:
        await _set_or_ask(context, find_game(command.args or ""))


@router.callback_query(MenuButton.filter(F.action == MenuAction.PUZZLE))
async def by_button(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Does the same in private."""
    require_ours(not context.request.by.in_group and callback_data.arg in ("", *VIEWS))
    await _set_or_ask(context, callback_data.arg)


async def _set_or_ask(context: UpdateContext, game: str | None) -> None:
    if game:
        await puzzles.open_puzzle(context.request, game)
    else:
        await context.reply(
            "puzzle", menus.choose_game(context.t, context.t("puzzle-which"), MenuAction.PUZZLE)
        )


@router.callback_query(TableButton.filter(F.action == TableAction.STUDY))
async def study(_: CallbackQuery, callback_data: TableButton, request: Request) -> None:
    """Sets the first mistake of a review."""
    require_ours(not request.by.in_group)
    await puzzles.study(request, callback_data.table)


@router.message(
    CommandStart(ignore_case=True, magic=F.args.startswith(links.STUDY)), F.chat.type == "private"
)
async def study_by_link(_: Message, command: CommandObject, request: Request) -> None:
    """Does the same for somebody who comes from a review in a group."""
    await puzzles.study(request, (command.args or "").removeprefix(links.STUDY))


@router.callback_query(MoveButton.filter(F.action == BoardAction.GIVE_UP))
async def give_up(_: CallbackQuery, callback_data: MoveButton, request: Request) -> None:
    """Shows the answer, which counts as a miss."""
    await puzzles.give_up(request, callback_data.prompt)


@router.callback_query(MoveButton.filter(F.action == BoardAction.NEXT_POSITION))
async def go_on(_: CallbackQuery, callback_data: MoveButton, request: Request) -> None:
    """Puts the next position on the board."""
    await puzzles.go_on(request, callback_data.prompt)


@router.callback_query(MoveButton.filter(F.action == BoardAction.PLAY_ON))
async def play_on(_: CallbackQuery, callback_data: MoveButton, request: Request) -> None:
    """Opens a practice game from the position."""
    await puzzles.play_on(request, callback_data.prompt)
