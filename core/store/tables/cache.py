"""The tables that this process has lately read or written, so that the same bytes are not parsed twice."""

from core.store.formats import Stored
from core.store.keys import Address
from core.store.migrations.tables import read_any
from core.table.model import AnyTable

MOST_TABLES = 500


class TableCache:
    """Never stale: a table is used only if Redis holds the very bytes that it came from."""

    def __init__(self) -> None:
        self._latest: dict[Address, tuple[Stored, AnyTable]] = {}

    def read(self, address: Address, stored: Stored) -> AnyTable:
        """Gives the table that `read_any` would."""
        known = self._latest.get(address)
        table = known[1] if known and known[0] == stored else read_any(stored, address)
        self.keep(address, stored, table)
        return table

    def keep(self, address: Address, stored: Stored, table: AnyTable) -> None:
        self._latest.pop(address, None)
        self._latest[address] = stored, table
        if len(self._latest) > MOST_TABLES:
            del self._latest[next(iter(self._latest))]
