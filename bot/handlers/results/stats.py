"""Ratings: /stats and /top."""

from aiogram import F, Router
from aiogram.filters import Command, CommandStart
from aiogram.types import Message

from bot.delivery.messages import Illustrated
from bot.handlers.context import Later, UpdateContext
from bot.handlers.reading import open_page
from bot.views import links
from bot.views.boards.board import MAX_CAPTION
from bot.views.drawing.ratings import Course, Top
from bot.views.page import Page
from bot.views.pages import stats, top
from bot.views.translator import length, plain
from core.games import GAMES
from core.service.daily import today
from core.service.request import Request
from core.store.results.seasons import month_of

router = Router(name=__name__)


@router.message(Command("stats", ignore_case=True))
@router.message(CommandStart(ignore_case=True, magic=F.args == links.STATS))
async def own_ratings(_: Message, context: UpdateContext, request: Request) -> Later | None:
    """Shows the user's results, overall and in this group. A group hears only of rivals who play in it."""
    store, bot, user = request.store, request.address.bot, request.user
    overall, careers = await store.ratings.overall(bot, user), await store.careers.of(bot, user)
    rivals = await store.careers.rivals_of(bot, user)
    known = (
        rivals.keys()
        if not request.by.in_group
        else rivals.keys() & await store.ratings.members(request.address)
    )
    in_group = await store.ratings.in_group(request.address, user)
    met = [rivals[each] for each in known]
    streak, tally = await store.daily.streak(bot, user), await store.puzzles.tally(bot, user)
    more = stats.every_day(context.t, streak.on(today(store)), streak.best, tally)
    page = stats.stats(context.t, request.by.name, overall, in_group, careers, met, request.by.in_group, more)
    course = Course(
        request.by.name,
        {game: careers[game].points for game in overall if game in careers and careers[game].points},
        {
            game: tuple(accuracy for _, accuracy in career.accuracies)
            for game, career in careers.items()
            if len(career.accuracies) > 1
        },
    )
    shown: Page | Illustrated = page
    has_chart = (course.points or course.accuracies) and not request.here.text_board
    if has_chart and _is_caption(page.text):
        shown = Illustrated(course, page.text, page.text, context.t.language)
    elif has_chart and not request.by.in_group:  # a group gets one message, so there the chart is left out
        heading, _newline, rest = page.text.partition("\n")
        await context.show(f"course:{user}", Illustrated(course, heading, heading, context.t.language))
        shown = Page(rest)
    return await open_page(context, f"stats:{user}", links.STATS, shown)


@router.message(Command("top", ignore_case=True))
async def best_players(_: Message, context: UpdateContext, request: Request) -> None:
    """Shows the group's best players."""
    ratings, address, t = request.store.ratings, request.address, context.t
    month, rankings = month_of(request.store.clock.time_of_day(request.now)), {}
    for game in GAMES:
        if all_time := await ratings.top(address, game):
            rankings[game] = (
                (await ratings.top_of_month(address, game, month))[: top.BEST],
                all_time[: top.BEST],
            )
    if not rankings:
        await context.show("top", Page(t("top-none")))
        return
    picture = Top(month % 12 + 1, rankings)
    heading = top.introduction(
        t, picture, {game: await ratings.top_of_month(address, game, month - 1) for game in rankings}
    )
    lists = top.rankings(t, picture)
    text, folded = f"{heading}\n\n{lists}", f"{heading}\n<blockquote expandable>{lists}</blockquote>"
    illustrated = Illustrated(picture, folded if _is_caption(folded) else heading, text, t.language)
    await context.show(
        "top", illustrated if picture.shows_every_name and not request.here.text_board else Page(text)
    )


def _is_caption(text: str) -> bool:
    return length(plain(text)) <= MAX_CAPTION
