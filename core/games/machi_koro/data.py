"""The cards of Machi Koro. Each is a row of numbers and one of a few kinds of effect.

Stored games and records are replayed by these numbers, so a released one can never change.
"""

from dataclasses import dataclass
from enum import StrEnum, auto


class Box(StrEnum):
    BASE = auto()
    HARBOR = auto()
    MILLIONAIRES_ROW = auto()


class Colour(StrEnum):
    BLUE = auto()
    GREEN = auto()
    RED = auto()
    PURPLE = auto()


class Icon(StrEnum):
    WHEAT = auto()
    COW = auto()
    GEAR = auto()
    BOAT = auto()
    SHOP = auto()
    CUP = auto()
    FACTORY = auto()
    FRUIT = auto()
    CASE = auto()
    TOWER = auto()


class Card(StrEnum):
    """The establishments, in the order of their rolls."""

    WHEAT_FIELD = auto()
    SUSHI_BAR = auto()
    RANCH = auto()
    GENERAL_STORE = auto()
    BAKERY = auto()
    CAFE = auto()
    CORN_FIELD = auto()
    FLOWER_ORCHARD = auto()
    CONVENIENCE_STORE = auto()
    DEMOLITION_COMPANY = auto()
    FOREST = auto()
    FRENCH_RESTAURANT = auto()
    LOAN_OFFICE = auto()
    FLOWER_SHOP = auto()
    STADIUM = auto()
    TV_STATION = auto()
    BUSINESS_CENTER = auto()
    VINEYARD = auto()
    CHEESE_FACTORY = auto()
    PIZZA_JOINT = auto()
    PUBLISHER = auto()
    MACKEREL_BOAT = auto()
    FURNITURE_FACTORY = auto()
    HAMBURGER_STAND = auto()
    RENOVATION_COMPANY = auto()
    TAX_OFFICE = auto()
    MINE = auto()
    WINERY = auto()
    MOVING_COMPANY = auto()
    FAMILY_RESTAURANT = auto()
    APPLE_ORCHARD = auto()
    TECH_STARTUP = auto()
    EXHIBIT_HALL = auto()
    SODA_BOTTLING_PLANT = auto()
    FRUIT_MARKET = auto()
    PARK = auto()
    FOOD_WAREHOUSE = auto()
    TUNA_BOAT = auto()
    MEMBERS_CLUB = auto()


class Landmark(StrEnum):
    """Cheapest first."""

    CITY_HALL = auto()
    HARBOR = auto()
    TRAIN_STATION = auto()
    SHOPPING_MALL = auto()
    AMUSEMENT_PARK = auto()
    RADIO_TOWER = auto()
    AIRPORT = auto()


class Effect(StrEnum):
    EARN = auto()  # coins from the bank
    CHARGE = auto()  # coins from the roller
    LEVY = auto()  # coins from each opponent
    PAY = auto()  # coins to the bank
    FISH = auto()  # the total of an extra roll
    TAX = auto()
    DIVIDEND = auto()
    SHARE = auto()
    # These ask their owner something.
    TARGET = auto()
    SWAP = auto()
    DEMOLISH = auto()
    GIVE = auto()
    RENOVATE = auto()
    EXHIBIT = auto()


class Needs(StrEnum):
    HARBOR = auto()
    FEW_LANDMARKS = auto()  # the owner has fewer than 2
    ROLLER_HAS_TWO = auto()
    ROLLER_HAS_THREE = auto()


@dataclass(frozen=True, slots=True)
class Spec:
    box: Box
    colour: Colour
    icon: Icon
    low: int
    high: int
    cost: int
    effect: Effect
    coins: int = 0
    per: tuple[Icon | Card, ...] = ()
    """The coins are for each of these: in the owner's city, or for a levy in the payer's."""
    everywhere: bool = False
    """They are counted in all cities instead."""
    needs: Needs | None = None
    closes: bool = False
    grant: int = 0
    """Paid by the bank when the card is built."""


EVERYTHING = 1_000_000

_B, _H, _M = Box
_BLUE, _GREEN, _RED, _PURPLE = Colour
_E, _I, _N = Effect, Icon, Needs

# fmt: off
SPECS: dict[Card, Spec] = {
    #                               box colour   icon        rolls   cost effect   coins
    Card.WHEAT_FIELD:         Spec(_B, _BLUE,   _I.WHEAT,   1, 1,   1, _E.EARN,   1),
    Card.RANCH:               Spec(_B, _BLUE,   _I.COW,     2, 2,   1, _E.EARN,   1),
    Card.BAKERY:              Spec(_B, _GREEN,  _I.SHOP,    2, 3,   1, _E.EARN,   1),
    Card.CAFE:                Spec(_B, _RED,    _I.CUP,     3, 3,   2, _E.CHARGE, 1),
    Card.CONVENIENCE_STORE:   Spec(_B, _GREEN,  _I.SHOP,    4, 4,   2, _E.EARN,   3),
    Card.FOREST:              Spec(_B, _BLUE,   _I.GEAR,    5, 5,   3, _E.EARN,   1),
    Card.STADIUM:             Spec(_B, _PURPLE, _I.TOWER,   6, 6,   6, _E.LEVY,   2),
    Card.TV_STATION:          Spec(_B, _PURPLE, _I.TOWER,   6, 6,   7, _E.TARGET, 5),
    Card.BUSINESS_CENTER:     Spec(_B, _PURPLE, _I.TOWER,   6, 6,   8, _E.SWAP),
    Card.CHEESE_FACTORY:      Spec(_B, _GREEN,  _I.FACTORY, 7, 7,   5, _E.EARN,   3, (_I.COW,)),
    Card.FURNITURE_FACTORY:   Spec(_B, _GREEN,  _I.FACTORY, 8, 8,   3, _E.EARN,   3, (_I.GEAR,)),
    Card.MINE:                Spec(_B, _BLUE,   _I.GEAR,    9, 9,   6, _E.EARN,   5),
    Card.FAMILY_RESTAURANT:   Spec(_B, _RED,    _I.CUP,     9, 10,  3, _E.CHARGE, 2),
    Card.APPLE_ORCHARD:       Spec(_B, _BLUE,   _I.WHEAT,   10, 10, 3, _E.EARN,   3),
    Card.FRUIT_MARKET:        Spec(_B, _GREEN,  _I.FRUIT,   11, 12, 2, _E.EARN,   2, (_I.WHEAT,)),

    Card.SUSHI_BAR:           Spec(_H, _RED,    _I.CUP,     1, 1,   2, _E.CHARGE, 3, needs=_N.HARBOR),
    Card.FLOWER_ORCHARD:      Spec(_H, _BLUE,   _I.WHEAT,   4, 4,   2, _E.EARN,   1),
    Card.FLOWER_SHOP:         Spec(_H, _GREEN,  _I.SHOP,    6, 6,   1, _E.EARN,   1, (Card.FLOWER_ORCHARD,)),
    Card.PIZZA_JOINT:         Spec(_H, _RED,    _I.CUP,     7, 7,   1, _E.CHARGE, 1),
    Card.PUBLISHER:           Spec(_H, _PURPLE, _I.TOWER,   7, 7,   5, _E.LEVY,   1, (_I.CUP, _I.SHOP)),
    Card.HAMBURGER_STAND:     Spec(_H, _RED,    _I.CUP,     8, 8,   1, _E.CHARGE, 1),
    Card.MACKEREL_BOAT:       Spec(_H, _BLUE,   _I.BOAT,    8, 8,   2, _E.EARN,   3, needs=_N.HARBOR),
    Card.TAX_OFFICE:          Spec(_H, _PURPLE, _I.TOWER,   8, 9,   4, _E.TAX),
    Card.FOOD_WAREHOUSE:      Spec(_H, _GREEN,  _I.FACTORY, 12, 13, 2, _E.EARN,   2, (_I.CUP,)),
    Card.TUNA_BOAT:           Spec(_H, _BLUE,   _I.BOAT,    12, 14, 5, _E.FISH,   needs=_N.HARBOR),

    Card.GENERAL_STORE:       Spec(_M, _GREEN,  _I.SHOP,    2, 2,   0, _E.EARN,   2, needs=_N.FEW_LANDMARKS),
    Card.CORN_FIELD:          Spec(_M, _BLUE,   _I.WHEAT,   3, 4,   2, _E.EARN,   1, needs=_N.FEW_LANDMARKS),
    Card.DEMOLITION_COMPANY:  Spec(_M, _GREEN,  _I.CASE,    4, 4,   2, _E.DEMOLISH, 8),
    Card.FRENCH_RESTAURANT:   Spec(_M, _RED,    _I.CUP,     5, 5,   3, _E.CHARGE, 5, needs=_N.ROLLER_HAS_TWO),
    Card.LOAN_OFFICE:         Spec(_M, _GREEN,  _I.CASE,    5, 6,   0, _E.PAY,    2, grant=5),
    Card.VINEYARD:            Spec(_M, _BLUE,   _I.WHEAT,   7, 7,   3, _E.EARN,   3),
    Card.RENOVATION_COMPANY:  Spec(_M, _PURPLE, _I.TOWER,   8, 8,   4, _E.RENOVATE, 1),
    Card.WINERY:              Spec(_M, _GREEN,  _I.FACTORY, 9, 9,   3, _E.EARN,   6, (Card.VINEYARD,),
                                   closes=True),
    Card.MOVING_COMPANY:      Spec(_M, _GREEN,  _I.CASE,    9, 10,  2, _E.GIVE,   4),
    Card.TECH_STARTUP:        Spec(_M, _PURPLE, _I.TOWER,   10, 10, 1, _E.DIVIDEND),
    Card.EXHIBIT_HALL:        Spec(_M, _PURPLE, _I.TOWER,   10, 10, 7, _E.EXHIBIT),
    Card.SODA_BOTTLING_PLANT: Spec(_M, _GREEN,  _I.FACTORY, 11, 11, 5, _E.EARN,   1, (_I.CUP,),
                                   everywhere=True),
    Card.PARK:                Spec(_M, _PURPLE, _I.TOWER,   11, 13, 3, _E.SHARE),
    Card.MEMBERS_CLUB:        Spec(_M, _RED,    _I.CUP,     12, 14, 4, _E.CHARGE, EVERYTHING,
                                   needs=_N.ROLLER_HAS_THREE),
}
# fmt: on

# City Hall is not here: it stands from the start with the Harbor set, and never counts as a landmark.
LANDMARK_COSTS = {
    Landmark.HARBOR: 2,
    Landmark.TRAIN_STATION: 4,
    Landmark.SHOPPING_MALL: 10,
    Landmark.AMUSEMENT_PARK: 16,
    Landmark.RADIO_TOWER: 22,
    Landmark.AIRPORT: 30,
}
HARBOR_LANDMARKS = (Landmark.HARBOR, Landmark.AIRPORT)

START_COINS = 3
START_CARDS = (Card.WHEAT_FIELD, Card.BAKERY)
PILE = 6
ONE_DIE = 6  # the most that it shows
LAST_ROUND = 200
MALL_ICONS = (Icon.CUP, Icon.SHOP)
HARBOR_FROM, HARBOR_BONUS = 10, 2
AIRPORT_COINS = 10
TAXED_FROM = 10


def _rank(card: Card) -> int:
    """Red, Demolition, Loan Office, blue, other green, Moving Company, purple."""
    spec = SPECS[card]
    exceptions = {Effect.DEMOLISH: 1, Effect.PAY: 2, Effect.GIVE: 5}
    return exceptions.get(spec.effect, {_RED: 0, _BLUE: 3, _GREEN: 4, _PURPLE: 6}[spec.colour])


# What each total fires, in order. Purple cards keep the order of the table above.
FIRED_BY = {
    total: tuple(sorted((card for card, spec in SPECS.items() if spec.low <= total <= spec.high), key=_rank))
    for total in range(1, 15)
}
# The cards that each "for each ..." counts.
COUNTED_BY = {
    card: tuple(other for other in Card if other in spec.per or SPECS[other].icon in spec.per)
    for card, spec in SPECS.items()
}
