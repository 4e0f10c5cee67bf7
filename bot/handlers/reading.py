"""How a page that is only read is shown: in a group, to its reader alone.

Each page has a `link`, the /start parameter that opens it in the private chat. If the reader cannot be sent
the page, a tap follows that link, and a command is answered for the whole group.
"""

from aiogram import F, Router
from aiogram.types import CallbackQuery

from bot.delivery.messages import Illustrated
from bot.handlers.context import Later, Toast, UpdateContext
from bot.views import links
from bot.views.keyboards.buttons import MenuAction
from bot.views.keyboards.callback_data import MenuButton
from bot.views.page import Page
from bot.views.pages.reading import reader_buttons
from core.games.protocol import Refused
from core.table.model import Refusal

router = Router(name=__name__)


async def open_page(
    context: UpdateContext, subject: str, link: str, page: Page | Illustrated
) -> Later | None:
    """Shows the page as a new message. `subject` is its name in the outbox."""
    if (reader := context.reader) is None:
        await context.show(subject, page)
        return None
    url = links.start_link(context.bot_name, link)
    keyboard = [*(page.keyboard if isinstance(page, Page) else []), reader_buttons(context.reader_t, url)]

    async def send() -> Toast | None:
        if await context.ephemeral.send(context.request.address, reader, link, page, keyboard):
            return Toast(context.reader_t("toast-page-below"))
        if context.is_tap:
            return Toast("", url=url)
        await context.show(subject, page)
        return None

    return Later(send)


async def turn_to_page(context: UpdateContext, link: str, page: Page) -> Later | None:
    """Shows the page in place of the one that was tapped."""
    if (reader := context.reader) is None or reader.message is None:
        await context.replace_tapped(page)
        return None
    url = links.start_link(context.bot_name, link)
    keyboard = [*page.keyboard, reader_buttons(context.reader_t, url)]

    async def edit() -> Toast | None:
        is_shown = await context.ephemeral.edit(context.request.address, reader, page.text, keyboard)
        return None if is_shown else Toast("", url=url)

    return Later(edit)


@router.callback_query(MenuButton.filter(F.action == MenuAction.CLOSE))
async def close_page(_: CallbackQuery, context: UpdateContext) -> Later:
    """Removes a page that its reader alone sees."""
    if (reader := context.reader) is None or reader.message is None:
        raise Refused(Refusal.BAD_BUTTON)

    async def delete() -> Toast | None:
        is_gone = await context.ephemeral.delete(context.request.address, reader)
        return None if is_gone else Toast(context.reader_t("toast-page-stays"))

    return Later(delete)
