"""The daily challenge: /daily, practice and the reminder."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject, CommandStart
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import Toast, UpdateContext
from bot.views import links
from bot.views.games import find_game
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import daily as pages
from core.daily.challenges import RULES
from core.service import daily, reminders
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("daily", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.DAILY))
async def by_command(_: Message, command: CommandObject, context: UpdateContext, request: Request) -> None:
    """Shows today's challenges, or begins the one that is named. A group gets its members' scores."""
    if request.by.in_group:
        scores, day = await daily.scores_in_group(request), daily.today(request.store)
        await context.show("daily", pages.in_group(context.t, day, scores, context.bot_name))
    else:
        await _play_or_show(context, find_game(command.args or ""))


@router.callback_query(MenuButton.filter(F.action == MenuAction.DAILY))
async def by_button(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Does the same in private."""
    require_ours(not context.request.by.in_group and callback_data.arg in ("", *RULES))
    await _play_or_show(context, callback_data.arg)


@router.callback_query(MenuButton.filter(F.action == MenuAction.PRACTISE))
async def practise(_: CallbackQuery, callback_data: MenuButton, request: Request) -> None:
    """Plays the challenge that the button names again, for no score."""
    game, day = read_arg(callback_data.arg, tuple[str, int])
    require_ours(not request.by.in_group and game in RULES and day > 0)
    await daily.practise(request, game, day)


@router.callback_query(MenuButton.filter(F.action == MenuAction.REMIND))
async def set_reminder(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Toast:
    """Turns the reminder on or off. On the page of today's challenges, its button shows which."""
    wanted, is_on_page = read_arg(callback_data.arg, tuple[bool, bool])
    require_ours(not request.by.in_group)
    await reminders.set_reminder(request, wanted, context.t.language)
    if is_on_page:
        await context.replace_tapped(await _today(context))
    return Toast(context.t("toast-reminder-on" if wanted else "toast-reminder-off"))


async def _play_or_show(context: UpdateContext, game: str | None) -> None:
    if not (game in RULES and await daily.play(context.request, game)):
        await context.reply("daily", await _today(context))


async def _today(context: UpdateContext) -> Page:
    return pages.today(context.t, await daily.overview(context.request), context.bot_name)
