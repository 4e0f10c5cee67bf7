"""Companies, goods and terms in words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.views.translator import COIN, Translator
from core.games.business_club.baskets import stage_volumes
from core.games.business_club.data import INDUSTRIES, Company, Field, Kind
from core.games.business_club.moves import Trade
from core.games.business_club.state import Bundle, Companies, Goods, Terms, has_chain, price_of

FIELD_ICONS = dict(zip(Field, ("⛏", "🏭", "💰", "🏪", "🤝", "🏦", "🌿", "⚖️", "📉"), strict=True))
GOODS_ICONS = ("🚗", "💻", "✈️")
KIND_ICONS = dict(zip(Kind, ("⛏", *GOODS_ICONS, *GOODS_ICONS, "🛒"), strict=True))

_MOST_NAMED = 6
_STAGES = ("mine", "factory", "store")


class Priced(NamedTuple):
    """A deal in which one side is only money, and the other has none."""

    sells: bool
    lot: Bundle
    price: int


def priced(deal: Terms) -> Priced | None:
    for sells, lot, payment in ((True, deal.give, deal.ask), (False, deal.ask, deal.give)):
        if payment.money and payment == Bundle(payment.money) and not lot.money and lot != Bundle():
            return Priced(sells, lot, payment.money)
    return None


def coins(amount: int) -> str:
    return f"{amount}{COIN}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_chain_order(some: Iterable[Company]) -> list[Company]:
    return sorted(some, key=lambda one: (list(Kind).index(one.kind), one.volume, one.price))


def companies(t: Translator, some: Iterable[Company], as_object: bool = True, key: str = "bc-company") -> str:
    """Names each company with its volume and price: "mine (20/turn, 12🪙) ×2"."""
    return ", ".join(
        t(key, kind=kind(t, one.kind, as_object), volume=one.volume, price=one.price)
        + (f" ×{count}" if count > 1 else "")
        for one, count in Counter(in_chain_order(some)).items()
    )


def kind(t: Translator, one: Kind, as_object: bool = False) -> str:
    return t(f"bc-object-{one}") if as_object else t(f"bc-kind-{one}")


def _briefly(t: Translator, some: Sequence[Company], key: str = "bc-company") -> str:
    """The same, but a long list has each kind once, with its range of volumes and its total price."""
    if len(set(some)) <= _MOST_NAMED:
        return companies(t, some, key=key)
    parts = []
    for one, group in groupby(in_chain_order(some), lambda company: company.kind):
        alike = list(group)
        volumes = "–".join(dict.fromkeys(str(company.volume) for company in (alike[0], alike[-1])))
        name = kind(t, one, as_object=True) + (f" ×{len(alike)}" if len(alike) > 1 else "")
        parts.append(t(key, kind=name, volume=volumes, price=price_of(alike)))
    return ", ".join(parts)


def shape(t: Translator, owned: Companies) -> str:
    """The stages among some companies: "Mine + factory"."""
    if has_chain(owned):
        return t("bc-shape-chain")
    held = [name for name, volume in zip(_STAGES, stage_volumes(owned), strict=True) if volume]
    return capital(" + ".join(t(f"bc-stage-{name}") for name in held))


def goods(t: Translator, amounts: Goods) -> str:
    return ", ".join(t(f"bc-count-{name}", n=n) for name, n in zip(INDUSTRIES, amounts, strict=True) if n)


def bundle(t: Translator, side: Bundle) -> str:
    parts = [
        coins(side.money) if side.money else "",
        t("bc-count-raw", n=side.raw) if side.raw else "",
        goods(t, side.goods),
        _briefly(t, side.companies, "bc-company-worth"),
    ]
    return ", ".join(filter(None, parts)) or t("bc-nothing")


def lot_wordings(t: Translator, lot: Bundle) -> list[str]:
    """A lot as a button names it, the longest first. A mixed one has no short name."""
    if sum(map(bool, (lot.raw, *lot.goods))) + len(lot.companies) > 1:
        return []
    if lot.companies:
        return [kind(t, lot.companies[0].kind, as_object=True), KIND_ICONS[lot.companies[0].kind]]
    icons = [f"{n} {icon}" for n, icon in zip(lot.goods, GOODS_ICONS, strict=True) if n]
    return [bundle(t, lot), *(icons or [t("bc-count-raw-short", n=lot.raw)])]


def settlement(t: Translator, deal: Terms) -> str:
    """The money that a deal costs or brings its proposer."""
    return _payment(t, deal.give.money - deal.ask.money)


def offer(t: Translator, deal: Terms) -> str:
    """What its proposer would do: "would sell 10 raw for 4🪙"."""
    if sale := priced(deal):
        key = "bc-would-sell" if sale.sells else "bc-would-buy"
        return t(key, lot=bundle(t, sale.lot), price=sale.price)
    return t("bc-would-swap", give=bundle(t, deal.give), ask=bundle(t, deal.ask))


def quote(t: Translator, deal: Terms) -> str:
    """A computer's own words for the terms that it would agree to, written from its side."""
    give, ask = (bundle(t, side) for side in (deal.give, deal.ask))
    pays = replace(deal.give, money=0) == Bundle()
    return t("bc-quote-pay" if pays else "bc-quote-give", give=give, ask=ask)


def trade(t: Translator, basket: Trade) -> str:
    bought, sold = (companies(t, some) for some in (basket.buy, basket.sell))
    parts = [
        bought and t("bc-did-buy", companies=bought),
        sold and t("bc-did-sell-companies", companies=sold),
    ]
    return "; ".join(filter(None, parts))


def basket_lines(t: Translator, basket: Trade) -> list[str]:
    """What a basket buys and sells, as a list to check."""
    sides = (("bc-basket-buy", basket.buy), ("bc-basket-sell", basket.sell))
    return [t(key, companies=_briefly(t, some)) for key, some in sides if some]


def payment(t: Translator, basket: Trade) -> str:
    return _payment(t, price_of(basket.buy) - price_of(basket.sell))


def _payment(t: Translator, cost: int) -> str:
    return t("bc-pay" if cost > 0 else "bc-get", n=abs(cost)) if cost else t("bc-even")
