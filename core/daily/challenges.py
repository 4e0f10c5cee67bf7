"""Each day's game, which is the same for everybody, and its score."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from core.games.business_club import state as club
from core.games.business_club.data import Length
from core.games.business_club.drawn_markets import SEEDS, draw_market
from core.games.fixed_chance import FixedChance
from core.games.machi_koro import state as koro
from core.games.machi_koro.data import LANDMARK_COSTS
from core.table.clocks import DAY
from core.table.model import AnyTable, Level

RIVAL, PAR_PLAYER = Level.LEVEL4, Level.LEVEL6


class Rules(NamedTuple):
    options: Callable[[Random], Any]
    """Draws a day's options. They must make a short game."""
    achieved: Callable[[Any, int], int]
    """How far a seat has come, in the game's money."""


def _club_options(rng: Random) -> club.Options:
    return club.Options(Length.QUICK, draw_market(rng.choice(SEEDS)))


def _koro_options(rng: Random) -> koro.Options:
    """Both expansions together take too long."""
    harbor, row = rng.choice([(False, False), (False, False), (True, False), (False, True)])
    other = koro.Supply.FIVE_FIVE_TWO if harbor or row else koro.Supply.WHOLE
    return koro.Options(harbor, row, rng.choice([koro.Supply.TEN, other]))


def _koro_achieved(state: koro.State, seat: int) -> int:
    """Minus the coins that the city still lacks for its landmarks. Only the winner lacks none."""
    city = state.cities[seat]
    unbuilt = sum(LANDMARK_COSTS[each] for each in state.options.landmarks if each not in city.landmarks)
    return -max(unbuilt - city.coins, bool(unbuilt))


RULES = {
    "business_club": Rules(_club_options, lambda state, seat: state.players[seat].net_worth),
    "machi_koro": Rules(_koro_options, _koro_achieved),
}


@dataclass(frozen=True)
class Challenge:
    game: str
    options: Any
    seat: int
    """The player's, of two."""
    chance: FixedChance


def day_of(unix_time: float) -> int:
    """Counts days in UTC from 1970."""
    return int(unix_time // DAY)


def challenge(secret: bytes, day: int, game: str) -> Challenge:
    """Nothing of one day's or one game's tells anything of another's."""
    seed = hmac.new(secret, f"{day}/{game}".encode(), "sha256").hexdigest()[:32]
    rng = Random(f"{seed}/setup")
    return Challenge(game, RULES[game].options(rng), rng.randrange(2), FixedChance(seed, (0, 0)))


def score(game: str, state: Any, seat: int) -> int:
    """A seat's lead over its rival at the end, or with a minus how far it is behind."""
    return RULES[game].achieved(state, seat) - RULES[game].achieved(state, 1 - seat)


def score_at(table: AnyTable) -> int | None:
    """The person's score in a challenge. None unless it was played to its end."""
    return score(table.game, table.state, table.seat_of(table.users[0])) if table.winners else None
