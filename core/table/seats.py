"""Coming and going: leaving, resigning, returning, pausing, and taking a robot's seat."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table import series
from core.table.clocks import call_again, keep_time
from core.table.model import (
    Absence,
    AnySeat,
    AnyTable,
    Arrival,
    Decision,
    Ending,
    Happening,
    Joining,
    Note,
    Pause,
    Refusal,
    Remark,
    Role,
    Status,
)
from core.table.outcome import close, places_now
from core.table.screens import drop_screen, repost_for

# In a rated game, from one move of a player's to their next. Or a lost game could be put off for ever.
MOST_PAUSES = 3
_TOLD_AS = {
    Absence.LEFT: Happening.LEFT,
    Absence.TIMED_OUT: Happening.TAKEN_OVER,
    Absence.RESIGNED: Happening.RESIGNED,
    Absence.NO_SHOW: Happening.NO_SHOW,
    Absence.STOOD_IN: Happening.HANDED_OVER,
}


def update_seat(table: AnyTable, seat: int, **changes: Any) -> AnyTable:
    seats = list(table.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(table, seats=tuple(seats))


def remark(table: AnyTable, what: Happening, seat: int) -> AnyTable:
    """Adds a remark to the news. Only a seat's latest of a kind is kept, so they cannot fill it."""
    note = Note(table.rules.turn(table.state), Remark(what, seat))
    return replace(table, news=(*(other for other in table.news if other != note), note))


def leave(table: AnyTable, user: int, now: float) -> AnyTable:
    seat = table.seat_of(user)
    if table.status is Status.LOBBY:
        seats = table.seats[:seat] + table.seats[seat + 1 :]
        lobby = replace(table.lobby, first=None) if table.lobby.first == user else table.lobby
        table = drop_screen(replace(table, seats=seats, lobby=lobby, touched=now), user)
        can_go_on = _may_host(table) and table.policy.managed_by is not Role.NOBODY
        return keep_a_host(table) if can_go_on else close(table, Ending.STOPPED, now)
    table.require(Status.PLAYING)
    if table.seats[seat].forfeited:
        return table
    if table.awaited == seat and table.clock.left is None:
        table = replace(table, clock=replace(table.clock, left=now))
    return step_away(replace(table, touched=now), seat, Absence.LEFT, now)


def leave_group(table: AnyTable, user: int, put_out: bool, now: float) -> AnyTable:
    """Somebody who is no longer in a table's group loses their own screen too.

    To be put out is no forfeit.
    """
    seat = table.seat_of(user)
    if not put_out or table.status is not Status.PLAYING:
        table = leave(table, user, now)
    elif table.seats[seat].present:
        table = step_away(table, seat, Absence.STOOD_IN, now)
    return drop_screen(table, user)


def resign(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.PLAYING)
    if table.seats[seat := table.seat_of(user)].absence is Absence.RESIGNED:
        raise Refused(Refusal.RESIGNED)
    return _close_if_decided(step_away(replace(table, touched=now), seat, Absence.RESIGNED, now), now)


def shut_out(table: AnyTable, user: int, now: float) -> AnyTable:
    """A banned user leaves a lobby, resigns a game, and sees no more of either."""
    if table.status is Status.LOBBY:
        return leave(table, user, now)
    table.require(Status.PLAYING)
    if table.seats[table.seat_of(user)].absence is not Absence.RESIGNED:
        table = resign(table, user, now)
    return drop_screen(table, user)


def _close_if_decided(table: AnyTable, now: float) -> AnyTable:
    """Nobody need take the win from rivals who cannot come back, and no game waits for people who cannot."""
    if not table.live:
        return table
    staying = [at for at, seat in enumerate(table.seats) if seat.present or seat.may_return]
    if not staying:
        return close(table, Ending.STOPPED, now)
    if len(staying) == 1 and is_conceded_to(table, staying[0]):
        return close(table, Ending.CONCEDED, now)
    return table


def is_conceded_to(table: AnyTable, seat: int) -> bool:
    """Tells whether every other seat that is still in the game has been forfeited."""
    others = [at for at in range(len(table.seats)) if at != seat and not table.seats[at].forfeited]
    if len(others) == len(table.seats) - 1 or not all(table.rules.is_out(table.state, at) for at in others):
        return False
    return [at for at, place in enumerate(places_now(table)) if place == 1] == [seat]


def take_win(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.PLAYING)
    if not is_conceded_to(table, table.seat_of(user)):
        raise Refused(Refusal.STILL_PLAYING)
    return close(table, Ending.CONCEDED, now)


def step_away(table: AnyTable, seat: int, why: Absence, now: float) -> AnyTable:
    """The computer plays the seat as it stands, and answers whatever was asked of it."""
    table = update_seat(table, seat, absence=why)
    if table.policy.strangers and table.seats[seat].last_turn is None:
        return close(table, Ending.NO_SHOW, now)
    table = keep_a_host(remark(table, _TOLD_AS[why], seat))
    return keep_time(replace(table, decision=Decision(), moved=now) if table.actor == seat else table, now)


def no_show(table: AnyTable, seat: int, now: float) -> AnyTable:
    return close_if_alone(step_away(table, seat, Absence.NO_SHOW, now), now)


def close_if_alone(table: AnyTable, now: float) -> AnyTable:
    """Ends a game to which one player at most has come. Nobody wins it without showing up."""
    is_awaited = any(each.present and each.last_turn is None for each in table.seats)
    return table if is_awaited else _close_if_decided(table, now)


def come_back(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.PLAYING)
    if not table.seats[seat := table.seat_of(user)].may_return:
        raise Refused(Refusal.SEATED_ALREADY if table.seats[seat].present else Refusal.RESIGNED)
    table = remark(update_seat(table, seat, absence=None, misses=0), Happening.RETURNED, seat)
    return keep_time(replace(keep_a_host(table), touched=now), now)


def free_seats(table: AnyTable) -> list[int]:
    """Gives the robots' seats that a latecomer could take."""
    if table.status is not Status.PLAYING or table.policy.joining is not Joining.IN_GROUP:
        return []
    return [
        at for at, seat in enumerate(table.seats) if seat.is_robot and not table.rules.is_out(table.state, at)
    ]


def take_over(table: AnyTable, seat: int, person: AnySeat, now: float) -> AnyTable:
    """Seats a latecomer in a robot's place, with all that it has."""
    table.require(Status.PLAYING)
    if person.user in table.users:
        raise Refused(Refusal.SEATED_ALREADY)
    if seat not in free_seats(table):
        raise Refused(Refusal.OLD_BUTTON)
    table = update_seat(
        table, seat, user=person.user, name=person.name, quiet=person.quiet, arrival=Arrival.LATE
    )
    return keep_time(keep_a_host(remark(replace(table, touched=now), Happening.CAME_LATE, seat)), now)


def _may_host(table: AnyTable) -> list[int]:
    """Gives the people who are present. One who has yet to accept a rematch is not."""
    return [
        s.user for s in table.seats if s.user is not None and s.present and s.arrival is not Arrival.ASKED
    ]


def keep_a_host(table: AnyTable) -> AnyTable:
    """Passes an absent host's part to somebody present, and announces it."""
    present = _may_host(table)
    if table.host in present or not present or table.policy.managed_by is Role.NOBODY:
        return table
    table = replace(table, host=present[0])
    if table.status is Status.LOBBY:
        return repost_for(replace(table, lobby=replace(table.lobby, new_host=True)), table.host)
    return remark(table, Happening.NEW_HOST, table.seat_of(present[0]))


def forget(table: AnyTable, user: int, now: float) -> AnyTable:
    """Takes the user's id, name and ratings out of the table. In a game under way, they resign."""
    if table.status is Status.LOBBY and user in table.users:
        table = leave(table, user, now)
    if user in table.users:
        seat = table.seat_of(user)
        if table.live:
            table = step_away(replace(table, touched=now), seat, Absence.RESIGNED, now)
        news = (
            note for note in table.news if not (isinstance(note.event, Remark) and note.event.seat == seat)
        )
        table = update_seat(
            replace(table, news=tuple(news)), seat, user=None, name="", forgotten=True, played=0.0
        )
        if outcome := table.outcome:
            changes = tuple(each for each in outcome.changes if each.seat != seat)
            table = replace(table, outcome=replace(outcome, changes=changes))
        else:
            table = _close_if_decided(remark(table, Happening.FORGOTTEN, seat), now)
    return replace(
        drop_screen(table, user),
        host=None if table.host == user else table.host,
        lobby=replace(table.lobby, first=None) if table.lobby.first == user else table.lobby,
        series=series.without(table.series, user),
        card=None,  # the id of its message may name their chat
    )


def pause(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.PLAYING)
    if table.seats[seat := table.seat_of(user)].absence is Absence.RESIGNED:
        raise Refused(Refusal.RESIGNED)
    if not table.policy.pauses:
        raise Refused(Refusal.NOT_AT_THIS_TABLE)
    if table.pause is Pause.ASKED:
        raise Refused(Refusal.PAUSED)
    if table.rated and table.seats[seat].pauses >= MOST_PAUSES:
        raise Refused(Refusal.PAUSED_ENOUGH)
    table = update_seat(table, seat, pauses=table.seats[seat].pauses + 1)
    return keep_time(replace(table, pause=Pause.ASKED, touched=now), now)


def resume(table: AnyTable, user: int, now: float) -> AnyTable:
    """Ends a pause, and gives a player who had left their seat back."""
    table.require(Status.PLAYING)
    if not table.seats[table.seat_of(user)].present:
        table = come_back(table, user, now)
    elif not table.pause:
        raise Refused(Refusal.NOT_PAUSED)
    return call_again(keep_time(replace(table, pause=None, touched=now), now)) if table.pause else table
