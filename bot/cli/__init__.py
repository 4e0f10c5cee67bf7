"""The `boardroom` command. Each subcommand imports only what it needs: aiogram alone takes seconds."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from bot.runtime.errors import OperatorError
from core.games import GAMES


def main(argv: Sequence[str] | None = None) -> None:
    args = _parser().parse_args(_with_id_marked(sys.argv[1:] if argv is None else argv))
    # The networks are tiny: BLAS threads would only fight over the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        import_module(f"bot.cli.{args.module}").run(args)
    except OperatorError as failure:
        print(f"boardroom: {failure}", file=sys.stderr)
        sys.exit(1)
    except BrokenPipeError:  # the reader has seen enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would complain
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


def _with_id_marked(argv: Sequence[str]) -> Sequence[str]:
    """A table's id may begin with "-", and would be taken for an option."""
    match argv:
        case ["stop", table] if table not in ("-h", "--help", "--"):
            return ["stop", "--", table]
    return argv


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="boardroom",
        description="Business Club and Machi Koro in Telegram. With no command, runs the bot and the worker "
        "together; with no BOT_TOKEN, against a local playground.",
    )
    parser.add_argument("--version", action="version", version=f"boardroom {version('boardroom')}")
    parser.set_defaults(module="serve", roles=("bot", "worker"))
    commands = parser.add_subparsers(metavar="COMMAND")
    commands.add_parser("bot", help="run the bot alone").set_defaults(roles=("bot",))
    commands.add_parser("worker", help="run the worker alone").set_defaults(roles=("worker",))

    doctor = commands.add_parser("doctor", help="check the settings, the token, Redis and the worker")
    doctor.set_defaults(module="doctor")
    doctor.add_argument(
        "--chat", type=int, metavar="ID", help="also try there each kind of request that play relies on"
    )

    tables = commands.add_parser("tables", help="list the open tables")
    tables.set_defaults(module="tables")
    tables.add_argument("--json", action="store_true")

    stop = commands.add_parser("stop", help="end a table, unrated")
    stop.set_defaults(module="stop")
    stop.add_argument("table", metavar="TABLE", help="its id, as `boardroom tables` shows it")

    stats = commands.add_parser("stats", help="show how the bot has been used in the last 30 days")
    stats.set_defaults(module="stats")
    stats.add_argument("--json", action="store_true")

    for action, purpose in (("ban", "shut a user out"), ("unban", "let a banned user back")):
        command = commands.add_parser(action, help=purpose)
        command.set_defaults(module="bans", action=action)
        command.add_argument("user", type=_user_id, metavar="ID", help="as `boardroom tables` shows it")
    commands.add_parser("bans", help="list the banned users").set_defaults(module="bans", action="list")

    arena = commands.add_parser("arena", help="play opponents against each other")
    arena.set_defaults(module="arena")
    arena.add_argument("game", choices=GAMES)
    arena.add_argument(
        "seats",
        nargs="+",
        metavar="SEAT",
        help="level1 to level6, easy, normal, hard, random, a yardstick, or module:object",
    )
    arena.add_argument("--games", type=_positive, default=100, metavar="N", help="default: 100")
    arena.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    arena.add_argument("--length", help="Business Club: quick, standard or long")
    numbers = arena.add_mutually_exclusive_group()
    numbers.add_argument("--market", help="Business Club: classic (default), or drawn anew for each game")
    numbers.add_argument("--edition", type=Path, metavar="FILE", help="Business Club: other numbers")
    arena.add_argument(
        "--sets",
        type=lambda text: text.split(","),
        default=[],
        help="Machi Koro: harbor, millionaires_row, or both with a comma",
    )
    arena.add_argument("--supply", help="Machi Koro: whole, ten or five_five_two")
    arena.add_argument("--processes", type=_positive, metavar="N", help="default: one a core")
    arena.add_argument("--json", action="store_true")

    replay = commands.add_parser("replay", help="check a game record and show it")
    replay.set_defaults(module="replay")
    replay.add_argument("file", type=Path)
    replay.add_argument("--json", action="store_true")

    edition = commands.add_parser("edition", help="print Business Club's numbers as TOML, or check a file")
    edition.set_defaults(module="edition")
    edition.add_argument("file", type=Path, nargs="?")
    return parser


def _user_id(text: str) -> int:
    """Telegram's ids have 52 bits at most."""
    if re.fullmatch(r"-[0-9]+", text):
        raise ArgumentTypeError(f"{text} is a group's id, and only a user can be banned")
    if not re.fullmatch(r"[0-9]{1,16}", text) or not 0 < int(text) < 2**52:
        raise ArgumentTypeError(f"{text!r} is not a user's id: `boardroom tables` shows one after each name")
    return int(text)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
