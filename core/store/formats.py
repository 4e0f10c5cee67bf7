"""Stored values: JSON, checked by pydantic, under a format version."""

from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from core.ai.review import Review
from core.games import GAMES
from core.store.entries import entry_format
from core.table.model import AnyTable, Clock, Lineup, Remark, Table
from core.table.record import adapter, tagged

FORMAT = b"3"
CLOCK = TypeAdapter(Clock)


class Unreadable(Exception):
    """A stored table that is damaged, or from a newer release."""


class Formats(NamedTuple):
    table: TypeAdapter[Any]
    state: TypeAdapter[Any]
    entry: TypeAdapter[Any]
    lineup: TypeAdapter[Any]
    review: TypeAdapter[Any]


@cache
def formats(game: str) -> Formats:
    options, state, move, event = GAMES[game].types
    move, event = tagged(move), tagged(event | Remark)
    return Formats(
        TypeAdapter(Table[options, state, move, event]),  # type: ignore[valid-type]
        adapter(state),
        entry_format(GAMES[game].types.move),
        TypeAdapter(Lineup[options]),  # type: ignore[valid-type]
        TypeAdapter(Review[state, move]),  # type: ignore[valid-type]
    )


class Stored(NamedTuple):
    """The fields of a hash that holds a table, live or archived."""

    format: bytes | None
    game: bytes | None
    table: bytes | None
    clock: bytes | None

    def pairs(self, known: "Stored | None" = None) -> list[Any]:
        """Gives names and values in turn, as HSET takes them, but for those that are `known` to be stored."""
        fields = zip(self._fields, self, known or (None,) * len(self), strict=True)
        return [word for name, value, stored in fields if value != stored for word in (name, value)]


def write_table(table: AnyTable) -> Stored:
    return Stored(FORMAT, table.game.encode(), formats(table.game).table.dump_json(table), write_clock(table))


def write_clock(table: AnyTable) -> bytes:
    return CLOCK.dump_json(table.clock, exclude_defaults=True)


def read_table(stored: Stored) -> AnyTable:
    """Parses a table of the newest format."""
    table: AnyTable = formats((stored.game or b"").decode()).table.validate_json(stored.table or b"")
    return replace(table, clock=CLOCK.validate_json(stored.clock or b""))
