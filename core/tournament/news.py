"""Who is to be told of a change in a tournament."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum, auto

from core.tournament.model import Entry, Person, Phase, Tournament
from core.tournament.rounds import open_games


class News(StrEnum):
    # For the group:
    CHANGED = auto()
    ROUND = auto()
    PODIUM = auto()
    # For a player:
    BYE = auto()
    WARNING = auto()
    ASKED = auto()
    REMOVED = auto()
    CANCELLED = auto()
    PLACED = auto()


def for_the_group(old: Tournament | None, new: Tournament) -> Iterator[News]:
    if old is None or replace(old, since=new.since, is_warned=new.is_warned) != new:
        yield News.CHANGED
    if old and len(new.rounds) > len(old.rounds):
        yield News.ROUND
    if old and old.live and new.phase is Phase.FINISHED:
        yield News.PODIUM


def for_players(old: Tournament, new: Tournament) -> Iterator[tuple[Person, News]]:
    told: list[tuple[int, News]] = []
    if len(new.rounds) > len(old.rounds) and (bye := new.rounds[-1].bye) is not None:
        told.append((bye, News.BYE))
    if new.is_warned and not old.is_warned:
        told += [(player, News.WARNING) for game in open_games(new) for player in game.players]
    for player, (was, now) in enumerate(zip(old.entrants, new.entrants, strict=False)):
        if was.entry is not now.entry and now.entry in (Entry.ASKED, Entry.REMOVED):
            told.append((player, News(now.entry)))
    if old.live and not new.live:
        told += [
            (player, News.PLACED if new.phase is Phase.FINISHED else News.CANCELLED) for player in new.playing
        ]
    return ((new.entrants[player], news) for player, news in told if new.entrants[player].user)
