"""A table's screens: the chats that show it, and what each of them sees."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table.model import AnySeat, AnyTable, Clock, Decision, Refusal, Screen, Status

MOST_ONLOOKERS = 8
LOOKING_SECONDS = 60
"""For so long after a tap, a player is taken to have the chat open."""


def update_screen(table: AnyTable, screen: Screen, **changes: Any) -> AnyTable:
    changed = replace(screen, **changes)
    return replace(table, screens=tuple(changed if each is screen else each for each in table.screens))


def add_screen(table: AnyTable, screen: Screen) -> AnyTable:
    """Shows the table in one more chat. In a chat that shows it already, its board comes to this topic."""
    if old := table.screen_in(screen.chat):
        return update_screen(table, old, topic=screen.topic, reposts=old.reposts + 1)
    # Otherwise somebody who was put out of a group could go on playing in it.
    if table.seats[table.seat_of(screen.user)].absence and table.group:
        raise Refused(Refusal.RETURN_FIRST)
    return replace(table, screens=(*table.screens, screen))


def add_onlooker(table: AnyTable, screen: Screen) -> AnyTable:
    """Each costs a send for every move, so they are few."""
    table.require(Status.PLAYING)
    if table.screen_in(screen.chat) or screen.user in table.users:
        return add_screen(table, screen)
    if len(table.onlookers) >= MOST_ONLOOKERS:
        raise Refused(Refusal.WATCHED_ENOUGH)
    return replace(table, screens=(*table.screens, screen))


def drop_screen(table: AnyTable, user: int) -> AnyTable:
    if (screen := table.screen_of(user)) is None:
        return table
    clock = replace(table.clock, called_in=None) if table.clock.called_in == screen.chat else table.clock
    return replace(table, screens=tuple(each for each in table.screens if each is not screen), clock=clock)


def may_close_screen(table: AnyTable, user: int) -> bool:
    """Tells whether the player can do without it: they have the group's board, have left, or only watch."""
    return table.group is not None or user in table.onlookers or not table.seats[table.seat_of(user)].present


def close_screen(table: AnyTable, user: int) -> AnyTable:
    if not may_close_screen(table, user):
        raise Refused(Refusal.ONLY_SCREEN)
    return drop_screen(table, user)


def with_chat_moved(table: AnyTable, old: int, new: int) -> AnyTable:
    """Gives the table with a chat under its new id."""
    if (screen := table.screen_in(old)) is None:
        return table
    clock = replace(table.clock, called_in=new) if table.clock.called_in == old else table.clock
    return replace(update_screen(table, screen, chat=new), clock=clock)


def screen_for(table: AnyTable, seat: AnySeat) -> Screen | None:
    """Gives the screen on which a player is reached: their own, or else the group's.

    None if neither works.
    """
    for screen in (table.screen_of(seat.user), table.group):
        if screen and not screen.cut_off:
            return screen
    return None


def repost(table: AnyTable, chat: int) -> AnyTable:
    """Has a chat's board sent anew, if it has one."""
    screen = table.screen_in(chat)
    return update_screen(table, screen, reposts=screen.reposts + 1) if screen else table


def repost_for(table: AnyTable, user: int | None) -> AnyTable:
    screen = table.screen_of(user) or table.group
    return repost(table, screen.chat) if screen else table


def repost_everywhere(table: AnyTable) -> AnyTable:
    return replace(table, screens=tuple(replace(each, reposts=each.reposts + 1) for each in table.screens))


def ring(table: AnyTable, screen: Screen) -> AnyTable:
    """Has a screen's board sent anew, with a notification."""
    return update_screen(table, screen, reposts=screen.reposts + 1, rings=screen.reposts + 1)


def ring_absent(table: AnyTable, now: float) -> AnyTable:
    """Tells those who are not looking at their own screens that the game has begun or ended."""
    for seat in table.seats if len(table.screens) > 1 else ():
        screen = table.screen_of(seat.user) if seat.user else None
        if screen and now - seat.played > LOOKING_SECONDS and not seat.quiet:
            table = ring(table, screen)
    return table


def is_call(table: AnyTable, screen: Screen) -> bool:
    """Tells whether the screen's board is the message that has called the awaited player."""
    return table.clock.called_in == screen.chat and screen.rings == screen.reposts


def open_page(table: AnyTable, chat: int, page: str) -> AnyTable:
    """Turns the lobby to a page, in one chat alone."""
    table.require(Status.LOBBY)
    screen = table.screen_in(chat)
    return update_screen(table, screen, page=page) if screen and screen.page != page else table


def drafted_in(table: AnyTable, chat: int) -> AnyTable:
    """Notes where the awaited player has asked for a page or for help."""
    private = table.group is None or table.group.chat != chat
    if private == table.decision.private:
        return table
    return replace(table, decision=replace(table.decision, private=private))


def seen_on(table: AnyTable, screen: Screen) -> AnyTable:
    """Gives the table without a draft or a hint that is not for this screen's readers."""
    if screen.user is None:
        is_hidden = table.decision.private
    else:
        is_hidden = table.actor is None or table.actor < 0 or table.seats[table.actor].user != screen.user
    return replace(table, decision=Decision()) if is_hidden else table


def needs_redraw(old: AnyTable, table: AnyTable, screen: Screen) -> bool:
    """Tells whether a change concerns a screen. One person's draft or reminder costs the others no send."""
    if (
        old.prompt != table.prompt
        or len(table.screens) == 1
        or (before := old.screen_in(screen.chat)) is None
    ):
        return True
    # The awaited player's clock may be waiting for a board.
    if table.awaited is not None and screen_for(table, table.seats[table.awaited]) in (screen, None):
        return True
    return _visible(old, before) != _visible(table, screen)


def _visible(table: AnyTable, screen: Screen) -> object:
    seats = tuple(replace(seat, played=0.0) for seat in table.seats)
    clock, reached = Clock(deadline=table.clock.deadline), [screen_for(table, seat) is None for seat in seats]
    return replace(seen_on(table, screen), seats=seats, screens=(screen,), touched=0.0, clock=clock), reached
