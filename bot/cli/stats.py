"""`boardroom stats`: how each bot on the Redis has been used in the last 30 days."""

import asyncio
import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict
from itertools import dropwhile

from bot.delivery.rate_limit import MOST_A_MINUTE
from bot.runtime.running_store import running_store
from bot.runtime.settings import TO_FIND_REDIS, Settings, load_settings
from core.service.usage_report import Day, Report, reports
from core.store.usage import DAYS
from core.table.clocks import HOUR, MINUTE

_LEGEND = f"""\
DAY 1, DAY 7  The share of that day's new users who came back one or seven days
              later. It is ? until that day is over.
FIRST         New users who finished their first game.
MET, LAPSED   Requests for an opponent.
BLOCKS        Times that a user blocked the bot.
OF LIMIT      The busiest minute against Telegram's {MOST_A_MINUTE:,} sends a minute."""


def run(args: Namespace) -> None:
    found = asyncio.run(_read(load_settings(TO_FIND_REDIS)))
    if args.json:
        print(json.dumps([asdict(each) | {"limit_per_minute": MOST_A_MINUTE} for each in found], indent=2))
    else:
        print(as_text(found))


async def _read(settings: Settings) -> list[Report]:
    async with running_store(settings) as store:
        return await reports(store)


def as_text(found: Sequence[Report]) -> str:
    if not found:
        return "No bot has run on this Redis yet."
    return "\n\n".join([*(part for report in found for part in _parts(report) if part), _LEGEND])


def _parts(report: Report) -> list[str]:
    days = [*dropwhile(_is_empty, report.days[:-1]), report.days[-1]]
    games: list[Sequence[object]] = [
        (each.game, each.kind, each.started, each.finished, each.abandoned) for each in report.games
    ]
    games += [(each.game, each.kind, each.started, "-", "-") for each in report.exercises]
    waits = [(each.speed, each.met, each.lapsed, _duration(each.median_seconds)) for each in report.waits]
    return [
        f"Bot {report.bot}. Days are in UTC, and the last one is not over.",
        _table(
            ("DAY", "ACTIVE", "NEW", "DAY 1", "DAY 7", "STARTED", "FINISHED", "ABANDONED", "FIRST"),
            list(map(_people_and_games, days)),
        ),
        _table(
            ("DAY", "MET", "LAPSED", "BLOCKS", "ERRORS", "SENDS", "BUSIEST MINUTE", "OF LIMIT"),
            list(map(_waits_and_load, days)),
        ),
        _table((f"GAMES IN {DAYS} DAYS", "KIND", "STARTED", "FINISHED", "ABANDONED"), games, words=2),
        _table((f"WAITS IN {DAYS} DAYS", "MET", "LAPSED", "MEDIAN WAIT"), waits),
    ]


def _is_empty(day: Day) -> bool:
    return not any(value for name, value in asdict(day).items() if name != "date")


def _people_and_games(day: Day) -> Sequence[object]:
    shares = (day.back_after_day, day.back_after_week)
    return (
        day.date,
        day.active_users,
        day.new_users,
        *("-" if not day.new_users else "?" if share is None else f"{share:.0%}" for share in shares),
        sum(each.started for each in day.games),
        sum(each.finished for each in day.games),
        sum(each.abandoned for each in day.games),
        day.first_games_finished,
    )


def _waits_and_load(day: Day) -> Sequence[object]:
    return (
        day.date,
        sum(each.met for each in day.waits),
        sum(each.lapsed for each in day.waits),
        day.blocks,
        day.errors,
        day.sends,
        f"{day.busiest_minute_sends} at {day.busiest_minute}" if day.busiest_minute else "-",
        f"{day.busiest_minute_sends / MOST_A_MINUTE:.0%}",
    )


def _duration(seconds: int | None) -> str:
    if seconds is None:
        return "-"
    if seconds < 2 * MINUTE:
        return f"{seconds} s"
    return f"{seconds / MINUTE:.0f} min" if seconds < 2 * HOUR else f"{seconds / HOUR:.0f} h"


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]], words: int = 1) -> str:
    """The first `words` columns are set to the left, and figures to the right. With no rows it is empty."""
    lines = [list(map(str, line)) for line in (heads, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]

    def laid_out(line: Sequence[str]) -> str:
        return "  ".join(
            cell.ljust(widths[at]) if at < words else cell.rjust(widths[at]) for at, cell in enumerate(line)
        )

    return "\n".join(map(laid_out, lines)) if rows else ""
