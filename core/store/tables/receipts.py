"""Marks that a request has had its effect, so that it has none if it comes again."""

from typing import NamedTuple

from core.store.keys import Address
from core.store.server.batch import Batch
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
