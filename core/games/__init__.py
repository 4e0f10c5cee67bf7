"""The rules of every game, by id."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.drawn_markets import SEEDS, draw_market
from core.games.business_club.edition import BUILT_IN
from core.games.machi_koro import MACHI_KORO
from core.games.protocol import AnyGame

GAMES: dict[str, AnyGame] = {
    BUSINESS_CLUB.id: BUSINESS_CLUB,
    MACHI_KORO.id: MACHI_KORO,
}

Editions = Mapping[str, Mapping[str, Callable[[Random], Any]]]
"""By game and by name, what makes a value for its options' field `edition`. The first is the default."""

EDITIONS: Editions = {
    BUSINESS_CLUB.id: {"drawn": lambda rng: draw_market(rng.choice(SEEDS)), "classic": lambda _: BUILT_IN}
}
