"""Ending a game early by agreement of those who are present: by the standings, or unrated."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table.model import AnyTable, Ending, Refusal, Status
from core.table.results import places_by
from core.table.seats import close


def voters(table: AnyTable) -> list[int]:
    return [
        at for at, seat in enumerate(table.seats) if seat.present and not table.rules.is_out(table.state, at)
    ]


def can_agree(table: AnyTable) -> bool:
    """Somebody who plays alone has nobody to agree with, and would never lose."""
    return table.status is Status.PLAYING and len(table.users) > 1 and not table.guided


def open_ending(table: AnyTable) -> Ending | None:
    """Gives the proposal, unless it has lapsed: after a round, or once the standings are others."""
    ending = table.ending
    if ending is None or table.status is not Status.PLAYING:
        return None
    is_recent = table.rules.turn(table.state) <= ending.turn + len(table.seats)
    return ending if is_recent and ending.places in (None, _standings(table)) else None


def propose(table: AnyTable, user: int, by_standings: bool, now: float) -> AnyTable:
    """Proposes it, or agrees if the same is proposed already."""
    table.require(Status.PLAYING)
    if not can_agree(table):
        raise Refused(Refusal.BAD_BUTTON)
    if by_standings and not table.under_way:
        raise Refused(Refusal.TOO_EARLY)
    ending = open_ending(table)
    if ending is None or (ending.places is not None) != by_standings:
        ending = Ending(table.rules.turn(table.state), _standings(table) if by_standings else None)
    return _agreed_by(table, ending, user, now)


def answer(table: AnyTable, user: int, turn: int, by_standings: bool, agrees: bool, now: float) -> AnyTable:
    """Answers the proposal that was made in this turn, of this kind."""
    table.require(Status.PLAYING)
    ending = open_ending(table)
    if ending is None or (ending.turn, ending.places is not None) != (turn, by_standings):
        raise Refused(Refusal.LAPSED)
    agreed = _agreed_by(table, ending, user, now)
    return agreed if agrees else replace(table, ending=None, touched=now)


def settle(table: AnyTable, now: float) -> AnyTable:
    """Ends the game if everybody who is still present has agreed."""
    ending, present = open_ending(table), voters(table)
    if ending is None or not present or not set(present) <= set(ending.agreed):
        return table
    status = Status.STOPPED if ending.places is None else Status.FINISHED
    return close(replace(table, by_agreement=True), status, now)


def _agreed_by(table: AnyTable, ending: Ending, user: int, now: float) -> AnyTable:
    if (seat := table.seat_of(user)) not in voters(table):
        raise Refused(Refusal.NOT_SEATED)
    ending = replace(ending, agreed=tuple(dict.fromkeys((*ending.agreed, seat))))
    return settle(replace(table, ending=ending, touched=now), now)


def _standings(table: AnyTable) -> tuple[int, ...]:
    return places_by(table, table.rules.standings(table.state))
