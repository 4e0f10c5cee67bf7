"""Coming and going: signing up, withdrawing, and being removed or forgotten."""

from dataclasses import replace

from core.games.protocol import Refused
from core.table.model import Refusal
from core.tournament.model import MOST, Entry, Person, Tournament

MOST_EVER = 2 * MOST
"""With those who have gone."""


def takes_entries(event: Tournament) -> bool:
    return event.live and not event.is_last_round


def sign_up(event: Tournament, person: Person) -> Tournament:
    """A latecomer begins with the next round, and somebody who returns keeps their points."""
    player, entry = event.player_of(person.user), event.entry_of(person.user)
    if entry is Entry.PLAYING:
        return event
    if entry is Entry.REMOVED:
        raise Refused(Refusal.REMOVED)
    if not takes_entries(event):
        raise Refused(Refusal.NO_MORE_ROUNDS)
    if len(event.playing) >= MOST or (player is None and len(event.entrants) >= MOST_EVER):
        raise Refused(Refusal.TOURNAMENT_FULL)
    if player is None:
        return replace(event, entrants=(*event.entrants, person))
    return event.with_entrant(player, entry=Entry.PLAYING, language=person.language, topic=person.topic)


def withdraw(event: Tournament, user: int) -> Tournament:
    """They are not paired again. A game under way is still theirs."""
    player = event.player_of(user)
    if player is None or event.entrants[player].entry not in (Entry.PLAYING, Entry.ASKED):
        raise Refused(Refusal.NOT_ENTERED)
    if not event.live:
        raise Refused(Refusal.TOURNAMENT_OVER)
    return event.with_entrant(player, entry=Entry.WITHDRAWN)


def removable(event: Tournament) -> list[int]:
    players = enumerate(event.entrants)
    return [at for at, each in players if each.entry in (Entry.PLAYING, Entry.ASKED)] * takes_entries(event)


def remove(event: Tournament, player: int) -> Tournament:
    """Like withdrawing, but for good."""
    if player not in removable(event):
        raise Refused(Refusal.OLD_BUTTON)
    return event.with_entrant(player, entry=Entry.REMOVED)


def leave(event: Tournament, user: int) -> Tournament:
    """For somebody who has gone from the group or the bot. An organiser's part passes to a player."""
    if not event.live:
        return event
    if event.entry_of(user) in (Entry.PLAYING, Entry.ASKED):
        event = withdraw(event, user)
    if event.is_organiser(user):
        event = replace(event, organiser=next((event.entrants[at] for at in event.playing), None))
    return event


def forget(event: Tournament, user: int) -> Tournament:
    """Their results stay, since the others' tie-breaks rest on them, but under no name."""
    event = leave(event, user)
    if (player := event.player_of(user)) is not None:
        event = event.with_entrant(player, user=None, name="", language="en", topic=0)
    return replace(event, organiser=None) if event.is_organiser(user) else event


def follow_profile(event: Tournament, user: int, name: str, language: str | None) -> Tournament:
    """A finished tournament keeps the names that it had."""
    if event.live and (player := event.player_of(user)) is not None:
        event = event.with_entrant(player, name=name, language=language or event.entrants[player].language)
    if event.live and event.organiser and event.is_organiser(user):
        event = replace(event, organiser=replace(event.organiser, name=name))
    return event
