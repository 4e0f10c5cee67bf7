"""One request of a person's: who asks, from where, and about which table."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.games.protocol import Refused
from core.service.service import Service
from core.store.keys import Address
from core.store.store import Store
from core.store.tables.commit import Change, Snapshot
from core.store.tables.directory import OpenTable
from core.store.tables.receipts import Receipt
from core.table.managing import Asker
from core.table.model import AnySeat, AnyTable, Refusal, Screen, Seat
from core.table.screens import repost
from core.table.seats import update_seat


@dataclass(frozen=True)
class Requester:
    user: int | None
    """None if nobody knows who they are, as for an anonymous admin."""
    name: str
    language: str
    in_group: bool
    is_admin_of: Callable[[int], Awaitable[bool]]
    """Tells whether they run a group. It may be slow, or raise Refused."""
    is_guest: bool = False
    """They write from their own chat to a private bot that does not list them."""
    has_language: bool = True
    """False if it is not known, and `language` is the default."""


@dataclass
class Request:
    service: Service
    by: Requester
    here: Snapshot
    """The chat or topic that it came from, with its settings."""
    snapshot: Snapshot
    """The home of the table that it is about."""
    receipt: Receipt
    shown: list[OpenTable] | None = None
    """The tables that were open here when it came. None if it names its table."""
    named: str | None = None
    """The id of the table that it names."""
    committed: bool = False
    """Whether a change has been stored, and the receipt with it."""

    @property
    def store(self) -> Store:
        return self.service.store

    @property
    def now(self) -> float:
        return self.service.now

    @property
    def address(self) -> Address:
        return self.here.address

    @property
    def user(self) -> int:
        """Raises Refused if nobody knows who asks."""
        if self.by.user is None:
            raise Refused(Refusal.ANONYMOUS)
        return self.by.user

    @property
    def table(self) -> AnyTable:
        """Raises Refused if there is none, or the one that was named has gone."""
        if (table := self.snapshot.table) is None:
            raise Refused(Refusal.NO_TABLE)
        if self.named not in (None, table.id):
            raise Refused(Refusal.OLD_BUTTON)
        return table

    @property
    def live_table(self) -> AnyTable | None:
        """The lobby or game that it is about, or if the one named has gone, one that is open here."""
        table = self.snapshot.table
        return table if table and table.live else None

    @property
    def is_shown_here(self) -> bool:
        """Whether the table that it is about has a board in this chat and topic."""
        return OpenTable(self.table, self.snapshot).is_shown_at(self.address)

    @property
    def is_onlooker(self) -> bool:
        """Whether it is about a group's open table at which the requester has no seat."""
        table = self.live_table
        return table is not None and self.by.in_group and self.by.user not in table.users

    @property
    def screen(self) -> Screen:
        """This chat as a screen, in its chosen language or else the requester's."""
        user = None if self.by.in_group else self.user
        return Screen(self.address.chat, self.address.topic, user, self.here.language or self.by.language)

    async def person(self) -> AnySeat:
        """Gives the requester as they would sit at a table."""
        quiet = await self.store.preferences.is_quiet(self.address.bot, self.user)
        return Seat(self.user, self.by.name, quiet=quiet, played=self.now)

    async def asker(self, suffices: Callable[[AnyTable, Asker], object]) -> Asker:
        """Gives the requester's standing at the table.

        Whether they are an admin is asked only if that decides.
        """
        table = self.table
        downtime = await self.store.heartbeats.time_lost(self.address.bot, table.touched, self.now)
        member, admin = (Asker(self.by.user, is_admin, downtime) for is_admin in (False, True))
        if suffices(table, member) or not (table.group and suffices(table, admin)):
            return member
        return admin if await self.by.is_admin_of(table.group.chat) else member

    async def require_admitted(self, table: AnyTable) -> None:
        """A private bot's guest may play with others in private, and in a group that is listed."""
        allowed = self.service.allowed
        if not self.by.is_guest or not (table.group or table.policy.alone):
            return
        if not (table.group and allowed and await allowed.has(table.group.chat)):
            raise Refused(Refusal.NOT_ADMITTED)

    def require_may_open(self) -> None:
        if self.by.is_guest:
            raise Refused(Refusal.NOT_ADMITTED)

    def turn_to(self, snapshot: Snapshot) -> None:
        """Makes the request about another table."""
        self.snapshot, self.named = snapshot, None

    async def commit(
        self, change: Change, *, below: bool = False, redraw: bool = True, store_receipt: bool = True
    ) -> None:
        """Changes the table. With `below`, this chat's board is sent anew, as the answer to a command.

        The receipt marks the request as handled; a commit without it may be repeated.
        """
        before, changed = self.table, False
        await self.require_admitted(before)

        def of_that_table(table: AnyTable) -> AnyTable:
            nonlocal changed
            if table.id != before.id:
                raise Refused(Refusal.OLD_BUTTON)
            noted = (
                update_seat(table, table.seat_of(self.user), played=self.now)
                if self.by.user in table.users
                else table
            )
            after = repost(change(noted), self.address.chat) if below else change(noted)
            changed = after is not noted
            if self.by.is_guest and after.kind is not table.kind:  # a lobby that they would start alone
                raise Refused(Refusal.NOT_ADMITTED)
            return after if changed else table

        receipt = self.receipt if store_receipt else None
        self.snapshot = await self.store.tables.commit(
            self.snapshot, of_that_table, redraw=redraw, receipt=receipt
        )
        self.committed = store_receipt and changed
