"""What needs everybody present to agree: ending a game early, and changing its clock."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table.clocks import restart_clock
from core.table.model import AnyTable, Ending, Happening, Motion, Pace, Proposal, Refusal, Role, Status
from core.table.outcome import close, places_now
from core.table.screens import repost_everywhere
from core.table.seats import remark, update_seat

# From one move of a player's to their next. Each proposal notifies the others.
MOST_PROPOSALS = 3


def why_not(table: AnyTable, motion: Motion) -> Refusal | None:
    """Gives the reason why this cannot be agreed now, if there is one."""
    if motion is Motion.CLOCK and (table.policy.managed_by is Role.NOBODY or not table.policy.timed):
        return Refusal.NOT_AT_THIS_TABLE
    if motion is Motion.CALL_OFF and table.is_for_points:
        return Refusal.NOT_AT_THIS_TABLE
    # Somebody who is alone would never lose, whether by ending the game or by taking its clock away.
    if len(table.playing) < 2 and (table.rated or motion is not Motion.CLOCK):
        return Refusal.ALONE
    return Refusal.TOO_EARLY if motion is Motion.END and not table.under_way else None


def open_proposal(table: AnyTable) -> Proposal | None:
    """Gives the proposal, unless it has lapsed: after a round, or once the standings have changed."""
    proposal = table.proposal
    if proposal is None or table.rules.turn(table.state) > proposal.turn + len(table.seats):
        return None
    return proposal if proposal.places is None or proposal.places == places_now(table) else None


def is_agreed(table: AnyTable) -> bool:
    proposal = open_proposal(table)
    if proposal is None or not table.playing or why_not(table, proposal.motion):
        return False
    return set(table.playing) <= set(proposal.agreed)


def propose(table: AnyTable, user: int, motion: Motion, pace: Pace | None, now: float) -> AnyTable:
    """Proposes it, or agrees if the same is proposed already. `pace` is for Motion.CLOCK."""
    seat = _voter(table, user)
    if reason := why_not(table, motion):
        raise Refused(reason)
    if pace is table.setup.pace:
        return table
    proposal = open_proposal(table)
    if proposal is None or (proposal.motion, proposal.pace) != (motion, pace):
        made = table.seats[seat].proposals + (len(table.playing) > 1)
        if made > MOST_PROPOSALS:
            raise Refused(Refusal.PROPOSED_ENOUGH)
        table, places = update_seat(table, seat, proposals=made), places_now(table) * (motion is Motion.END)
        tag = "".join(map(str, places))
        proposal = Proposal(motion, table.rules.turn(table.state), places or None, pace, tag=tag)
    return _agreed_by(table, proposal, seat, now)


def answer(table: AnyTable, user: int, name: str, agrees: bool, now: float) -> AnyTable:
    """Answers the proposal of this name."""
    seat, proposal = _voter(table, user), open_proposal(table)
    if proposal is None or proposal.name != name:
        raise Refused(Refusal.LAPSED)
    return _agreed_by(table, proposal, seat, now) if agrees else replace(table, proposal=None, touched=now)


def settle(table: AnyTable, now: float) -> AnyTable:
    """Carries the proposal out, if everybody who is still present has agreed.

    Boards come down below the votes.
    """
    if (proposal := table.proposal) is None or not is_agreed(table):
        return table
    table = repost_everywhere(table)
    if proposal.pace is None:
        return close(table, Ending.AGREED if proposal.motion is Motion.END else Ending.CALLED_OFF, now)
    table = replace(table, setup=replace(table.setup, pace=proposal.pace), proposal=None)
    return restart_clock(remark(table, Happening.NEW_CLOCK, 0))


def _voter(table: AnyTable, user: int) -> int:
    table.require(Status.PLAYING)
    if (seat := table.seat_of(user)) not in table.playing:
        raise Refused(Refusal.NOT_SEATED)
    return seat


def _agreed_by(table: AnyTable, proposal: Proposal, seat: int, now: float) -> AnyTable:
    proposal = replace(proposal, agreed=tuple(dict.fromkeys((*proposal.agreed, seat))))
    return settle(replace(table, proposal=proposal, touched=now), now)
