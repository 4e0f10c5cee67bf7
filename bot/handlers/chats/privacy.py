"""Deleting a user's data: /forgetme."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import OPEN_TO_BANNED, UpdateContext
from bot.views.keyboards.buttons import MenuAction
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import confirmations
from core.service import forgetting
from core.service.request import Request

router = Router(name=__name__)


@router.message(Command("forgetme", ignore_case=True), flags={OPEN_TO_BANNED: True})
async def ask_to_forget(_: Message, context: UpdateContext, request: Request) -> None:
    """Asks whether the user means it."""
    await context.show(f"forget:{request.user}", confirmations.confirm_forget(context.t, request.user))


@router.callback_query(MenuButton.filter(F.action == MenuAction.FORGET), flags={OPEN_TO_BANNED: True})
async def forget(
    _: CallbackQuery, callback_data: MenuButton, context: UpdateContext, request: Request
) -> None:
    """Has the worker delete the data of the user who asked, and tell them when that is done."""
    context.require_asker(callback_data.arg)
    await context.replace_tapped(Page(context.t("forgetting")))
    await forgetting.ask(request, context.t.language)
