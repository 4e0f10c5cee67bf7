"""A market in words: what is special about it, and its prices with the industries side by side."""

from collections import Counter
from itertools import zip_longest

from bot.views.business_club import labels
from bot.views.translator import Translator
from core.games.business_club.data import FACTORIES, INDUSTRIES, SHOPS, Kind
from core.games.business_club.drawn_markets import bargain
from core.games.business_club.edition import Edition
from core.games.business_club.state import Companies


def special(t: Translator, edition: Edition) -> list[str]:
    """A line on a drawn market, which can be checked on its price list, and none on any other."""
    if edition.seed is None:
        return []
    kind = bargain(edition)
    if kind is None:
        mine = max((each for each in edition.companies if each.kind is Kind.MINE), key=lambda c: c.volume)
        return [t("bc-largest-mine", volume=mine.volume, price=mine.price)]
    key, stage = ("bc-cheapest-factories", FACTORIES) if kind in FACTORIES else ("bc-cheapest-shops", SHOPS)
    return [t(key, goods=t(f"bc-item-{INDUSTRIES[stage.index(kind)]}").lower())]


def price_list(t: Translator, companies: Companies) -> str:
    parts = [
        _line(t, Kind.MINE, companies),
        _table(t, "factory", FACTORIES, companies),
        _table(t, "shop", SHOPS, companies),
        _line(t, Kind.SUPERMARKET, companies),
    ]
    return "\n".join(filter(None, parts))


def _line(t: Translator, kind: Kind, companies: Companies) -> str:
    counts = Counter(labels.in_chain_order(company for company in companies if company.kind is kind))
    listed = [
        t("bc-listed", volume=each.volume, price=each.price) + f" (×{n})" * (n > 1)
        for each, n in counts.items()
    ]
    name = labels.capital(t(f"bc-kinds-{kind}"))
    return f"<b>{name}:</b> {'; '.join(listed)}" if listed else ""


def _table(t: Translator, shelf: str, kinds: tuple[Kind, ...], companies: Companies) -> str:
    """A row for each volume, with each industry's price. A second price for it gets a row of its own."""

    def prices(kind: Kind, volume: int) -> list[str]:
        found = Counter(
            sorted(each.price for each in companies if (each.kind, each.volume) == (kind, volume))
        )
        return [f"{price}" + f"(×{n})" * (n > 1) for price, n in found.items()]

    volumes = sorted({company.volume for company in companies if company.kind in kinds})
    rows = [["", *(t(f"bc-column-{industry}") for industry in INDUSTRIES)]]
    for volume in volumes:
        cells = zip_longest(*(prices(kind, volume) for kind in kinds), fillvalue="-")
        rows += [[t("pic-volume", n=volume), *row] for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    return f"<b>{t(f'bc-prices-of-{shelf}')}</b>\n<pre>" + "\n".join(lines) + "</pre>" if volumes else ""
