"""Choosing the language, the board's style and mentions: /settings and /language."""

from aiogram import F, Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, TelegramObject

from bot.handlers.context import Toast, UpdateContext
from bot.views.keyboards.buttons import MenuAction, read_arg, require_ours
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import menus
from bot.views.translator import LANGUAGES, Translator
from core.service import presence, screens
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("settings", "language", ignore_case=True))
@router.callback_query(MenuButton.filter(F.action == MenuAction.SETTINGS))
async def settings(_: TelegramObject, context: UpdateContext, command: CommandObject | None = None) -> None:
    """Shows the settings. `/language ru` and `/language русский` choose at once."""
    context.refuse_onlookers_tap()
    typed = ((command and command.args) or "").strip().casefold()
    for code in LANGUAGES:
        if typed in (code, Translator(code)("language-name").casefold()):
            await _set_for_chat(context, "language", code)
    await context.reply("settings", await _page(context))


@router.callback_query(MenuButton.filter(F.action == MenuAction.LANGUAGE))
async def set_language(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Sets the chat's language."""
    require_ours(callback_data.arg in LANGUAGES)
    await _set_for_chat(context, "language", callback_data.arg)
    await context.replace_tapped(await _page(context))


@router.callback_query(MenuButton.filter(F.action == MenuAction.VIEW))
async def set_style(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Sets whether the chat's board is a picture or text."""
    require_ours(callback_data.arg in ("picture", "text"))
    await _set_for_chat(context, "view", callback_data.arg)
    await context.replace_tapped(await _page(context))


@router.callback_query(MenuButton.filter(F.action == MenuAction.MENTIONS))
async def set_mentions(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Toast:
    """Turns the user's mentions on or off, at their open tables too."""
    quiet = not read_arg(callback_data.arg, bool)
    await presence.set_mentions(request, quiet)
    await context.replace_tapped(await _page(context))
    return Toast(context.t("toast-mentions-off" if quiet else "toast-mentions-on"))


@router.callback_query(MenuButton.filter(F.action == MenuAction.CALLS))
async def set_calls(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> Toast:
    """Sets whether lobbies may call the user. The button under a call has no value, and turns them off."""
    uncalled = not read_arg(callback_data.arg or "off", bool)
    await request.store.preferences.set_uncalled(request.address.bot, request.user, uncalled)
    if callback_data.arg:
        await context.replace_tapped(await _page(context))
    return Toast(context.t("toast-calls-off" if uncalled else "toast-calls-on"))


async def _set_for_chat(context: UpdateContext, name: str, value: str) -> None:
    request = context.request
    await screens.set_for_chat(request, name, value)
    for table, _ in request.shown or ():
        await context.outbox.redraw(request.address, table.id)


async def _page(context: UpdateContext) -> Page:
    request = context.request
    if request.by.user is None:
        return menus.settings(context.t, request.here.text_board, None)
    uncalled = await request.store.preferences.is_uncalled(request.address.bot, request.user)
    return menus.settings(context.t, request.here.text_board, await request.person(), uncalled)
