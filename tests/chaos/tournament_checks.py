"""The checks of a tournament at tables of two. They use none of the product's scoring."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bot.views.tournament.pictures import MOST_ROWS
from core.games import GAMES
from core.table.record import BadRecord, Record, read_record, replay, write_record
from core.tournament.model import Phase

WIN, DRAW = 12, 6
LINE = re.compile(r"^(\d+)\. (.+) — (\d+) \((\d+)\)", re.MULTILINE)


class Played(NamedTuple):
    table: str
    round: int
    users: tuple
    record: Record


@dataclass(frozen=True)
class TournamentEvidence:
    event: Any
    games: list
    """Every table in Redis that was opened for it."""
    counted: dict
    """For each player, how many games each of their ratings and their history hold."""
    shown: str
    """The text of the standings in the group."""

    @property
    def users(self):
        return [each.user for each in self.event.entrants]

    @property
    def numbers(self):
        return range(1, self.event.total_rounds + 1)

    def seated_in(self, number):
        return Counter(user for game in self.games if game.round == number for user in game.users)

    @cached_property
    def points(self):
        """By table and seat. None where the record does not replay to the end of a game."""
        return {game.table: _points(game.record) for game in self.games}


def the_tournament_ends(held):
    if held.event.phase is not Phase.FINISHED:
        yield f"it is in the phase {held.event.phase} of round {len(held.event.rounds)}"
    yield from (f"{table} does not replay to an end" for table, points in held.points.items() if not points)


def each_round_is_opened_once(held):
    listed = {(n, game.table) for n, played in enumerate(held.event.rounds, 1) for game in played.games}
    opened = {(game.round, game.table) for game in held.games}
    yield from (f"round {n} does not list its table {table}" for n, table in sorted(opened - listed))
    yield from (f"round {n} lists {table}, which was never opened" for n, table in sorted(listed - opened))
    tables = Counter(game.round for game in held.games)
    if tables != dict.fromkeys(held.numbers, len(held.users) // 2):
        yield f"{len(held.users)} players had these numbers of tables by round: {dict(tables)}"


def nobody_has_two_games_in_a_round(held):
    for number in held.numbers:
        yield from (
            f"{user} has {n} in round {number}" for user, n in held.seated_in(number).items() if n > 1
        )


def each_tournament_game_is_counted_once(held):
    scored = [game for played in held.event.rounds for game in played.games]
    for game in held.games:
        found = [
            (tuple(held.users[player] for player in each.players), each.points)
            for each in scored
            if each.table == game.table
        ]
        if found != [expected := (game.users, held.points[game.table])]:
            yield f"{game.table} is scored as {found}, and its record says {expected}"
    for user, counts in held.counted.items():
        games = sum(user in game.users for game in held.games)
        yield from (
            f"the {what} of {user} has {n} games, not {games}" for what, n in counts.items() if n != games
        )


def the_standings_follow_from_the_records(held):
    expected = _standings(held)
    stored = {held.users[s.player]: (s.place, s.points, s.opposition, s.wins) for s in held.event.standings}
    if stored != expected:
        yield f"they are {stored}, and the records give {expected}"
    true = {(each.name, *expected[each.user][:3]) for each in held.event.entrants}
    shown = {
        (name, int(place), int(points), int(more)) for place, name, points, more in LINE.findall(held.shown)
    }
    if shown - true or len(shown) != min(len(true), MOST_ROWS):
        yield f"the group reads {held.shown!r}, and the records give {sorted(true)}"


CHECKS = (
    the_tournament_ends,
    each_round_is_opened_once,
    nobody_has_two_games_in_a_round,
    each_tournament_game_is_counted_once,
    the_standings_follow_from_the_records,
)


def problems(held):
    """By the name of the check that found them."""
    return {check.__name__: list(check(held)) for check in CHECKS}


def _points(record):
    rules = GAMES[record.game]
    try:
        states = [record.position, *(ply.after for ply in replay(read_record(write_record(record))))]
    except BadRecord:
        return None
    if rules.actor(states[-1]) is not None:
        return None
    first, second = rules.standings(states[-1])
    return (DRAW, DRAW) if first == second else (WIN, 0) if first < second else (0, WIN)


def _standings(held):
    """Each player's place, points, opponents' points and wins. Nobody withdraws, so no game means a bye."""
    points, wins, met = Counter(), Counter(), {user: [] for user in held.users}
    for number in held.numbers:
        points.update(dict.fromkeys(set(held.users) - set(held.seated_in(number)), WIN))
    for game in held.games:
        for user, other, own in zip(
            game.users, game.users[::-1], held.points[game.table] or (), strict=False
        ):
            points[user] += own
            wins[user] += own == WIN
            met[user].append(other)
    figures = {user: (points[user], sum(points[other] for other in met[user]), wins[user]) for user in met}
    return {user: (1 + sum(other > own for other in figures.values()), *own) for user, own in figures.items()}
