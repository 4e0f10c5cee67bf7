"""What every handler is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from aiogram import Bot
from aiogram.types import User

from bot.delivery.messages import Outgoing
from bot.delivery.outbox import Outbox
from bot.delivery.places import is_private
from bot.handlers.admins import admins_of
from bot.views.keyboards.buttons import read_arg
from bot.views.page import Page
from bot.views.table_view import TableView
from bot.views.translator import Translator, language_for
from core.games import Editions
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.store import Store
from core.store.tables.commit import Change, Snapshot
from core.store.tables.directory import OpenTable
from core.store.tables.listings import place_of
from core.store.tables.receipts import Receipt
from core.table.model import AnySeat, AnyTable, Refusal, Screen, Seat
from core.table.names import clean_name
from core.table.screens import note_played


class Toast(NamedTuple):
    """The answer to a tap. An alert stays until it is dismissed."""

    text: str
    alert: bool = False
    url: str | None = None
    """A link to the bot's own chat, which the tap opens."""


@dataclass
class UpdateContext:
    """One update: who sent it, the table where they did, and the ways to change that and to reply."""

    bot: Bot
    bot_name: str
    store: Store
    outbox: Outbox
    dice: Random
    editions: Editions
    here: Snapshot
    """The chat or topic that the update came from, with its settings."""
    snapshot: Snapshot
    """The home of the table that the update is about."""
    shown: list[OpenTable] | None
    """The tables that were open here when it came. None for a table's button, which needs only its own."""
    receipt: Receipt
    sender: User | None
    """None for an anonymous admin or a channel, whose shared ids must never be seated."""
    anonymous_admin: bool = False
    is_tap: bool = False
    tapped_message: int | None = None
    """None too if it was left behind when the group became a supergroup."""
    button_table: str | None = None
    """The id of the table that the tapped button was made for."""
    replied_table: str | None = None
    committed: bool = False
    """Whether a change has been stored, and the receipt with it."""

    @property
    def place(self) -> Place:
        return self.here.place

    @property
    def private(self) -> bool:
        return is_private(self.place)

    @property
    def now(self) -> float:
        return self.store.now()

    @property
    def user(self) -> int:
        """The sender's id. Raises Refused if nobody knows who they are."""
        return self._person.id

    @property
    def user_if_known(self) -> int | None:
        return self.sender.id if self.sender else None

    @property
    def name(self) -> str:
        return clean_name(self._person.first_name) or clean_name(self._person.full_name)

    @property
    def table(self) -> AnyTable:
        """The table that the update is about. Raises Refused if there is none, or the button's has gone."""
        if (table := self.snapshot.table) is None:
            raise Refused(Refusal.NO_TABLE)
        if self.button_table not in (None, table.id):
            raise Refused(Refusal.OLD_BUTTON)
        return table

    @property
    def live_table(self) -> AnyTable | None:
        """The lobby or game that the update is about, or if its button's has gone, one that is open here."""
        table = self.snapshot.table
        return table if table and table.live else None

    @property
    def is_ambiguous(self) -> bool:
        """Whether a command could be about another table: there are several, or it replies to an old one."""
        table = self.live_table
        return table is not None and (len(self.shown or ()) > 1 or self.replied_table not in (None, table.id))

    @property
    def view(self) -> TableView[Any]:
        return TableView(self.table, self.t, self.user if self.private else None)

    @property
    def own_language(self) -> str:
        """The chat's choice, or else the sender's."""
        return self.here.language or language_for(self.sender.language_code if self.sender else None)

    @property
    def t(self) -> Translator:
        """Speaks the chat's language; or that of the game under way; or the sender's."""
        language = self.own_language
        if (table := self.live_table) and not self.here.language:
            if screen := table.screen_in(self.place.chat):
                language = screen.language
            elif self.snapshot.place.chat == self.place.chat:
                language = table.language
        return Translator(language, "" if self.private else self.bot_name)

    @property
    def is_onlooker(self) -> bool:
        """Whether the update is about a group's open table at which the sender has no seat."""
        table = self.live_table
        return table is not None and not self.private and self.user_if_known not in table.users

    def refuse_onlookers_tap(self) -> None:
        """Raises Refused for a tap by an onlooker, which must not post to the group."""
        if self.is_tap and self.is_onlooker:
            raise Refused(Refusal.NOT_SEATED)

    def require_asker(self, arg: str) -> None:
        """Raises Refused unless the sender is the user whom a question's button names."""
        if read_arg(arg, int) != self.user:
            raise Refused(Refusal.NOT_YOURS)

    async def other_tables(self) -> list[AnyTable]:
        """Gives the sender's other tables in this chat, the latest first."""
        shown = (await self.store.directory.at(self.place)).shown if self.shown is None else self.shown
        table_id = self.table.id
        others = [t for t, _ in shown if t.id != table_id and self.user_if_known in t.users]
        return sorted(others, key=lambda table: -table.touched)

    async def is_admin(self, group: int | None = None) -> bool:
        """Tells whether the sender runs a group, by default this chat."""
        if self.anonymous_admin or (self.private and group is None):
            return True
        user, admins = self.user, await admins_of(self.bot, group or self.place.chat)
        if admins is None:
            raise Refused(Refusal.ADMINS_UNKNOWN)
        return user in admins

    async def person(self) -> AnySeat:
        """Gives the sender as they would sit at a table."""
        return Seat(
            self.user, self.name, quiet=await self.store.preferences.is_quiet(self.place.bot, self.user)
        )

    @property
    def screen(self) -> Screen:
        """This private chat, as a screen for the sender."""
        return Screen(self.user, self.place.chat, self.place.topic, self.own_language, played=self.now)

    def turn_to(self, snapshot: Snapshot) -> None:
        """Makes the update about another table."""
        self.snapshot, self.button_table = snapshot, None

    async def commit(self, change: Change, *, redraw: bool = True, store_receipt: bool = True) -> None:
        """Changes the table. The receipt marks the update as handled; a commit without it may be repeated."""
        table_id, changed = self.table.id, False

        def of_that_table(table: AnyTable) -> AnyTable:
            nonlocal changed
            if table.id != table_id:
                raise Refused(Refusal.OLD_BUTTON)
            noted = note_played(table, self.user_if_known, self.place.chat, self.now)
            changed = (after := change(noted)) is not noted
            return after if changed else table

        receipt = self.receipt if store_receipt else None
        self.snapshot = await self.store.tables.commit(
            self.snapshot, of_that_table, redraw=redraw, receipt=receipt
        )
        self.committed = store_receipt and changed

    async def open(self, slot: Snapshot, table: AnyTable) -> None:
        """Puts a new table in a free slot, and marks the update as handled."""
        table = note_played(table, self.user_if_known, self.place.chat, self.now)
        self.turn_to(await self.store.tables.open(slot, table, self.receipt))
        self.committed = True

    async def reply(self, subject: str, message: Outgoing) -> None:
        """Queues a message for the chat, in place of any on the same subject that has not left yet."""
        await self.outbox.add(self.place, subject, message)

    async def tell(self, screen: Screen, subject: str, write: Callable[[Translator], Page]) -> None:
        """Queues a message for another player's chat, in their language."""
        place = place_of(self.place, screen)
        language = (await self.store.tables.load(place)).language or screen.language
        await self.outbox.add(place, subject, write(Translator(language)))

    async def replace_tapped(self, page: Page) -> None:
        """Turns the tapped message into this page, or sends the page if that is out of reach."""
        if self.tapped_message is None:
            self.refuse_onlookers_tap()
        await self.reply(f"edit:{self.tapped_message}", replace(page, edit=self.tapped_message))

    @property
    def _person(self) -> User:
        if self.sender is None:
            raise Refused(Refusal.ANONYMOUS)
        return self.sender
