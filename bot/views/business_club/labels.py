"""Companies, goods and terms in words."""

from collections.abc import Iterable
from itertools import groupby

from bot.views.translator import Translator
from core.games.business_club.data import INDUSTRIES, Company, Field, Kind
from core.games.business_club.state import Bundle, Goods, Terms

FIELD_ICONS = dict(zip(Field, ("⛏", "🏭", "💰", "🏪", "🤝", "🏦", "🌿", "⚖️", "📉"), strict=True))
GOODS_ICONS = ("🚗", "💻", "✈️")
KIND_ICONS = dict(
    zip(Kind, ("⛏", *(f"{stage}{icon}" for stage in "🏭🏬" for icon in GOODS_ICONS), "🛒"), strict=True)
)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def company(t: Translator, one: Company) -> str:
    return f"{t(f'bc-kind-{one.kind}')} {one.volume}"


def companies(t: Translator, some: Iterable[Company]) -> str:
    """Names companies in the order of a chain. Those of a kind share its name: "mine 10/15"."""
    ordered = sorted(some, key=lambda one: (list(Kind).index(one.kind), one.volume))
    return ", ".join(
        f"{t(f'bc-kind-{kind}')} {'/'.join(str(one.volume) for one in group)}"
        for kind, group in groupby(ordered, lambda one: one.kind)
    )


def goods(t: Translator, amounts: Goods) -> str:
    return ", ".join(t(f"bc-count-{name}", n=n) for name, n in zip(INDUSTRIES, amounts, strict=True) if n)


def bundle(t: Translator, side: Bundle) -> str:
    parts = [
        t("bc-count-money", n=side.money) if side.money else "",
        t("bc-count-raw", n=side.raw) if side.raw else "",
        goods(t, side.goods),
        companies(t, side.companies),
    ]
    return ", ".join(filter(None, parts)) or t("bc-nothing")


def terms(t: Translator, deal: Terms) -> str:
    return t("bc-terms", give=bundle(t, deal.give), ask=bundle(t, deal.ask))


def trade(t: Translator, buy: Iterable[Company], sell: Iterable[Company]) -> str:
    bought, sold = companies(t, buy), companies(t, sell)
    parts = [
        bought and t("bc-did-buy", companies=bought),
        sold and t("bc-did-sell-companies", companies=sold),
    ]
    return "; ".join(filter(None, parts))
