"""Stored values: JSON, checked by pydantic, under a format version."""

from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from core.ai.review import Review
from core.games import GAMES
from core.store.entries import entry_format
from core.table.lobby import Setup
from core.table.model import AnyTable, Remark, Table
from core.table.record import adapter, tagged

# Format 2 has more of everything (docs/storage.md), and reads format 1 as it stands.
FORMAT, READABLE = b"2", (b"1", b"2")


class Unreadable(Exception):
    """A stored table that is damaged, or from a newer release."""


class Formats(NamedTuple):
    table: TypeAdapter[Any]
    state: TypeAdapter[Any]
    entry: TypeAdapter[Any]
    setup: TypeAdapter[Any]
    review: TypeAdapter[Any]


@cache
def formats(game: str) -> Formats:
    options, state, move, event = GAMES[game].types
    move, event = tagged(move), tagged(event | Remark)
    return Formats(
        TypeAdapter(Table[options, state, move, event]),  # type: ignore[valid-type]
        adapter(state),
        entry_format(GAMES[game].types.move),
        TypeAdapter(Setup[options]),  # type: ignore[valid-type]
        TypeAdapter(Review[state, move]),  # type: ignore[valid-type]
    )


class Stored(NamedTuple):
    """The fields of a hash that holds a table, live or archived."""

    format: bytes | None
    game: bytes | None
    table: bytes | None

    @property
    def pairs(self) -> tuple[Any, ...]:
        """Names and values in turn, as HSET takes them."""
        return ("format", self.format, "game", self.game, "table", self.table)


def write_table(table: AnyTable) -> Stored:
    return Stored(FORMAT, table.game.encode(), formats(table.game).table.dump_json(table))


def read_table(version: bytes | None, game: bytes | None, body: bytes | None) -> AnyTable:
    """Parses the stored fields, or raises Unreadable. A later format brings older bodies up to date here."""
    if version not in READABLE:
        raise Unreadable(f"format {version!r} is unknown")
    try:
        table: AnyTable = formats((game or b"").decode()).table.validate_json(body or b"")
    except (KeyError, ValueError) as error:
        # Not the error's text: pydantic quotes the input, which holds names.
        raise Unreadable(f"{type(error).__name__} in a table of {game!r}") from error
    return table
