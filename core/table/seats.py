"""Coming and going: leaving, returning, pausing and stopping."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table.clocks import expiry_is_a_loss, is_idle, restart_clock
from core.table.model import AnyTable, Draft, Happening, Note, Pause, Refusal, Remark, Status
from core.table.results import forfeits
from core.table.screens import drop_screen, repost_everywhere, repost_for, ring_absent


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
        table = replace(table, seats=seats, first=None if table.first == user else table.first, touched=now)
        table = drop_screen(table, user)
        return keep_a_host(table) if _may_host(table) else close(table, Status.STOPPED, now)
    table.require(Status.PLAYING)
    if table.seats[seat].away:
        return table
    return step_away(replace(update_seat(table, seat, left_at=now, excused=False), touched=now), seat, now)


def leave_group(table: AnyTable, user: int, now: float) -> AnyTable:
    """Somebody who is no longer in a table's group loses their own screen of it too."""
    table = drop_screen(leave(table, user, now), user)
    return update_seat(table, table.seat_of(user), left_at=now) if user in table.users else table


def step_away(table: AnyTable, seat: int, now: float, why: Happening = Happening.LEFT) -> AnyTable:
    """The computer plays the seat as it stands, and answers whatever was asked of it."""
    table = keep_a_host(remark(update_seat(table, seat, away=True), why, seat))
    return replace(table, draft=Draft(), hint_asked=False, moved=now) if table.actor == seat else table


def come_back(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.PLAYING)
    seat = table.seat_of(user)
    if not table.seats[seat].away:
        raise Refused(Refusal.SEATED_ALREADY)
    table = update_seat(table, seat, away=False, misses=0, left_at=0.0, excused=False)
    table = keep_a_host(remark(table, Happening.RETURNED, seat))
    return replace(restart_clock(table) if table.actor == seat else table, touched=now)


def _may_host(table: AnyTable) -> list[int]:
    """Gives the people who are present. One who has yet to accept a rematch is not."""
    in_lobby = table.status is Status.LOBBY
    return [s.user for s in table.seats if s.user is not None and s.present and not (in_lobby and s.invited)]


def keep_a_host(table: AnyTable) -> AnyTable:
    """Passes an absent host's part to somebody present, and announces it."""
    present = _may_host(table)
    if table.host in present or not present:
        return table
    table = replace(table, host=present[0])
    if table.status is Status.LOBBY:
        return repost_for(replace(table, new_host=True), table.host)
    return remark(table, Happening.NEW_HOST, table.seat_of(present[0]))


def forget(table: AnyTable, user: int, now: float) -> AnyTable:
    """Takes the user's id and name out of the table. A seat in a game becomes the computer's for good."""
    if table.status is Status.LOBBY and user in table.users:
        table = leave(table, user, now)
    if user in table.users:
        seat = table.seat_of(user)
        news = (
            note for note in table.news if not (isinstance(note.event, Remark) and note.event.seat == seat)
        )
        table = replace(table, news=tuple(news))
        if table.live:
            table = step_away(replace(table, touched=now), seat, now, Happening.FORGOTTEN)
        # A result stays as it was, with whoever had left still last.
        away = table.seats[seat].away and not table.live
        table = update_seat(table, seat, user=None, name="", away=away, forgotten=True, played=0.0)
    table = replace(
        drop_screen(table, user),
        host=None if table.host == user else table.host,
        first=None if table.first == user else table.first,
    )
    return close(table, Status.STOPPED, now) if table.status is Status.PLAYING and not table.users else table


def pause(table: AnyTable, user: int, now: float) -> AnyTable:
    table.require(Status.PLAYING)
    table.seat_of(user)
    if table.pause is Pause.ASKED:
        raise Refused(Refusal.PAUSED)
    return replace(table, pause=Pause.ASKED, touched=now)


def resume(table: AnyTable, user: int, now: float) -> AnyTable:
    """Ends a pause, and gives a player who had left their seat back."""
    table.require(Status.PLAYING)
    away = table.seats[table.seat_of(user)].away
    if not table.pause and not away:
        raise Refused(Refusal.NOT_PAUSED)
    table = come_back(table, user, now) if away else table
    if not table.pause:
        return table
    return replace(restart_clock(table, mention_again=True), pause=None, touched=now)


def may_stop(table: AnyTable, user: int | None, now: float) -> bool:
    """Tells whether the user may stop the table. A group's admins may too, which it cannot know."""
    return (user is not None and user == table.host) or is_idle(table, now)


def _would_resign(table: AnyTable, user: int, now: float) -> bool:
    """Stopping a game of one's own after its first round is leaving it, or nobody would ever lose one."""
    if user not in table.users or not table.under_way or table.seats[table.seat_of(user)].away:
        return False
    opposed = any(
        s.user not in (None, user) and (s.present or s.excused) for s in table.seats
    ) and not is_idle(table, now)
    return len(table.users) == 1 or opposed


def stop(table: AnyTable, user: int | None, now: float) -> AnyTable:
    if not table.live:
        raise Refused(Refusal.GAME_OVER)
    if user is not None and _would_resign(table, user, now):
        table = update_seat(table, table.seat_of(user), away=True, resigned=True, excused=False)
    return close(table, Status.STOPPED, now)


def stop_by_operator(table: AnyTable, now: float) -> AnyTable:
    """Ends the table for whoever runs the bot, unrated. Its boards are sent anew, as no chat expects it."""
    return stop(repost_everywhere(replace(table, stopped_by_operator=True)), None, now)


def losers_if_stopped(table: AnyTable, user: int | None, now: float) -> list[int]:
    """The seats whose ratings would fall if this user stopped the game now."""
    return forfeits(stop(table, user, now))


def expire(table: AnyTable, now: float) -> AnyTable:
    """Closes an abandoned table. To abandon a solo game is to leave it."""
    if expiry_is_a_loss(table):
        table = update_seat(table, table.seat_of(table.users[0]), away=True)
    return close(table, Status.EXPIRED, now)


def close(table: AnyTable, status: Status, now: float) -> AnyTable:
    table = ring_absent(table, now)
    return replace(table, status=status, prompt=table.prompt + 1, moved=now, pause=None, undo=None, hint=None)
