"""The rules of every game, by id."""

from core.games.business_club import BUSINESS_CLUB
from core.games.machi_koro import MACHI_KORO
from core.games.protocol import AnyGame

GAMES: dict[str, AnyGame] = {
    BUSINESS_CLUB.id: BUSINESS_CLUB,
    MACHI_KORO.id: MACHI_KORO,
}
