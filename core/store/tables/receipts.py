"""Marks that a request has had its effect, so that it has none if it comes again."""

from typing import Any, NamedTuple

from core.store.keys import Address
from core.store.server.batch import Batch
from core.store.server.connection import Redis
from core.table.clocks import DAY

# More than can be unconfirmed at once, for as long as a request can come again.
MOST_RECEIPTS, LIFE = 128, DAY


class AlreadyHandled(Exception):
    """The request with this receipt has had its effect."""


class Receipt(NamedTuple):
    address: Address
    """Where the request came from."""
    id: int

    @property
    def key(self) -> str:
        return self.address.key("receipts")


def add_receipt(batch: Batch, receipt: Receipt) -> None:
    batch.add("LPUSH", receipt.key, receipt.id)
    batch.add("LTRIM", receipt.key, 0, MOST_RECEIPTS - 1)
    batch.add("EXPIRE", receipt.key, LIFE)


async def latest_receipt(redis: Redis, receipt: Receipt) -> bytes | None:
    """Names the last request that was handled in this one's chat."""
    latest: bytes | None = await redis.lindex(receipt.key, 0)
    return latest


async def write_if_latest(redis: Redis, latest: bytes | None, receipt: Receipt, batch: Batch) -> bool:
    """Runs the batch and stores the receipt, unless the chat has had a request handled since `latest`."""
    add_receipt(batch, receipt)

    async def write(pipe: Any) -> bool:
        if is_latest := await latest_receipt(pipe, receipt) == latest:
            batch.add_to(pipe)
        return is_latest

    return bool(await redis.transaction(write, receipt.key, value_from_callable=True))
