"""The bot's descriptions and command menus. Telegram limits changes to them, so each is read first."""

import logging

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)

from bot.delivery.errors import reason
from bot.views.pages import menus
from bot.views.translator import LANGUAGES, Translator

log = logging.getLogger(__name__)

_MENUS = (
    (BotCommandScopeDefault(), menus.PRIVATE_COMMANDS),
    (BotCommandScopeAllPrivateChats(), menus.PRIVATE_COMMANDS),
    (BotCommandScopeAllGroupChats(), menus.GROUP_COMMANDS),
)
# In a group only the bot sees these, and so it may answer their sender alone.
_EPHEMERAL = ("help", "rules", "stats")


async def update_profile(bot: Bot) -> None:
    """Sets whatever differs. Play does not depend on it, so a failure is only logged."""
    for language in LANGUAGES:
        code = None if language == LANGUAGES[0] else language
        for update in (_update_menus, _update_descriptions):
            try:
                await update(bot, Translator(language), code)
            except AiogramError as error:
                log.warning("the bot's menus or descriptions were not updated: %s", reason(error))


async def _update_menus(bot: Bot, t: Translator, code: str | None) -> None:
    for scope, names in _MENUS:
        in_group = isinstance(scope, BotCommandScopeAllGroupChats)
        wanted = [
            (name, text, in_group and name in _EPHEMERAL) for name, text in menus.commands(t, names).items()
        ]
        found = await bot.get_my_commands(scope, code)
        if [(each.command, each.description, bool(each.is_ephemeral)) for each in found] != wanted:
            menu = [
                BotCommand(command=name, description=text, is_ephemeral=marked)
                for name, text, marked in wanted
            ]
            await bot.set_my_commands(menu, scope, code)


async def _update_descriptions(bot: Bot, t: Translator, code: str | None) -> None:
    if (await bot.get_my_description(code)).description != t("description"):
        await bot.set_my_description(t("description"), code)
    if (await bot.get_my_short_description(code)).short_description != t("description-short"):
        await bot.set_my_short_description(t("description-short"), code)
