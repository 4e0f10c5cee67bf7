"""`boardroom arena`: opponents against each other."""

import json
import os
import sys
from argparse import Namespace
from dataclasses import asdict, fields
from typing import Any

from pydantic import TypeAdapter, ValidationError
from tqdm import tqdm

from bot.runtime.editions import load_edition
from bot.runtime.errors import OperatorError
from core.ai.arena import BadSeat, Match, Report, find_opponent, summarise
from core.games import EDITIONS, GAMES


def run(args: Namespace) -> None:
    game, options = GAMES[args.game], _options(args)
    seats = game.seats(options)
    if len(args.seats) not in seats:
        raise OperatorError(f"with these options {game.id} takes {seats[0]} to {seats[-1]} seats")
    if args.market and args.market not in EDITIONS.get(game.id, ()):
        raise OperatorError(f"{game.id} has no market called {args.market}")
    sys.path.append("")  # module:object may be a file in the current folder
    match = Match(game.id, options, tuple(args.seats), args.seed, args.market)
    try:
        for name in match.names:
            find_opponent(game.id, name)
        outcomes = match.run(args.games, min(args.games, args.processes or os.cpu_count() or 1))
        interval = 0.2 if sys.stderr.isatty() else 10
        report = summarise(match, tqdm(outcomes, total=args.games, unit="game", mininterval=interval))
    except BadSeat as error:
        raise OperatorError(str(error)) from error
    print(json.dumps(asdict(report), indent=2) if args.json else _as_text(report))


def _options(args: Namespace) -> Any:
    given = {
        "length": args.length,
        "supply": args.supply,
        "edition": args.edition,
        **dict.fromkeys(args.sets, True),
    }
    given = {name: value for name, value in given.items() if value and name != "base"}
    options_type = GAMES[args.game].types.options
    if unknown := set(given) - {field.name for field in fields(options_type)}:
        raise OperatorError(f"{args.game} has no option or set called {', '.join(sorted(unknown))}")
    if args.edition:
        given["edition"] = load_edition(args.edition)
    try:
        return TypeAdapter(options_type).validate_python(given)
    except ValidationError as error:
        problem = error.errors()[0]
        raise OperatorError(f"--{problem['loc'][0]}: {problem['msg']}") from error


def _as_text(report: Report) -> str:
    width = max(12, *(len(seat.name) + 2 for seat in report.seats))
    lines = [f"{report.game}: {report.games} games, seed {report.seed}", ""]
    lines.append(f"{'':{width}}   wins   95% interval   ms a decision (mean, p99)")
    for seat in report.seats:
        low, high = seat.interval
        mean, p99 = seat.decision_ms.values()
        lines.append(
            f"{seat.name:{width}}{seat.win_share:7.1%}  {low:6.1%} {high:6.1%}   {mean:.2f}, {p99:.2f}"
        )
    lines += [
        "",
        "Wins by seat: " + ", ".join(f"{share:.1%}" for share in report.win_share_by_position),
        f"Turns a game: mean {report.turns['mean']:.1f}, median {report.turns['median']:g}",
        "",
        f"{'Uses a game':22}" + "".join(f"{seat.name:>{width}}" for seat in report.seats),
    ]
    for used in sorted({used for seat in report.seats for used in seat.usage}):
        lines.append(f"{used:22}" + "".join(f"{seat.usage.get(used, 0):{width}.2f}" for seat in report.seats))
    return "\n".join(lines)
