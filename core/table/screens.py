"""A table's screens: its home, and the players' own chats. A chat that has no screen stands for the home."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table.model import AnySeat, AnyTable, Draft, Refusal, Screen, Status, Wait

LOOKING_SECONDS = 60
"""For so long after a tap, a player is taken to have the chat open."""


def update_screen(table: AnyTable, screen: Screen, **changes: Any) -> AnyTable:
    changed = replace(screen, **changes)
    return replace(table, screens=tuple(changed if each is screen else each for each in table.screens))


def add_screen(table: AnyTable, screen: Screen) -> AnyTable:
    """Shows a player the table in their own chat, or brings it to the foot of that if it is there."""
    seat = table.seats[table.seat_of(screen.user)]
    if old := table.screen_of(screen.user):
        return repost(table, old.chat) if old.topic == screen.topic else _with(table, screen, old.reposts + 1)
    # Otherwise somebody who was put out of a group could go on playing in it.
    if table.in_group and seat.away and seat.left_at:
        raise Refused(Refusal.RETURN_FIRST)
    return _with(table, screen, 0)


def _with(table: AnyTable, screen: Screen, reposts: int) -> AnyTable:
    others = drop_screen(table, screen.user).screens
    return replace(table, screens=(*others, replace(screen, reposts=reposts)))


def drop_screen(table: AnyTable, user: int) -> AnyTable:
    if table.screen_of(user) is None:
        return table
    return replace(table, screens=tuple(screen for screen in table.screens if screen.user != user))


def may_close_screen(table: AnyTable, user: int) -> bool:
    """Tells whether the player can do without it: they have the group's board, or have left the game."""
    return table.in_group or table.seats[table.seat_of(user)].away


def close_screen(table: AnyTable, user: int) -> AnyTable:
    if not may_close_screen(table, user):
        raise Refused(Refusal.ONLY_SCREEN)
    return drop_screen(table, user)


def can_see(table: AnyTable, seat: AnySeat) -> bool:
    """Tells whether any board reaches a seat's player."""
    screen = table.screen_of(seat.user)
    return not (table.by_invitation or table.cut_off) or (screen is not None and not screen.cut_off)


def repost(table: AnyTable, chat: int | None = None) -> AnyTable:
    """Has one chat's board sent anew."""
    if screen := table.screen_in(chat):
        return update_screen(table, screen, reposts=screen.reposts + 1)
    return replace(table, reposts=table.reposts + 1)


def repost_for(table: AnyTable, user: int | None) -> AnyTable:
    """Has the board sent anew on a player's own screen, or else at home."""
    screen = table.screen_of(user)
    return repost(table, screen.chat if screen else None)


def repost_everywhere(table: AnyTable) -> AnyTable:
    screens = tuple(replace(screen, reposts=screen.reposts + 1) for screen in table.screens)
    return replace(table, screens=screens, reposts=table.reposts + 1)


def ring(table: AnyTable, screen: Screen) -> AnyTable:
    """Has a screen's board sent anew, with a notification."""
    return update_screen(table, screen, reposts=screen.reposts + 1, mention=screen.reposts + 1)


def ring_absent(table: AnyTable, now: float) -> AnyTable:
    """Tells those who are not looking at their screens that the game has begun or ended."""
    for screen in table.screens if table.has_several_boards else ():
        seat = table.seats[table.seat_of(screen.user)]
        if now - max(screen.played, seat.played) > LOOKING_SECONDS and not seat.quiet:
            table = ring(table, screen)
    return table


def open_page(table: AnyTable, chat: int, page: str) -> AnyTable:
    """Turns the lobby to a page, in one chat alone."""
    table.require(Status.LOBBY)
    if screen := table.screen_in(chat):
        return table if screen.page == page else update_screen(table, screen, page=page)
    return table if table.draft.page == page else replace(table, draft=Draft(page))


def note_played(table: AnyTable, user: int | None, chat: int, now: float) -> AnyTable:
    """Notes where and when a player has done something."""
    if (screen := table.screen_in(chat)) and screen.user == user:
        return update_screen(table, screen, played=now)
    if user not in table.users or table.by_invitation:
        return table
    return replace(table, seats=tuple(replace(s, played=now) if s.user == user else s for s in table.seats))


def last_played(table: AnyTable, user: int | None, chat: int) -> float | None:
    """Gives when the user last did something at the table in this chat, or None if they have no seat."""
    if user is None or user not in table.users:
        return None
    screen = table.screen_in(chat)
    return screen.played if screen else table.seats[table.seat_of(user)].played


def drafted_in(table: AnyTable, chat: int) -> AnyTable:
    """Notes where the awaited player has asked for a page or a hint."""
    private = table.screen_in(chat) is not None
    return table if private == table.private_draft else replace(table, private_draft=private)


def seen_on(table: AnyTable, screen: Screen | None) -> AnyTable:
    """Gives the table as one screen has it: with its language, its reposts, and only its reader's draft."""
    awaited = table.awaited
    movers_screen = None if awaited is None else table.screen_of(table.seats[awaited].user)
    if screen is None:
        return _without_draft(table) if table.private_draft else table
    if table.status is Status.LOBBY:
        table = replace(table, draft=Draft(screen.page))
    elif screen is not movers_screen:
        table = _without_draft(table)
    wait = replace(table.wait, mention=screen.mention)
    return replace(table, language=screen.language, reposts=screen.reposts, wait=wait)


def needs_redraw(old: AnyTable, table: AnyTable, screen: Screen | None) -> bool:
    """Tells whether a change concerns a screen. One person's draft or reminder costs the others no send."""
    if old.prompt != table.prompt or not table.has_several_boards:
        return True
    if table.awaited is not None:  # their clock may be waiting for a board
        own = table.screen_of(table.seats[table.awaited].user)
        if own is None or own.cut_off:
            concerned = screen is None or not can_see(table, table.seats[table.awaited])
        else:
            concerned = screen is own
        if concerned:
            return True
    before = screen and old.screen_of(screen.user)
    return (screen is not None and before is None) or _visible(old, before) != _visible(table, screen)


def _visible(table: AnyTable, screen: Screen | None) -> object:
    seen, seats = seen_on(table, screen), tuple(replace(seat, played=0.0) for seat in table.seats)
    reached = [can_see(table, seat) for seat in table.seats], screen and (screen.topic, screen.cut_off)
    return replace(
        seen, seats=seats, screens=(), touched=0.0, wait=Wait(deadline=seen.wait.deadline)
    ), reached


def _without_draft(table: AnyTable) -> AnyTable:
    return replace(table, draft=Draft(), hint=None, hint_asked=False, private_draft=False)
