"""Saying a fixed phrase to a stranger. Each can be said once in a game, and once more after it."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table.model import AnyTable, Phrase, Refusal, Said


def fitting(table: AnyTable, seat: int) -> list[Phrase]:
    """Gives the phrases of this part of the game. A player who has muted the other says nothing either."""
    if not table.policy.strangers or table.state is None or table.seats[seat].muted:
        return []
    if not table.live:
        return [Phrase.GOOD_GAME, Phrase.THANKS] * bool(table.winners)
    return [Phrase.GOOD_LUCK if table.rules.round(table.state) <= 2 else Phrase.WELL_PLAYED, Phrase.THANKS]


def has_said(table: AnyTable, seat: int, phrase: Phrase) -> bool:
    return any(
        (s.seat, s.phrase) == (seat, phrase) and (s.turn is not None) == table.live for s in table.said
    )


def say(table: AnyTable, user: int, phrase: Phrase) -> AnyTable:
    if phrase not in fitting(table, seat := table.seat_of(user)):
        raise Refused(Refusal.OLD_BUTTON)
    if has_said(table, seat, phrase):
        raise Refused(Refusal.SAID_ALREADY)
    turn = table.rules.turn(table.state) if table.live else None
    return replace(table, said=(*table.said, Said(seat, phrase, turn)))


def heard_by(table: AnyTable, seat: int) -> list[Said]:
    """Gives what a player's board shows: the phrases of the last round, or those said after the game."""
    if not table.said or table.seats[seat].muted:
        return []
    if not table.live:
        return [each for each in table.said if each.turn is None]
    since = table.rules.turn(table.state) - len(table.seats)
    return [each for each in table.said if each.turn is not None and each.turn > since]
