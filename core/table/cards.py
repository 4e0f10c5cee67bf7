"""A challenge card at its table. A table takes one card, which seats one friend."""

from dataclasses import replace
from random import Random

from core.games.protocol import Refused
from core.table import lobby
from core.table.invitations import seat_guest
from core.table.model import AcceptedCard, AnySeat, AnyTable, Joining, Refusal, Screen, Status


def takes_card(table: AnyTable) -> bool:
    is_open = table.status is Status.LOBBY and table.policy.joining is Joining.BY_LINK
    return is_open and table.card is None and not lobby.is_full(table)


def awaits_one_friend(table: AnyTable) -> bool:
    """Tells whether a card would start the game. A host who has a guest already is gathering more."""
    return takes_card(table) and len(table.users) == 1


def accept(
    table: AnyTable,
    card: AcceptedCard,
    person: AnySeat,
    screen: Screen,
    host_is_reached: bool,
    now: float,
    rng: Random,
) -> AnyTable:
    """Seats the friend. For a host who could not see the game start, the lobby waits."""
    if not takes_card(table):
        raise Refused(Refusal.CARD_TAKEN)
    seated = replace(seat_guest(table, person, screen, now), card=card)
    assert table.host is not None
    starts = host_is_reached and awaits_one_friend(table) and lobby.can_start(seated)
    return lobby.start(seated, table.host, now, rng) if starts else seated
