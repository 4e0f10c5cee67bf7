"""Whole tournaments between players of known strength, and what can be counted in them."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil, log, log2
from random import Random
from time import process_time

from core.games.protocol import places
from core.tournament.scoring import Game, Round, points_for, scores, standings

DROPOUT = 0.05
"""The chance of each player leaving after each round."""
LATECOMER = 0.3
"""The chance of somebody joining after each round."""


def plain(players, earlier, seats, rng):
    """The baseline: neighbours by score share a table, in a random order of play."""
    total = scores(earlier)
    order = sorted(rng.sample(players, len(players)), key=lambda player: -total[player])
    bye = order.pop() if seats == 2 and len(order) % 2 else None
    count = ceil(len(order) / seats)
    tables = [order[len(order) * n // count : len(order) * (n + 1) // count] for n in range(count)]
    return Round(tuple(Game(tuple(rng.sample(table, len(table)))) for table in tables), bye)


def default_rounds(size, seats):
    return max(2, ceil(log2(size))) if seats == 2 else 3 + (size > 16)


def present(played):
    return [player for game in played.games for player in game.players] + [played.bye] * (
        played.bye is not None
    )


def meetings(rounds):
    games = (game for played in rounds for game in played.games)
    return Counter(frozenset(each) for game in games for each in combinations(game.players, 2))


def repeats(rounds):
    """Every meeting of two players after their first."""
    return sum(times - 1 for times in meetings(rounds).values())


def fewest_repeats(rounds):
    """A lower bound: the players of an earlier table must share once they outnumber the tables."""

    def forced(played, before):
        sizes = (len(set(game.players) & set(present(played))) for game in before.games)
        return sum(n // len(played.games) for size in sizes for n in range(size))

    return sum(
        max((forced(played, before) for before in rounds[:n]), default=0) for n, played in enumerate(rounds)
    )


def leads(rounds):
    """Each player's first turns above their fair share. At two seats, that is half of firsts less seconds."""
    lead = Counter()
    for game in (game for played in rounds for game in played.games):
        for seat, player in enumerate(game.players):
            lead[player] += (seat == 0) - 1 / len(game.players)
    return lead


def worst_lead(rounds):
    """At any time in the event."""
    return max(abs(lead) for n in range(len(rounds)) for lead in leads(rounds[: n + 1]).values())


def smaller_table_gap(rounds):
    """Between those who have sat at a smaller table most and least often, of the players of every round."""
    times = dict.fromkeys(set.intersection(*(set(present(played)) for played in rounds)), 0)
    for played in rounds:
        for game in played.games:
            for player in times.keys() & set(game.players):
                times[player] += any(len(game.players) < len(other.players) for other in played.games)
    return max(times.values(), default=0) - min(times.values(), default=0)


def had_a_fresh_round(players, earlier):
    """Whether pairs with no repeat and a fair bye exist. It searches on its own, to check `pair`."""
    met, byes = meetings(earlier), Counter(played.bye for played in earlier)

    def fits(left):
        return not left or any(
            not met[frozenset((left[0], other))] and fits([each for each in left[1:] if each != other])
            for other in left[1:]
        )

    if len(players) % 2 == 0:
        return fits(players)
    fewest = min(byes[player] for player in players)
    return any(fits([each for each in players if each != bye]) for bye in players if byes[bye] == fewest)


def avoidable_repeats(rounds):
    """Counts the rounds at two seats that have a repeat, though their players could have had none."""
    return sum(
        repeats(rounds[: n + 1]) > repeats(rounds[:n]) and had_a_fresh_round(present(played), rounds[:n])
        for n, played in enumerate(rounds)
    )


@dataclass
class Event:
    rounds: list[Round]
    fields: list[list[int]]
    """Who was to be seated in each round."""
    strongest_wins: float
    """Of those who played every round. A shared first place counts in part."""
    slowest: float
    """Seconds of CPU to pair one round."""


def simulate(pair, size, seats, rounds, seed, churn=True):
    """Strengths are normal with a deviation of 200 Elo, and places follow the Plackett-Luce model.

    A seed gives the same strengths, dropouts and latecomers whatever `pair` is.
    """
    people, luck, draw = (Random(f"{each} {size} {seed}") for each in ("people", "luck", "draw"))
    strength = [people.gauss(0, 200 * log(10) / 400) for _ in range(size + rounds)]
    field, played, fields, slowest = list(range(size)), [], [], 0

    def play(game):
        finish = places([(strength[player] - log(luck.expovariate(1)),) for player in game.players])
        return replace(game, points=points_for(finish, [False] * len(finish)))

    for number in range(rounds):
        began = process_time()
        seated = pair(field, played, seats, draw)
        slowest = max(slowest, process_time() - began)
        played.append(replace(seated, games=tuple(map(play, seated.games))))
        fields.append(field)
        if churn:
            staying = [player for player in field if people.random() > DROPOUT]
            field = staying if len(staying) >= 2 else field
            field = field + [size + number] * (people.random() < LATECOMER and len(field) < 64)
    strongest = max(set(fields[0]) & set(fields[-1]) or fields[-1], key=lambda player: strength[player])
    winners = [each.player for each in standings(fields[-1], played) if each.place == 1]
    return Event(played, fields, (strongest in winners) / len(winners), slowest)
