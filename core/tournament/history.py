"""What the earlier rounds mean for seating the next."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from core.tournament.scoring import Round, scores

TURN = 12
"""One first turn. With it, a fair share at a table of up to four is a whole number."""


class History:
    def __init__(self, rounds: Sequence[Round]) -> None:
        self.rounds = len(rounds)
        self.points = scores(rounds)
        self.byes = Counter(played.bye for played in rounds)
        self.games = Counter[int]()
        self.met = Counter[tuple[int, int]]()
        self.smaller_tables = Counter[int]()
        self.lead = Counter[int]()
        """A player's first turns above their fair share, in parts of a `TURN`."""
        self.lateness = Counter[int]()
        """How far behind the middle of the order of play they have sat, in all."""
        for played in rounds:
            for game in played.games:
                size = len(game.players)
                self.met.update(permutations(game.players, 2))
                for seat, player in enumerate(game.players):
                    self.games[player] += 1
                    self.smaller_tables[player] += any(size < len(other.players) for other in played.games)
                    self.lead[player] += TURN * (seat == 0) - TURN // size
                    self.lateness[player] += 2 * seat - (size - 1)
