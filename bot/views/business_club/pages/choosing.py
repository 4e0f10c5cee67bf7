"""Choosing companies kind by kind, for a basket or for a side of a deal."""

from collections.abc import Iterator

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back, back_and_more, opens
from bot.views.business_club.drafts import Drafting
from bot.views.keyboards.buttons import Button, Keyboard, rows_of
from bot.views.keyboards.layout import sheet_of
from core.games.business_club.baskets import budget
from core.games.business_club.data import Company, Kind
from core.games.business_club.state import price_of

_ROWS = 5
# Side by side: the mines and the supermarkets, then each industry's factories and shops.
_ORDER = (
    *(Kind.MINE, Kind.SUPERMARKET, Kind.CAR_FACTORY, Kind.CAR_SHOP),
    *(Kind.COMPUTER_FACTORY, Kind.COMPUTER_SHOP, Kind.PLANE_FACTORY, Kind.PLANE_SHOP),
)


def kinds(drafting: Drafting, side: str) -> Keyboard:
    view, held = drafting.view, {company.kind for company in drafting.holdings(side).companies}
    buttons = []
    for kind in _ORDER:
        label, page = view.t(f"bc-shelf-{kind.rpartition('_')[2]}"), f"kind.{side}.{kind}.0"
        if kind in held:
            buttons.append(opens(view, f"{labels.KIND_ICONS[kind]} {label}", page))
        elif side == "own":
            buttons.append(view.move_button(f"{LOCK} {label}", Action.PAGE, page))
    return rows_of(buttons, 2)


def kinds_page(drafting: Drafting, side: str) -> Keyboard:
    return [*kinds(drafting, side), [back(drafting.view, f"side.{side}")]]


def companies_of_kind(drafting: Drafting, side: str, kind: Kind, sheet: int) -> Keyboard:
    every = [*_changes(drafting, side, kind, 1), *_changes(drafting, side, kind, -1)]
    buttons, sheets = sheet_of(every, sheet, _ROWS)
    parent = "basket" if side == "own" else f"companies.{side}"
    last = back_and_more(drafting.view, parent, f"kind.{side}.{kind}", sheet, sheets)
    return [*([button] for button in buttons), last]


def is_too_dear(drafting: Drafting, company: Company) -> bool:
    """Whether the basket could not pay for one more of these, even by selling all that the player owns."""
    basket = drafting.basket
    return company not in basket.sell and price_of(basket.buy) + company.price > budget(drafting.author)


def _changes(drafting: Drafting, side: str, kind: Kind, change: int) -> Iterator[Button]:
    """For each different company, a button that adds one to the side, or that takes one away."""
    view, pool = drafting.view, drafting.holdings(side).companies
    shown = drafting.catalogue.everything if side == "own" else pool
    for company in labels.in_chain_order({each for each in shown if each.kind is kind}):
        name = f"{side}.{drafting.catalogue.code[company]}"
        chosen, owned = drafting.values.get(name, 0), drafting.author.companies.count(company)
        if side != "own":
            key = (
                ("bc-choose-give" if side == "give" else "bc-choose-ask")
                if change > 0
                else "bc-choose-remove"
            )
        elif change > 0:
            key = "bc-choose-keep" if chosen < owned else "bc-choose-buy"
        else:
            key = "bc-choose-put-back" if chosen > owned else "bc-choose-sell"
        if change > 0 and company not in pool:
            key = "bc-choose-sold-out"
        elif not 0 <= chosen + change <= pool.count(company):
            continue
        elif key == "bc-choose-buy" and is_too_dear(drafting, company):
            key = "bc-choose-too-dear"
        label = view.t(key, volume=company.volume, price=company.price)
        yield view.move_button(label, Action.PICK, f"{name}={chosen + change}")
