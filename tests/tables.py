"""Tables in a line, away from any store."""

from dataclasses import fields, replace
from random import Random

from core.games import GAMES
from core.table import clocks, lobby, outcome, play, screens
from core.table.model import Decision, Ending, Kind, Level, Lineup, Lobby, Pace, Screen, Seat, Setup, Status

ANN, BEN, CY, DI = 101, 102, 103, 104
NAMES = {ANN: "Ann", BEN: "Ben", CY: "Cy", DI: "Di"}
GROUP_SCREEN = Screen(-5)
_PARTS = {"setup": Setup, "lobby": Lobby, "decision": Decision}
_ENDINGS = {
    Status.FINISHED: Ending.PLAYED_OUT,
    Status.STOPPED: Ending.STOPPED,
    Status.EXPIRED: Ending.EXPIRED,
}


def open_lobby(
    *users,
    game="business_club",
    options=None,
    pace=Pace.LIVE,
    computers=0,
    now=0,
    table_id="t",
    hints=True,
    kind=Kind.GROUP,
):
    """In a group, or with another `kind` in each user's own chat."""
    lineup = Lineup(options or GAMES[game].types.options(), pace, hints, (Level.NORMAL,) * computers)
    people = tuple(Seat(user, NAMES.get(user, "")) for user in users)
    screens = (GROUP_SCREEN,) if kind is Kind.GROUP else tuple(Screen(user, user=user) for user in users)
    return lobby.open_lobby(table_id, game, kind, lineup, people, screens, now)


def started(*users, seed=0, now=0, **choices):
    """The first user hosts, and moves first. One who is alone plays a solo game."""
    choices.setdefault("kind", Kind.GROUP if len(users) > 1 else Kind.SOLO)
    return lobby.start(
        arranged(open_lobby(*users, now=now, **choices), first=users[0]), users[0], now, Random(seed)
    )


def rated(*users, **choices):
    """A rated game of Business Club in which every seat has had a turn."""
    table = started(*users, hints=False, **choices)
    for _ in table.seats:
        move = table.rules.default(table.state)
        table = (
            play.advance(table, move, play.Source.COMPUTER, 0, Random(0))
            if table.awaited is None
            else tapped(table, move)
        )
    return table


def arranged(table, status=None, **changes):
    """Like `replace`, also for the fields of the table's parts.

    A `status` closes it, as if everybody had moved.
    """
    for name, part in _PARTS.items():
        if own := {field.name: changes.pop(field.name) for field in fields(part) if field.name in changes}:
            changes[name] = replace(getattr(table, name), **own)
    table = replace(table, **changes)
    return ended(table, _ENDINGS[status]) if status in _ENDINGS else table


def ended(table, ending=Ending.PLAYED_OUT, now=0):
    seats = (replace(seat, last_turn=seat.last_turn or 0) if seat.user else seat for seat in table.seats)
    return outcome.close(replace(table, seats=tuple(seats)), ending, now)


def reposted(table):
    return screens.repost(table, GROUP_SCREEN.chat)


def shown(table, now):
    return clocks.board_shown(table, table, clocks.deadline_if_shown(table, now), now)


def tapped(table, *moves, now=0):
    for move in moves:
        table = play.play(table, table.rules.mover(table.state, move), move, now, Random(0))
    return table
