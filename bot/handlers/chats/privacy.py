"""Deleting a user's data: /forgetme."""

from aiogram import F, Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from bot.handlers.context import UpdateContext
from bot.views.keyboards.buttons import MenuAction
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages import confirmations
from core.store.keys import Place
from core.store.users import forget_user

router = Router(name=__name__)


@router.message(Command("forgetme", ignore_case=True))
async def ask_to_forget(_: Message, context: UpdateContext) -> None:
    """Asks whether the user means it."""
    await context.reply(f"forget:{context.user}", confirmations.confirm_forget(context.t, context.user))


@router.callback_query(MenuButton.filter(F.action == MenuAction.FORGET))
async def forget(_: CallbackQuery, callback_data: MenuButton, context: UpdateContext) -> None:
    """Deletes the data of the user who asked."""
    context.require_asker(callback_data.arg)
    await forget_user(context.store, context.user, Place(context.place.bot, chat=context.user))
    await context.replace_tapped(Page(context.t("forgotten")))
