"""A lobby that people join by a link, each from their own chat."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table import lobby
from core.table.model import AnySeat, AnyTable, Joining, Refusal, Screen, Status
from core.table.screens import add_screen, repost_for


def admits(table: AnyTable, secret: str) -> bool:
    return table.group is None and bool(secret) and table.has_secret(secret)


def join(table: AnyTable, secret: str, person: AnySeat, screen: Screen, now: float) -> AnyTable:
    if not admits(table, secret):
        raise Refused(Refusal.NO_TABLE)
    return seat_guest(table, person, screen, now)


def seat_guest(table: AnyTable, person: AnySeat, screen: Screen, now: float) -> AnyTable:
    """Seats them with a screen of their own, and calls the host."""
    return repost_for(add_screen(lobby.join(table, person, Joining.BY_LINK, now), screen), table.host)


def renew_link(table: AnyTable, user: int, secret: str, now: float) -> AnyTable:
    table.require(Status.LOBBY)
    if user != table.host or table.policy.joining is not Joining.BY_LINK:
        raise Refused(Refusal.NOT_HOST)
    return replace(table, secret=secret, origin="", touched=now)  # an old Rematch button is a link too
