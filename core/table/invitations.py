"""A lobby that people join by a link, each from their own chat."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table import lobby
from core.table.model import AnySeat, AnyTable, Refusal, Screen, Status
from core.table.screens import add_screen, repost_for


def with_invitation(table: AnyTable, hosts_screen: Screen) -> AnyTable:
    return replace(table, by_invitation=True, screens=(hosts_screen,))


def admits(table: AnyTable, secret: str) -> bool:
    return table.by_invitation and table.has_secret(secret)


def join(table: AnyTable, secret: str, person: AnySeat, screen: Screen, now: float) -> AnyTable:
    """Seats a guest, and calls the host."""
    if not admits(table, secret):
        raise Refused(Refusal.NO_TABLE)
    return repost_for(add_screen(lobby.join(table, person, now), screen), table.host)


def renew_link(table: AnyTable, user: int, secret: str, now: float) -> AnyTable:
    table.require(Status.LOBBY)
    if user != table.host or not table.by_invitation:
        raise Refused(Refusal.NOT_HOST)
    return replace(table, secret=secret, touched=now)
