"""Taking chats off the send queue. A lease lets one painter at a time serve a chat."""

import secrets
from typing import Any, NamedTuple

from core.background import wait_until
from core.store import keys
from core.store.keys import Address
from core.store.server.script import Script
from core.store.store import Store
from core.store.tables.commit import Prepared

LEASE_SECONDS = 4.0
BOARDS_BEFORE_A_MESSAGE = 3


class Lease(NamedTuple):
    """The right to send one item: a board or a message."""

    address: Address
    item: str
    failures: int
    token: str
    content: Any
    """A message's body, or for a board its table's home, its note and what `Tables.parse` takes."""

    @property
    def board_of(self) -> str | None:
        """The id of the table, if the item is a board."""
        return self.item.split(":")[2] if self.item.startswith("S") else None


class Released(NamedTuple):
    held: bool
    """False if the lease had passed to another painter, and so nothing was noted."""
    committed: bool


class Leases:
    def __init__(self, store: Store, bot: int) -> None:
        self._redis, self._now, self._bot = store.redis, store.now, bot
        self._queue, self._wakeup = keys.send_queue(bot), keys.painter_wakeup(bot)
        self._acquire, self._renew, self._release = (
            Script(store.redis, "bot.delivery", name) for name in ("acquire", "renew", "release")
        )

    async def acquire(self, most: int) -> tuple[list[Lease], float | None]:
        """Leases the chats that have waited longest. Also gives the time at which the next one is due."""
        token, now = secrets.token_hex(6), self._now()
        rows, upcoming = await self._acquire(
            [self._queue],
            prefix=keys.of_bot(self._bot, "chat:"),
            token=token,
            now=now,
            expires_at=now + LEASE_SECONDS,
            most=most,
            boards_before_a_message=BOARDS_BEFORE_A_MESSAGE,
        )
        leases = [
            Lease(
                Address(self._bot, int(chat), int(item.split(b":")[1])),
                item.decode(),
                int(failures),
                token,
                content,
            )
            for chat, item, failures, content in rows
        ]
        return leases, float(upcoming) if upcoming else None

    async def wait_for_work(self, upcoming: float | None) -> None:
        await wait_until(self._redis, self._wakeup, upcoming, self._now())

    async def renew(self, lease: Lease) -> None:
        await self._renew([_state(lease.address)], token=lease.token, expires_at=self._now() + LEASE_SECONDS)

    async def release(
        self,
        lease: Lease,
        *,
        done: bool,
        failures: int = 0,
        not_before: float = 0,
        messages_after: float | None = None,
        live_board: bytes = b"",
        commit: Prepared | None = None,
    ) -> Released:
        """Ends a lease, and in the same request writes the `commit` if the table has not changed.

        The chat is not served again until `not_before`, and with boards alone until `messages_after`.
        """
        address, now = lease.address, self._now()
        note = address.screen(lease.board_of or "")
        table = commit.after.address.table if commit else note
        held, committed = await self._release(
            [
                self._queue,
                self._wakeup,
                address.key("due"),
                _state(address),
                address.key("outbox"),
                note,
                table,
            ],
            commit.batch.argument if commit else "",
            chat=str(address.chat),
            item=lease.item,
            token=lease.token,
            now=now,
            done=done,
            failures=failures,
            not_before=max(now, not_before),
            messages_after=False if messages_after is None else messages_after,
            live_board=live_board.decode(),
            expected=commit.expected if commit else "",
            written=commit.after.revision if commit else "",
        )
        return Released(bool(held), bool(committed))

    async def backlog(self) -> int:
        """Counts the chats that could be served now."""
        return int(await self._redis.zcount(self._queue, "-inf", self._now()))


async def seconds_until_send(store: Store, address: Address) -> float:
    """Gives how long the limits keep the chat's next board back. 0 while one is being sent."""
    until, token = await store.redis.hmget(_state(address), "until", "token")
    return 0 if token else max(0, float(until or 0) - store.now())


def _state(address: Address) -> str:
    """The key of a chat's lease, its waits and its items' failures."""
    return address.key("gate")
