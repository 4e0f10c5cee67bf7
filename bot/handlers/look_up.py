"""Reading about a card or a city in an alert, which costs the chat nothing."""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.handlers.context import Toast, UpdateContext
from bot.views.games import VIEWS
from bot.views.keyboards.buttons import TableAction
from bot.views.keyboards.callback_data import TableButton
from bot.views.translator import MAX_TOAST, length
from core.games.protocol import Refused
from core.store import keys
from core.table.model import Refusal

router = Router(name=__name__)

PAGE_SECONDS = 60


@router.callback_query(TableButton.filter(F.action == TableAction.LOOK))
async def look_up(_: CallbackQuery, callback_data: TableButton, context: UpdateContext) -> Toast:
    """Shows what the game's view says of a subject. If that is long, each tap shows the next page."""
    table, t = context.table, context.t
    if table.state is None:
        raise Refused(Refusal.OLD_BUTTON)
    lines = VIEWS[table.game].look_up(context.view, callback_data.arg)
    pages = _pages(lines, MAX_TOAST - 1 - length(t("toast-page", page=10, pages=10)))
    if len(pages) == 1:
        return Toast(pages[0], alert=True)
    page = await _count_taps(context, callback_data.pack()) % len(pages)
    return Toast(f"{pages[page]}\n{t('toast-page', page=page + 1, pages=len(pages))}", alert=True)


def _pages(lines: list[str], room: int) -> list[str]:
    pages = lines[:1]
    for line in lines[1:]:
        if length(pages[-1]) + 1 + length(line) <= room:
            pages[-1] += f"\n{line}"
        else:
            pages.append(line)
    return pages


async def _count_taps(context: UpdateContext, subject: str) -> int:
    """Counts from 0 the user's taps in a row on one subject."""
    redis, key = context.store.redis, keys.of_user(context.place.bot, context.user, "reading")
    last, page = await redis.hmget(key, "subject", "page")
    taps = int(page) + 1 if last == subject.encode() else 0
    await (
        redis.pipeline()
        .hset(key, mapping={"subject": subject, "page": taps})
        .expire(key, PAGE_SECONDS)
        .execute()
    )
    return taps
