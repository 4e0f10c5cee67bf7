"""A deal while it is adjusted: its price, the size of its lot, and whatever else either side holds."""

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back, opens
from bot.views.business_club.deals import going_rate
from bot.views.business_club.deals.standing_offers import lack, no_use, shortfall
from bot.views.business_club.drafts import AMOUNTS, ANYONE, Drafting
from bot.views.keyboards.buttons import Button, Keyboard, rows_of
from bot.views.keyboards.layout import best_fitting
from core.ai.business_club.fair_offers import going_price
from core.ai.business_club.tactics import rival_seats
from core.games.business_club.data import MAX_OFFERS
from core.games.business_club.state import Bundle, Terms, goods_of

_SIDES = ("give", "ask")


def summary(drafting: Drafting) -> list[str]:
    view, t, terms = drafting.view, drafting.view.t, drafting.terms
    whom = (
        t("bc-draft-standing")
        if drafting.partner == ANYONE
        else t("bc-draft-to", who=view.who(drafting.partner))
    )
    advice = (going_rate.line(view, terms) + no_use(t, drafting.author, terms.ask)).strip()
    return [whom, _sides(drafting), *filter(None, [advice]), *_limits(drafting, terms)]


def _sides(drafting: Drafting) -> str:
    t, terms = drafting.view.t, drafting.terms
    return t("bc-draft-deal", give=labels.bundle(t, terms.give), ask=labels.bundle(t, terms.ask))


def _limits(drafting: Drafting, terms: Terms) -> list[str]:
    """Says who cannot afford the terms, or a higher price."""
    view, t, state = drafting.view, drafting.view.t, drafting.state
    if terms.ask == Bundle() != terms.give:
        return [t("bc-is-a-gift")]
    if drafting.partner == ANYONE:
        rivals = rival_seats(state)
        if not any(state.players[seat].has(terms.ask) for seat in rivals):
            nearest = max(rivals, key=lambda seat: state.players[seat].cash)
            lacking = lack(t, shortfall(state.players[nearest], terms.ask))
            return [t("bc-nobody-can-take", who=view.who(nearest), what=lacking)]
    elif _paying_side(terms) == "ask" and terms.ask.money == state.players[drafting.partner].cash:
        return [t("bc-their-last-coin", who=view.who(drafting.partner), n=terms.ask.money)]
    pays_all = _paying_side(terms) == "give" and terms.give.money == drafting.author.cash
    return [t("bc-your-last-coin", n=terms.give.money)] if pays_all else []


def question(drafting: Drafting) -> str:
    state, t = drafting.state, drafting.view.t
    if drafting.terms == Terms():
        return t("bc-page-empty-deal")
    if state.proposal:
        return t("bc-page-counter")
    if drafting.partner == ANYONE:
        return t("bc-page-post")
    return t("bc-page-next-offer" if state.dealing else "bc-page-offer", n=MAX_OFFERS - state.offers_made - 1)


def keyboard(drafting: Drafting) -> Keyboard:
    view, t, state = drafting.view, drafting.view.t, drafting.state
    either_side = [
        opens(view, t(f"bc-side-{side}"), f"side.{side}")
        for side in _SIDES
        if drafting.holdings(side) != Bundle()
    ]
    label = (
        t("bc-post")
        if drafting.partner == ANYONE
        else t("bc-send", mark=drafting.view.marks[drafting.partner])
    )
    if drafting.refusal("deal"):
        send = view.move_button(f"{LOCK} {label}", Action.CONFIRM)
    else:
        send = view.move_button(f"✓ {label}", Action.CONFIRM, style="success")
    rows = [
        _prices(drafting),
        _sizes(drafting),
        either_side,
        [send],
        [back(view, "" if state.dealing else "club")],
    ]
    if drafting.partner == ANYONE and state.player.standing_offer:
        rows.insert(-1, [view.move_button(t("bc-unpost"), Action.UNPOST)])
    return [row for row in rows if row]


def side_keyboard(drafting: Drafting, side: str) -> Keyboard:
    view, t, buttons = drafting.view, drafting.view.t, []
    for item in AMOUNTS:
        if drafting.most(f"{side}.{item}"):
            buttons.append(opens(view, t(f"bc-item-{item}"), f"amount.{side}.{item}"))
    if drafting.holdings(side).companies:
        buttons.append(opens(view, t("bc-item-companies"), f"companies.{side}"))
    return [*rows_of(buttons, 2), [back(view, "deal")]]


def _paying_side(terms: Terms) -> str | None:
    """The side that is nothing but money, against something else."""
    only_money = [side == Bundle(side.money) for side in (terms.give, terms.ask)]
    return _SIDES[only_money.index(True)] if sum(only_money) == 1 else None


def _prices(drafting: Drafting) -> list[Button]:
    if (side := _paying_side(drafting.terms)) is None:
        return []
    view, name = drafting.view, f"{side}.money"
    now, most = drafting.values.get(name, 0), drafting.most(name)
    step, buttons = max(1, now // 20), []
    for sign, price in (("▼", max(0, now - step)), ("▲", max(now + 1, min(most, now + step)))):
        if price != now:
            label = f"{sign if price <= most else LOCK} {view.t('bc-price', n=price)}"
            buttons.append(view.move_button(label, Action.SET, f"{name}={price}"))
    return buttons


def lot_name(drafting: Drafting) -> str | None:
    """The draft's value for its lot, if it trades one kind of stock for money and nothing else."""
    named = [
        name for name, n in drafting.values.items() if n and name != "to" and not name.endswith(".money")
    ]
    is_stock = len(named) == 1 and named[0].partition(".")[2] in AMOUNTS
    return named[0] if is_stock and labels.priced(drafting.terms) else None


def resized(drafting: Drafting, name: str, size: int) -> dict[str, int]:
    """The lot at a new size, with the price in proportion as far as the buyer can pay."""
    price = f"{_paying_side(drafting.terms)}.money"
    scaled = round(drafting.values[price] * size / drafting.values[name])
    return {name: size, price: max(1, min(scaled, drafting.most(price)))}


def first_price(drafting: Drafting) -> dict[str, int]:
    """The going rate, if the draft has a lot on one side and nothing yet on the other."""
    terms = drafting.terms
    for payer, payment, lot in (("ask", terms.ask, terms.give), ("give", terms.give, terms.ask)):
        if payment == Bundle() and not lot.money:
            return {
                f"{payer}.money": min(
                    going_price(lot, drafting.state.market), drafting.most(f"{payer}.money")
                )
            }
    return {}


def in_place_of_price(drafting: Drafting, side: str) -> dict[str, int]:
    """Takes the going rate off a side that now offers something else for the lot. A chosen price stays."""
    terms, name = drafting.terms, f"{side}.money"
    if _paying_side(terms) != side:
        return {}
    lot = terms.ask if side == "give" else terms.give
    suggested = min(going_price(lot, drafting.state.market), drafting.most(name))
    return {name: 0} if drafting.values.get(name) == suggested else {}


def _sizes(drafting: Drafting) -> list[Button]:
    if (name := lot_name(drafting)) is None:
        return []
    view, t = drafting.view, drafting.view.t
    now, item = drafting.values[name], name.partition(".")[2]
    step, buttons = 1 if now < 10 else 5 * max(1, now // 50), []
    for sign, size in (("▼", max(1, now - step)), ("▲", min(drafting.most(name), now + step))):
        if size != now:
            lot = Bundle(raw=size) if item == "raw" else Bundle(goods=goods_of(AMOUNTS.index(item) - 2, size))
            _, price = resized(drafting, name, size).values()
            texts = [
                t("bc-lot-for", lot=each, price=price)
                for each in (*labels.lot_wordings(t, lot), t("bc-count-units", n=size), str(size))
            ]
            label = best_fitting([f"{sign} {text}" for text in (*texts, t("bc-count-units", n=size))], 2)
            buttons.append(view.move_button(label, Action.RESIZE, f"{name}={size}"))
    return buttons
