"""How a tournament goes on by itself: from the sign-up through its rounds and breaks to the end."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from core.table.model import Absence, AnyTable, Ending
from core.tournament import organising
from core.tournament.model import FEWEST, Entry, Phase, Tournament
from core.tournament.scoring import Game, Round, points_for


def next_step_at(event: Tournament) -> float:
    """Gives when it changes, unless a table or a person changes it first."""
    if event.phase is Phase.SIGN_UP and event.due is None:
        return event.since + organising.SIGN_UP_LIFE
    if event.due is None or event.phase is Phase.LAST_TURNS:
        return inf
    return event.due - event.plan.terms.warning * (event.phase is Phase.ROUND and not event.is_warned)


def open_games(event: Tournament) -> list[Game]:
    return [game for game in event.rounds[-1].games if game.points is None] if event.rounds else []


def put_off(event: Tournament, seconds: float, now: float) -> Tournament:
    """Gives a round or a break the time that an outage has taken."""
    assert event.due is not None
    return replace(event, due=event.due + seconds, since=now)


def in_time(event: Tournament, now: float) -> Tournament:
    """Does what is due, apart from opening a round."""
    while event.phase is not Phase.BREAK and next_step_at(event) <= now:
        if event.phase is Phase.ROUND:
            event = (
                replace(event, phase=Phase.LAST_TURNS) if event.is_warned else replace(event, is_warned=True)
            )
        elif event.due is None:
            event = organising.cancel(event, now)
        elif len(event.playing) < FEWEST:  # it then waits for the organiser
            event = replace(event, due=None, reposts=event.reposts + 1)
        else:
            event = organising.start(event, now)
    if is_round_due(event, now) and len(event.playing) < 2:
        return _finish(event, now) if event.rounds else organising.cancel(event, now)
    return event


def is_round_due(event: Tournament, now: float) -> bool:
    return event.phase is Phase.BREAK and next_step_at(event) <= now


def open_round(event: Tournament, paired: Round, now: float) -> Tournament:
    return replace(
        event,
        rounds=(*event.rounds, paired),
        phase=Phase.ROUND,
        since=now,
        due=now + event.plan.round_seconds,
        is_warned=False,
        extensions=0,
    )


def with_results(event: Tournament, tables: Mapping[str, AnyTable | None], now: float) -> Tournament:
    """Reads the tables of the open games, by id. None stands for one that has been lost."""
    if not open_games(event):
        return event
    games = []
    for game in event.rounds[-1].games:
        games.append(read := _read(game, tables[game.table]) if game.points is None else game)
        for player in set(read.absent) - set(game.absent):
            if event.entrants[player].entry is Entry.PLAYING and not event.is_last_round:
                event = event.with_entrant(player, entry=Entry.ASKED)
    event = replace(event, rounds=(*event.rounds[:-1], replace(event.rounds[-1], games=tuple(games))))
    if open_games(event):
        return event
    if event.is_last_round:
        return _finish(event, now)
    return replace(event, phase=Phase.BREAK, since=now, due=now + event.plan.terms.rest)


def _read(game: Game, table: AnyTable | None) -> Game:
    if table is None:  # a draw among those who had stayed
        lost = [player in game.absent + game.resigned for player in game.players]
        return replace(game, points=points_for(lost, lost))
    absent = tuple(game.players[seat] for seat in _absent(table))
    if not table.live:
        return replace(game, points=points_at(table), absent=absent)
    seats = zip(game.players, table.seats, strict=True)
    resigned = tuple(player for player, seat in seats if seat.absence is Absence.RESIGNED)
    return replace(game, absent=absent, resigned=resigned)


def _absent(table: AnyTable) -> list[int]:
    """Gives the seats whose players never came, or fell silent and stayed so to the end."""
    never_moved = table.outcome is not None and table.outcome.ending is Ending.OUT_OF_TIME
    return [
        at
        for at, seat in enumerate(table.seats)
        if seat.absence is Absence.NO_SHOW
        or (seat.absence is Absence.TIMED_OUT and not table.live)
        or (never_moved and seat.last_turn is None)
    ]


def points_at(table: AnyTable) -> tuple[int, ...]:
    """Gives the points of a closed table, by seat. With no winner, those who have stayed share the lead."""
    assert table.outcome
    placings = table.outcome.placings
    lost = [placing.forfeited or seat in _absent(table) for seat, placing in enumerate(placings)]
    last = len(placings) + 1
    return points_for(
        [last if out else each.place or 1 for each, out in zip(placings, lost, strict=True)], lost
    )


def _finish(event: Tournament, now: float) -> Tournament:
    return replace(event, phase=Phase.FINISHED, since=now, due=None)
