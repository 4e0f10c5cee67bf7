"""Cards in words."""

from bot.views.translator import Translator
from core.games.machi_koro.data import LANDMARK_COSTS, SPECS, Card, Colour, Icon, Landmark
from core.games.machi_koro.moves import Copy

COLOURS = dict(zip(Colour, "🟦🟩🟥🟪", strict=True))
LANDMARK_ICONS = dict(zip(Landmark, "🏛⚓🚉🛒🎡📡🛫", strict=True))
# Only the icons that a card's text refers to.
_ICONS = {Icon.WHEAT: " 🌾", Icon.CUP: " ☕", Icon.SHOP: " 🛍"}
# For buttons too narrow for a name.
PICTOGRAMS = {
    Card.WHEAT_FIELD: "🌾",
    Card.SUSHI_BAR: "🍣",
    Card.RANCH: "🐄",
    Card.GENERAL_STORE: "🧺",
    Card.BAKERY: "🥖",
    Card.CAFE: "☕",
    Card.CORN_FIELD: "🌽",
    Card.FLOWER_ORCHARD: "🌷",
    Card.CONVENIENCE_STORE: "🏪",
    Card.DEMOLITION_COMPANY: "🚧",
    Card.FOREST: "🌲",
    Card.FRENCH_RESTAURANT: "🥂",
    Card.LOAN_OFFICE: "🏦",
    Card.FLOWER_SHOP: "💐",
    Card.STADIUM: "🏟",
    Card.TV_STATION: "📺",
    Card.BUSINESS_CENTER: "🏢",
    Card.VINEYARD: "🍇",
    Card.CHEESE_FACTORY: "🧀",
    Card.PIZZA_JOINT: "🍕",
    Card.PUBLISHER: "📰",
    Card.MACKEREL_BOAT: "🐟",
    Card.FURNITURE_FACTORY: "🪑",
    Card.HAMBURGER_STAND: "🍔",
    Card.RENOVATION_COMPANY: "🧹",
    Card.TAX_OFFICE: "🧾",
    Card.MINE: "⛏",
    Card.WINERY: "🍷",
    Card.MOVING_COMPANY: "🚚",
    Card.FAMILY_RESTAURANT: "🍴",
    Card.APPLE_ORCHARD: "🍎",
    Card.TECH_STARTUP: "🚀",
    Card.EXHIBIT_HALL: "🖼",
    Card.SODA_BOTTLING_PLANT: "🥤",
    Card.FRUIT_MARKET: "🍉",
    Card.PARK: "🌳",
    Card.FOOD_WAREHOUSE: "📦",
    Card.TUNA_BOAT: "🚢",
    Card.MEMBERS_CLUB: "🎩",
}


def name(t: Translator, card: Card | Landmark) -> str:
    return t(f"mk-name-{card}")


def rolls(card: Card) -> str:
    spec = SPECS[card]
    numbers = f"{spec.low}" if spec.low == spec.high else f"{spec.low}–{spec.high}"
    return f"{COLOURS[spec.colour]}{numbers}"


def short(t: Translator, card: Card) -> str:
    return f"{rolls(card)} {t(f'mk-short-{card}')}"


def labelled(t: Translator, card: Card) -> str:
    """Names a card shortly enough for half a row of buttons."""
    full = f"{rolls(card)} {name(t, card)}"
    return full if len(full) <= 15 else short(t, card)


def copy_name(t: Translator, copy: Copy) -> str:
    return name(t, copy.card) + (" 🚫" if copy.closed else "")


def described(t: Translator, card: Card | Landmark) -> str:
    if isinstance(card, Card):
        title, cost = (
            f"{rolls(card)} <b>{name(t, card)}</b>{_ICONS.get(SPECS[card].icon, '')}",
            SPECS[card].cost,
        )
    else:
        title, cost = f"{LANDMARK_ICONS[card]} <b>{name(t, card)}</b>", LANDMARK_COSTS.get(card, 0)
    return f"{title}, {cost}¢: {t(f'mk-does-{card}')}"
