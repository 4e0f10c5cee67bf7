"""Ending a game early by agreement of those who are present: by the standings, or unrated."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table.endings import can_agree, is_agreed, open_ending, places_now
from core.table.model import AnyTable, Ending, Refusal, Status
from core.table.screens import repost_everywhere
from core.table.seats import close


def propose(table: AnyTable, user: int, by_standings: bool, now: float) -> AnyTable:
    """Proposes it, or agrees if the same is proposed already."""
    table.require(Status.PLAYING)
    if not can_agree(table):
        raise Refused(Refusal.ALONE)
    if by_standings and not table.under_way:
        raise Refused(Refusal.TOO_EARLY)
    ending = open_ending(table)
    if ending is None or (ending.places is not None) != by_standings:
        ending = Ending(table.rules.turn(table.state), places_now(table) if by_standings else None)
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
    """Ends the game if everybody who is still present has agreed. The result comes down below the votes."""
    if table.ending is None or not is_agreed(table):
        return table
    status = Status.STOPPED if table.ending.places is None else Status.FINISHED
    return close(repost_everywhere(replace(table, by_agreement=True)), status, now)


def _agreed_by(table: AnyTable, ending: Ending, user: int, now: float) -> AnyTable:
    if (seat := table.seat_of(user)) not in table.playing:
        raise Refused(Refusal.NOT_SEATED)
    ending = replace(ending, agreed=tuple(dict.fromkeys((*ending.agreed, seat))))
    return settle(replace(table, ending=ending, touched=now), now)
