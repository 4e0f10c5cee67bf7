"""One update, with what every handler needs: who, where, the table there, and how to answer."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from aiogram import Bot
from aiogram.types import User

from bot.handlers.chats import admins_of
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
    bot_name: str
    store: Store
    dice: Random
    seen: Snapshot
    sender: User | None
    """None for an anonymous admin or a channel, whose shared ids must never be seated."""
    receipt: str
    """What marks the update as handled."""
    anonymous_admin: bool = False
    tapped: bool = False
    message: int | None = None
    """The one whose button was tapped, if it is in this chat."""
    changed: bool = False
    """Whether a commit has stored a change, and the receipt with it."""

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
        language = table.language if table and table.live and not self.seen.language else self.own_language
        return Words(language, "" if self.place.private else self.bot_name)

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
        self,
        change: Callable[[AnyTable], AnyTable],
        of: str | None = None,
        redraw: bool = True,
        last: bool = True,
    ) -> None:
        """`of` is the table that a button was drawn for. Any commit but the `last` may be repeated."""

        def of_that_table(table: AnyTable) -> AnyTable:
            if of is not None and of != table.id:
                raise Refused(Refusal.OLD_BUTTON)
            stored = change(table)
            self.changed = last and stored is not table
            return stored

        try:
            receipt = self.receipt if last else ""
            self.seen = await self.store.tables.commit(
                self.seen, of_that_table, redraw=redraw, receipt=receipt
            )
        except Refused:
            self.changed = False
            raise

    async def open(self, table: AnyTable) -> None:
        self.seen, self.changed = await self.store.tables.open(self.seen, table, self.receipt), True

    async def finish(self) -> None:
        """Marks the update as handled, unless a commit has."""
        if not self.changed:
            await self.store.tables.add_receipt(self.place, self.receipt)

    async def post(self, subject: str, letter: Letter) -> None:
        await self.store.mail.post(self.place, subject, letter)

    async def rewrite(self, page: Page) -> None:
        """Replaces the message that was tapped. If that was left behind in an upgrade, sends a new one."""
        if self.message is None:
            self.require_seat()
        await self.post(f"edit:{self.message}", replace(page, edit=self.message))

    async def is_admin(self) -> bool:
        if self.anonymous_admin or self.place.private:
            return True
        user, admins = self.user, await admins_of(self.bot, self.place.chat)
        if admins is None:
            raise Refused(Refusal.ADMINS_UNKNOWN)
        return user in admins


def new_table_id() -> str:
    return secrets.token_urlsafe(6)
