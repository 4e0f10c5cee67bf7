"""Cards in words."""

from collections.abc import Iterable, Sequence

from bot.views.translator import Translator, signed
from core.games.machi_koro.data import LANDMARK_COSTS, SPECS, Card, Colour, Icon, Landmark
from core.games.machi_koro.moves import Copy
from core.games.machi_koro.prospects import Payout

COLOURS = dict(zip(Colour, "🟦🟩🟥🟪", strict=True))
# Each shows the same thing as its drawing in picture/art.py.
PICTOGRAMS: dict[Card | Landmark, str] = {
    Card.WHEAT_FIELD: "🌾",
    Card.SUSHI_BAR: "🍣",
    Card.RANCH: "🐮",
    Card.GENERAL_STORE: "🧺",
    Card.BAKERY: "🍞",
    Card.CAFE: "☕",
    Card.CORN_FIELD: "🌽",
    Card.FLOWER_ORCHARD: "🌸",
    Card.CONVENIENCE_STORE: "🏪",
    Card.DEMOLITION_COMPANY: "🏗",
    Card.FOREST: "🌲",
    Card.FRENCH_RESTAURANT: "🛎",
    Card.LOAN_OFFICE: "💵",
    Card.FLOWER_SHOP: "💐",
    Card.STADIUM: "🏟",
    Card.TV_STATION: "📺",
    Card.BUSINESS_CENTER: "🏢",
    Card.VINEYARD: "🍇",
    Card.CHEESE_FACTORY: "🧀",
    Card.PIZZA_JOINT: "🍕",
    Card.PUBLISHER: "📰",
    Card.MACKEREL_BOAT: "⛵",
    Card.FURNITURE_FACTORY: "🛋",
    Card.HAMBURGER_STAND: "🍔",
    Card.RENOVATION_COMPANY: "🧹",
    Card.TAX_OFFICE: "🧾",
    Card.MINE: "⛏",
    Card.WINERY: "🍷",
    Card.MOVING_COMPANY: "🚚",
    Card.FAMILY_RESTAURANT: "🍽",
    Card.APPLE_ORCHARD: "🍎",
    Card.TECH_STARTUP: "🚀",
    Card.EXHIBIT_HALL: "🖼",
    Card.SODA_BOTTLING_PLANT: "🥤",
    Card.FRUIT_MARKET: "🍉",
    Card.PARK: "🌳",
    Card.FOOD_WAREHOUSE: "📦",
    Card.TUNA_BOAT: "🐟",
    Card.MEMBERS_CLUB: "🍸",
    Landmark.CITY_HALL: "🏛",
    Landmark.HARBOR: "⚓",
    Landmark.TRAIN_STATION: "🚆",
    Landmark.SHOPPING_MALL: "🛍",
    Landmark.AMUSEMENT_PARK: "🎡",
    Landmark.RADIO_TOWER: "🗼",
    Landmark.AIRPORT: "✈️",
}
_COUNTS = {Card.FRUIT_MARKET: Icon.WHEAT, Card.PUBLISHER: Icon.SHOP, Landmark.SHOPPING_MALL: Icon.SHOP}


def name(t: Translator, card: Card | Landmark) -> str:
    return t(f"mk-name-{card}")


def short(t: Translator, card: Card | Landmark) -> str:
    """The main word of the name, for a button."""
    return t(f"mk-short-{card}")


def names(t: Translator, card: Card | Landmark) -> tuple[str, ...]:
    """What a button or a tile may call it: the full name only if the main word shows in that."""
    full, word = name(t, card), short(t, card)
    shows = all(part.rstrip(".") in full.lower() for part in word.lower().split())
    return (full, word) if shows else (word,)


def as_object(t: Translator, card: Card | Landmark) -> str:
    """The name as it follows a verb: with an article in English, in the accusative in Russian."""
    return t(f"mk-object-{card}")


def copy_as_object(t: Translator, copy: Copy) -> str:
    return as_object(t, copy.card) + (f" ({t('mk-closed-copy')})" if copy.closed else "")


def counted(t: Translator, card: Card | Landmark, copies: int) -> str:
    return name(t, card) + (f" ×{copies}" if copies > 1 else "")


def rolls(card: Card) -> str:
    spec = SPECS[card]
    return f"{spec.low}" if spec.low == spec.high else f"{spec.low}–{spec.high}"


def face(card: Card) -> str:
    """A card's colour and rolls."""
    return f"{COLOURS[SPECS[card].colour]}🎲{rolls(card)}"


def price(card: Card | Landmark) -> int:
    return SPECS[card].cost if isinstance(card, Card) else LANDMARK_COSTS[card]


def gain(payout: Payout, seat: int) -> str:
    return "≈" * payout.rough + signed(payout.gains[seat])


def listed(t: Translator, names: Sequence[str]) -> str:
    *others, last = names
    return t("mk-and", first=", ".join(others), last=last) if others else last


def does(t: Translator, card: Card | Landmark, in_game: Iterable[Card]) -> str:
    """A card's text. Of the cards that it counts, it names only those in the game."""
    if card not in _COUNTS:
        return t(f"mk-does-{card}")
    counted_cards = [name(t, each) for each in in_game if SPECS[each].icon is _COUNTS[card]]
    return t(f"mk-does-{card}", cards=listed(t, counted_cards))


def described(t: Translator, card: Card | Landmark, in_game: Iterable[Card] = Card) -> str:
    title = f"{face(card) if isinstance(card, Card) else PICTOGRAMS[card]} <b>{name(t, card)}</b>"
    cost = "" if card is Landmark.CITY_HALL else f", {t('mk-coins', n=price(card))}"
    return f"{title}{cost}. {does(t, card, in_game)}"
