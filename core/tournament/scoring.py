"""The rounds that have been played, and the standings that they make. Players are numbers here."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from core.games.protocol import places

WIN = 12
"""With it, every place and every tie at a table of up to four comes to whole points."""


@dataclass(frozen=True, slots=True)
class Game:
    """It is stored as it stands, so a new field needs a default."""

    players: tuple[int, ...]
    """In the order of play."""
    points: tuple[int, ...] | None = None
    """By seat, once it is over."""
    table: str = ""
    slot: int = 0
    """Of the table's home."""
    absent: tuple[int, ...] = ()
    """The players who have been found missing from it."""
    resigned: tuple[int, ...] = ()
    """Noted while it is open, in case its table is lost."""


@dataclass(frozen=True, slots=True)
class Round:
    games: tuple[Game, ...]
    bye: int | None = None

    def points_of(self, player: int) -> int | None:
        """Gives None if they had no game in it, or theirs is still open."""
        for game in self.games:
            if game.points is not None and player in game.players:
                return game.points[game.players.index(player)]
        return WIN if player == self.bye else None


class Standing(NamedTuple):
    player: int
    place: int
    points: int
    opposition: int
    """The first tie-break: for each game, the mean points of the player's opponents."""
    wins: int
    """The second: the games that they won alone."""


def points_for(finish: Sequence[int], forfeited: Sequence[bool]) -> tuple[int, ...]:
    """Gives each seat the share of its rivals that it has beaten, a tie counting half.

    So the mean is the same at a table of any size. A forfeit scores nothing.
    """

    def halves(own: int) -> int:
        return sum(2 * (own < other) + (own == other) for other in finish) - 1

    return tuple(
        0 if has_forfeited else WIN * halves(place) // (2 * (len(finish) - 1))
        for place, has_forfeited in zip(finish, forfeited, strict=True)
    )


def scores(rounds: Sequence[Round]) -> Counter[int]:
    total = Counter[int]()
    for played in rounds:
        total.update({} if played.bye is None else {played.bye: WIN})
        for game in played.games:
            total.update(dict(zip(game.players, game.points or (), strict=False)))
    return total


def standings(players: Iterable[int], rounds: Sequence[Round]) -> list[Standing]:
    """Gives them best first. Players who are level in both tie-breaks share a place."""
    total, wins = scores(rounds), Counter[int]()
    opposition = dict.fromkeys(players, Fraction())
    for game in (game for played in rounds for game in played.games):
        for player, points in zip(game.players, game.points or (), strict=False):
            if player in opposition:
                others = sum(total[other] for other in game.players if other != player)
                opposition[player] += Fraction(others, len(game.players) - 1)
            wins[player] += points == WIN
    figures = {player: (total[player], round(each), wins[player]) for player, each in opposition.items()}
    ranked = zip(figures.items(), places(list(figures.values())), strict=True)
    return sorted((Standing(player, place, *each) for (player, each), place in ranked), key=lambda s: s.place)
