"""Saying a fixed phrase to a stranger. Each can be said once in a game, and once more after it."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table.model import AnyTable, Phrase, Refusal, Said


def open_to(table: AnyTable, seat: int) -> list[Phrase]:
    """Gives what a player could say now. One who has muted the other says nothing either."""
    if not table.policy.strangers or table.state is None or table.seats[seat].muted:
        return []
    if not table.live:
        fitting = [Phrase.GOOD_GAME, Phrase.THANKS] * bool(table.winners)
    else:
        is_early = table.rules.round(table.state) <= 2
        fitting = [Phrase.GOOD_LUCK if is_early else Phrase.WELL_PLAYED, Phrase.THANKS]
    used = {each.phrase for each in table.said if each.seat == seat and (each.turn is None) != table.live}
    return [phrase for phrase in fitting if phrase not in used]


def say(table: AnyTable, user: int, phrase: Phrase) -> AnyTable:
    if phrase not in open_to(table, seat := table.seat_of(user)):
        raise Refused(Refusal.SAID_ALREADY if table.policy.strangers else Refusal.NOT_AT_THIS_TABLE)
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
