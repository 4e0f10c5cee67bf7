"""The fields and companies of Business Club.

Play reads its companies from the state's own `edition`, never from here.
"""

from enum import StrEnum
from typing import NamedTuple


class Field(StrEnum):
    """The nine fields, row by row."""

    EXTRACTION = "extraction"
    PRODUCTION = "production"
    SALES = "sales"
    MARKET = "market"
    CLUB = "club"
    BANK = "bank"
    ASSESSMENT = "assessment"
    AUDIT = "audit"
    CRISIS = "crisis"


class Kind(StrEnum):
    MINE = "mine"
    CAR_FACTORY = "car_factory"
    COMPUTER_FACTORY = "computer_factory"
    PLANE_FACTORY = "plane_factory"
    CAR_SHOP = "car_shop"
    COMPUTER_SHOP = "computer_shop"
    PLANE_SHOP = "plane_shop"
    SUPERMARKET = "supermarket"


# An industry is an index into these three, and into a player's goods.
INDUSTRIES = ("cars", "computers", "planes")
FACTORIES = (Kind.CAR_FACTORY, Kind.COMPUTER_FACTORY, Kind.PLANE_FACTORY)
SHOPS = (Kind.CAR_SHOP, Kind.COMPUTER_SHOP, Kind.PLANE_SHOP)
MINES = (Kind.MINE,)
STORES = (*SHOPS, Kind.SUPERMARKET)
STAGES = (MINES, FACTORIES, STORES)
STORES_FOR = tuple((shop, Kind.SUPERMARKET) for shop in SHOPS)


class Company(NamedTuple):
    kind: Kind
    price: int
    volume: int

    @property
    def industry(self) -> int:
        """What a factory makes."""
        return FACTORIES.index(self.kind)

    def sells(self, industry: int) -> bool:
        return self.kind in STORES_FOR[industry]


class Length(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    LONG = "long"


MAX_OFFERS = 3  # House

Numbers = list[tuple[int, int]]


def market_of(
    mines: Numbers, factories: Numbers, shops: Numbers, supermarkets: Numbers
) -> tuple[Company, ...]:
    """From (price, volume) pairs. Each industry has the same factories and shops."""
    kinds = {MINES: mines, FACTORIES: factories, SHOPS: shops, (Kind.SUPERMARKET,): supermarkets}
    return tuple(sorted(Company(kind, *pair) for group in kinds for kind in group for pair in kinds[group]))


# House: (price, volume). The counts are printed.
COMPANIES = market_of(
    mines=[(4, 10), *[(12, 20)] * 6, (22, 25)],
    factories=[(4, 10), (8, 15), (8, 15), (13, 20), (20, 25)],
    shops=[(4, 10), (8, 15), (13, 20), (20, 25)],
    supermarkets=[(10, 15), (16, 20), (32, 30)],
)
