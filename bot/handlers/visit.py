"""One update, with what every handler needs: who, where, the table there, and how to answer."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from aiogram import Bot
from aiogram.enums import ChatMemberStatus
from aiogram.exceptions import TelegramAPIError
from aiogram.types import User

from bot.views.words import Words, language_for
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.letters import Letter, Page
from core.store.store import Store
from core.store.tables import Snapshot
from core.table.model import AnySeat, AnyTable, Refusal, Seat
from core.table.names import clean_name


class Alert(NamedTuple):
    """An answer to a tap that stays until it is dismissed. A plain string is a toast."""

    text: str


Answer = str | Alert | None


@dataclass
class Visit:
    bot: Bot
    store: Store
    dice: Random
    seen: Snapshot
    sender: User | None
    """None for an anonymous admin or a channel, whose shared ids must never be seated."""
    anonymous_admin: bool = False
    tapped: int | None = None
    """The message whose button was tapped."""
    changed: bool = False

    @property
    def place(self) -> Place:
        return self.seen.place

    @property
    def now(self) -> float:
        return self.store.now()

    @property
    def user(self) -> int:
        return self._person.id

    @property
    def user_if_known(self) -> int | None:
        return self.sender.id if self.sender else None

    @property
    def name(self) -> str:
        return clean_name(self._person.first_name) or clean_name(self._person.full_name)

    @property
    def _person(self) -> User:
        if self.sender is None:
            raise Refused(Refusal.ANONYMOUS)
        return self.sender

    @property
    def table(self) -> AnyTable:
        if self.seen.table is None:
            raise Refused(Refusal.NO_TABLE)
        return self.seen.table

    @property
    def own_language(self) -> str:
        return self.seen.language or language_for(self.sender.language_code if self.sender else None)

    @property
    def t(self) -> Words:
        """The chat's choice; or the language of the game under way; or the sender's."""
        table = self.seen.table
        return Words(table.language if table and table.live and not self.seen.language else self.own_language)

    @property
    def is_onlooker(self) -> bool:
        """Whether a group has an open table at which the sender has no seat."""
        table = self.seen.table
        return bool(table and table.live and not self.place.private and self.user_if_known not in table.users)

    def require_seat(self) -> None:
        """No tap by an onlooker may post to the group."""
        if self.is_onlooker:
            raise Refused(Refusal.NOT_SEATED)

    async def seat(self) -> AnySeat:
        return Seat(
            self.user, self.name, quiet=await self.store.preferences.is_quiet(self.place.bot, self.user)
        )

    async def commit(
        self, change: Callable[[AnyTable], AnyTable], of: str | None = None, redraw: bool = True
    ) -> None:
        """`of` is the table that a button was drawn for."""

        def of_that_table(table: AnyTable) -> AnyTable:
            if of is not None and of != table.id:
                raise Refused(Refusal.OLD_BUTTON)
            return change(table)

        before, self.seen = self.seen, await self.store.tables.commit(self.seen, of_that_table, redraw=redraw)
        self.changed = self.seen.revision != before.revision

    async def open(self, table: AnyTable) -> None:
        self.seen = await self.store.tables.open(self.seen, table)

    async def post(self, subject: str, letter: Letter) -> None:
        await self.store.mail.post(self.place, subject, letter)

    async def rewrite(self, page: Page) -> None:
        """Replaces the message that was tapped."""
        await self.post(f"edit:{self.tapped}", replace(page, edit=self.tapped))

    async def is_admin(self) -> bool:
        if self.anonymous_admin or self.place.private:
            return True
        try:
            member = await self.bot.get_chat_member(self.place.chat, self.user)
        except TelegramAPIError:
            return False
        return member.status in (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)


def new_table_id() -> str:
    return secrets.token_urlsafe(6)
