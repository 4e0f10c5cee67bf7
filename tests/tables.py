"""Tables in a line, away from any store."""

from dataclasses import replace
from random import Random

from core.games import GAMES
from core.table import clocks, lobby, play
from core.table.model import Level, Pace, Seat

ANN, BEN, CY = 101, 102, 103
NAMES = {ANN: "Ann", BEN: "Ben", CY: "Cy"}


def open_lobby(*users, game="business_club", options=None, pace=Pace.LIVE, computers=0, now=0, table_id="t"):
    setup = lobby.Setup(options or GAMES[game].types.options(), pace, True, (Level.NORMAL,) * computers)
    table = lobby.open_lobby(table_id, game, setup, None, "en", False, now)
    for user in users:
        table = lobby.join(table, Seat(user, NAMES.get(user, "")), now)
    return table


def started(*users, seed=0, now=0, **choices):
    """The first user hosts, and moves first."""
    table = replace(open_lobby(*users, now=now, **choices), first=users[0])
    return lobby.start(table, users[0], now, Random(seed))


def shown(table, now):
    return clocks.board_shown(table, table, clocks.deadline_if_shown(table, now), now)


def tapped(table, *moves, now=0):
    for move in moves:
        table = play.play(table, table.rules.mover(table.state, move), move, now, Random(0))
    return table
