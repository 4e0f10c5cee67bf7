"""`boardroom tables`: the open tables of every bot on the Redis."""

import asyncio
import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.runtime.running_store import running_store
from bot.runtime.settings import TO_FIND_REDIS, Settings, load_settings
from core.store.keys import Address
from core.store.tables.overview import read_overview
from core.table.clocks import DAY, HOUR
from core.table.model import AnySeat, AnyTable, Status
from core.table.names import clean_name


@dataclass(frozen=True)
class _Seat:
    name: str
    user: int | None
    level: str | None
    away: bool

    def __str__(self) -> str:
        if self.user is None:
            return f"computer ({self.level})"
        return f"{self.name} ({self.user}{', away' * self.away})".lstrip()


@dataclass(frozen=True)
class _Row:
    id: str
    bot: int
    chat: int
    topic: int
    game: str
    seats: list[_Seat]
    state: str
    idle_seconds: int


def run(args: Namespace) -> None:
    rows = asyncio.run(_rows(load_settings(TO_FIND_REDIS)))
    text = json.dumps([asdict(row) for row in rows], indent=2) if args.json else _as_text(rows)
    encoding = sys.stdout.encoding or "utf-8"  # a terminal may lack a name's letters
    print(text.encode(encoding, "replace").decode(encoding))


async def _rows(settings: Settings) -> list[_Row]:
    async with running_store(settings) as store:
        tables, unreadable = await read_overview(store.redis)
        rows = [_row(home, table, store.now()) for home, table in tables.items()]
    for home in unreadable:
        print(f"boardroom: {home.table} is damaged or from a newer release, and is left out", file=sys.stderr)
    return sorted(rows, key=lambda row: (row.idle_seconds, row.id))


def _row(home: Address, table: AnyTable, now: float) -> _Row:
    state = "lobby" if table.status is Status.LOBBY else "playing" if table.running else "paused"
    seats, idle = list(map(_seat, table.seats)), max(0, int(now - table.touched))
    return _Row(table.id, home.bot, home.chat, home.topic, table.game, seats, state, idle)


def _seat(seat: AnySeat) -> _Seat:
    # Cleaned again, since a terminal obeys control characters, whoever has stored them.
    return _Seat(
        clean_name(seat.name), seat.user, seat.level if seat.user is None else None, seat.absence is not None
    )


def _as_text(rows: Sequence[_Row]) -> str:
    """Names come last, where neither their width nor their direction moves another column."""
    if not rows:
        return "No open tables."
    lines = [("ID", "BOT", "CHAT", "GAME", "STATE", "IDLE", "SEATS")]
    for row in rows:
        idle, seats = _duration(row.idle_seconds), ", ".join(map(str, row.seats))
        lines.append((row.id, str(row.bot), str(row.chat), row.game, row.state, idle, seats))
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _duration(seconds: int) -> str:
    units = ((DAY, "d"), (HOUR, "h"), (60, "m"))
    return next((f"{seconds // size}{unit}" for size, unit in units if seconds >= size), f"{seconds}s")
