"""The rules of every game, by id."""

from collections.abc import Mapping
from typing import Any

from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.edition import BUILT_IN
from core.games.machi_koro import MACHI_KORO
from core.games.protocol import AnyGame

GAMES: dict[str, AnyGame] = {
    BUSINESS_CLUB.id: BUSINESS_CLUB,
    MACHI_KORO.id: MACHI_KORO,
}

Editions = Mapping[str, Any]
"""For each game whose numbers an operator can change, the value of its options' field `edition`."""

EDITIONS: Editions = {BUSINESS_CLUB.id: BUILT_IN}
