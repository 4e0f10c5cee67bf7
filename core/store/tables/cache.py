"""The tables that this process has lately read or written, so that the same bytes are not parsed twice."""

from core.store.formats import Stored, read_table
from core.store.keys import Place
from core.table.model import AnyTable

MOST_TABLES = 500


class TableCache:
    """Never stale: a table is used only if Redis holds the very bytes that it came from."""

    def __init__(self) -> None:
        self._latest: dict[Place, tuple[Stored, AnyTable]] = {}

    def read(self, place: Place, stored: Stored) -> AnyTable:
        """Gives the table that `read_table` would."""
        known = self._latest.get(place)
        table = known[1] if known and known[0] == stored else read_table(*stored)
        self.keep(place, stored, table)
        return table

    def keep(self, place: Place, stored: Stored, table: AnyTable) -> None:
        self._latest.pop(place, None)
        self._latest[place] = stored, table
        if len(self._latest) > MOST_TABLES:
            del self._latest[next(iter(self._latest))]
