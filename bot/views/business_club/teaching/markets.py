"""A market in words: what is special about it, and its prices with the industries side by side."""

from collections import Counter
from itertools import zip_longest

from bot.views.business_club import labels
from bot.views.translator import Translator
from core.games.business_club.data import FACTORIES, INDUSTRIES, SHOPS, Kind
from core.games.business_club.drawn_markets import Trait, highlights
from core.games.business_club.edition import Edition
from core.games.business_club.state import Companies

_MOST_HIGHLIGHTS = 2


def special(t: Translator, edition: Edition) -> list[str]:
    """A line on a drawn market, and none on any other."""
    if edition.seed is None:
        return []
    by_trait: dict[Trait, list[str]] = {}
    for kind, trait in highlights(edition)[:_MOST_HIGHLIGHTS]:
        by_trait.setdefault(trait, []).append(t(f"bc-kinds-{kind}"))
    facts = [
        t(f"bc-trait-{trait}", kinds=f" {t('bc-and')} ".join(kinds)) for trait, kinds in by_trait.items()
    ]
    if len(facts) > 1:
        return [t("bc-market-is-both", first=facts[0], second=facts[1])]
    return [t("bc-market-is", first=facts[0]) if facts else t("bc-market-is-usual")]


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
        t("bc-listed", volume=each.volume, price=each.price) + f" ×{n}" * (n > 1)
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
        return [f"{price}" + f"×{n}" * (n > 1) for price, n in found.items()]

    volumes = sorted({company.volume for company in companies if company.kind in kinds})
    rows = [["", *(t(f"bc-column-{industry}") for industry in INDUSTRIES)]]
    for volume in volumes:
        cells = zip_longest(*(prices(kind, volume) for kind in kinds), fillvalue="-")
        rows += [[t("pic-volume", n=volume), *row] for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    return f"<b>{t(f'bc-prices-of-{shelf}')}</b>\n<pre>" + "\n".join(lines) + "</pre>" if volumes else ""
