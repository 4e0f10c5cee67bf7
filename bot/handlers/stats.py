"""Ratings: /stats and /top."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import Message

from bot.handlers.context import UpdateContext
from bot.views import stats
from bot.views.page import Page
from core.games import GAMES

router = Router(name=__name__)


@router.message(Command("stats", ignore_case=True))
async def own_ratings(_: Message, context: UpdateContext) -> None:
    """Shows the user's ratings, overall and in this group."""
    overall = await context.store.ratings.overall(context.place.bot, context.user)
    in_group = await context.store.ratings.in_group(context.place, context.user)
    await context.reply(f"stats:{context.user}", stats.stats(context.t, context.name, overall, in_group))


@router.message(Command("top", ignore_case=True))
async def top(_: Message, context: UpdateContext) -> None:
    """Shows the group's best players."""
    ladders = {game: await context.store.ratings.top(context.place, game) for game in GAMES}
    await context.reply(
        "top", Page(context.t("top-private")) if context.private else stats.top(context.t, ladders)
    )
