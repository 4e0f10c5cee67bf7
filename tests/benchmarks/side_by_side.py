"""Games of Business Club played side by side, so that the network weighs many positions in one go."""

from collections import defaultdict
from itertools import islice

from core.ai.business_club.search import Search
from core.ai.play import Step
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.protocol import BANK

AT_ONCE = 200


def play_side_by_side(tables):
    """Gives the steps of each game. A table is a first position, an opponent for each seat, and an rng."""
    tables = iter(tables)
    while some := list(islice(tables, AT_ONCE)):
        yield from _play(*zip(*some, strict=True))


def _play(starts, seatings, rngs):
    states, games = list(starts), [[] for _ in starts]

    def play(game, move):
        before, states[game] = states[game], GAME.apply(states[game], move)[0]
        games[game].append(Step(before, GAME.actor(before), move, states[game]))

    def next_search(game):
        """Plays on until a level has to search, and gives that level."""
        while (seat := GAME.actor(state := states[game])) is not None:
            if seat == BANK:
                play(game, GAME.default(state))
            elif not isinstance(getattr(level := seatings[game][seat], "choose", None), Search):
                play(game, level.decide(state, rngs[game]))
            elif move := level.reflex(state, rngs[game]):
                play(game, level.carry_out(state, move))
            else:
                return level
        return None

    while not all(state.over for state in states):
        waiting = defaultdict(list)
        for game, state in enumerate(states):
            if level := next_search(game):
                waiting[id(level), len(state.players)].append((level, game))
        for group in waiting.values():
            (level, *_), numbers = zip(*group, strict=True)
            moves = level.choose.choose_all([states[n] for n in numbers], [rngs[n] for n in numbers])
            for game, move in zip(numbers, moves, strict=True):
                play(game, level.carry_out(states[game], move))
    return games
