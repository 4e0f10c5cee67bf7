"""What every handler is given, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.delivery.addresses import Reader
from bot.delivery.ephemeral import EphemeralPages
from bot.delivery.messages import Outgoing
from bot.delivery.outbox import Outbox
from bot.views.keyboards.buttons import read_arg
from bot.views.page import Page
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.protocol import Refused
from core.service.request import Request
from core.store.tables.listings import screen_address
from core.table.model import AnyTable, Refusal, Screen

OPEN_TO_BANNED = "open_to_banned"
"""The flag of a handler that serves a banned user too, in private."""


class Toast(NamedTuple):
    """The answer to a tap. An alert stays until it is dismissed."""

    text: str
    alert: bool = False
    url: str | None = None
    """A link to the bot's own chat, which the tap opens."""


class Later(NamedTuple):
    """An answer that has to wait for Telegram. It is finished outside the chat's order, so no move waits."""

    finish: Callable[[], Awaitable[Any]]
    """Gives a tap's answer."""


@dataclass
class UpdateContext:
    """The ways to answer one update. What it asks of the service is its `request`."""

    request: Request
    outbox: Outbox
    ephemeral: EphemeralPages
    bot_name: str
    is_tap: bool = False
    tapped_message: int | None = None
    """None too if it is ephemeral, or was left behind when the group became a supergroup."""
    reader: Reader | None = None
    """Set for a tap in a group, and for an ephemeral command."""
    replied_table: str | None = None
    next_game: str = ""
    """MODE.GAME of the table that is being opened, for a full chat's offer to make room."""

    @property
    def t(self) -> Translator:
        """Speaks the language that the chat has chosen, or else the sender's.

        In a group, what is said of one table is in that table's language.
        """
        return self._translator(about_table=bool(self.request.named or self.request.committed))

    @property
    def reader_t(self) -> Translator:
        """Like `t`, for what the sender alone reads. It does not change to a table's language in a group."""
        return self._translator(about_table=False)

    def _translator(self, about_table: bool) -> Translator:
        request, by = self.request, self.request.by
        table = request.snapshot.table if request.committed else request.live_table  # it may just have ended
        screen = table and table.screen_in(request.address.chat)
        as_table = not by.has_language or (by.in_group and about_table)
        language = request.here.language or (screen.language if screen and as_table else by.language)
        return Translator(language, self.bot_name if request.by.in_group else "")

    @property
    def view(self) -> TableView[Any]:
        return self.view_of(self.request.table)

    def view_of(self, table: AnyTable) -> TableView[Any]:
        return TableView(table, self.t, None if self.request.by.in_group else self.request.user)

    def refuse_onlookers_tap(self) -> None:
        """Raises Refused for a tap by an onlooker, which must not post to the group."""
        if self.is_tap and self.request.is_onlooker:
            raise Refused(Refusal.NOT_SEATED)

    def require_asker(self, arg: str) -> None:
        """Raises Refused unless the sender is the user whom a question's button names."""
        if read_arg(arg, int) != self.request.user:
            raise Refused(Refusal.NOT_YOURS)

    async def reply(self, subject: str, message: Outgoing) -> None:
        """Queues a message for the chat, in place of any on the same subject that has not left yet."""
        await self.outbox.add(self.request.address, subject, message)

    async def show(self, subject: str, message: Outgoing) -> None:
        """Like `reply`, for what no game needs. It comes later, or if the chat is far behind not at all."""
        await self.outbox.add(self.request.address, subject, message, reading=True)

    async def tell(self, screen: Screen, subject: str, write: Callable[[Translator], Page]) -> None:
        """Queues a message for another of a table's chats, in its language."""
        address = screen_address(self.request.address.bot, screen)
        language = (await self.request.store.tables.load(address)).language or screen.language
        await self.outbox.add(
            address, subject, write(Translator(language, "" if screen.user else self.bot_name))
        )

    async def replace_tapped(self, page: Page) -> None:
        """Turns the tapped message into this page, or sends the page if that is out of reach."""
        if self.tapped_message is None:
            self.refuse_onlookers_tap()
        await self.reply(f"edit:{self.tapped_message}", replace(page, edit=self.tapped_message))
