"""Business Club's rules in pages, with an edition's numbers."""

from collections import Counter

from bot.views.business_club import labels
from bot.views.translator import Translator
from core.games.business_club.data import MAX_OFFERS, Kind, Length
from core.games.business_club.edition import BUILT_IN, Edition
from core.games.business_club.state import Companies, Options

RULES_PAGES = 5


def rules_pages(t: Translator, options: Options) -> list[str]:
    edition, loan = options.edition, options.edition.loan
    endings = [
        t("bc-ending", length=t(f"bc-length-{length}"), target=target, rounds=rounds)
        for length, (target, rounds) in zip(Length, edition.endings, strict=True)
    ]
    values: dict[str, str | int] = {
        "cash": edition.start_cash,
        "endings": "\n".join(endings),
        "fields": t("bc-fields"),
        "monopolist": t("bc-monopolist-is"),
        "whose": t("bc-numbers-house" if edition.companies == BUILT_IN.companies else "bc-numbers-edition"),
        "companies": price_list(t, edition.companies),
        "most": loan.most,
        "percent": loan.percent,
        "doubled": 2 * loan.percent,
        "plain": loan.doubles_after,
        "term": loan.term,
        "offers": MAX_OFFERS,
    }
    pages = [t(f"rules-business_club-{page + 1}", **values) for page in range(RULES_PAGES)]
    if _quick_game_outruns_loans(edition):
        pages[3] += f"\n\n{t('bc-quick-loans')}"
    return pages


def price_list(t: Translator, companies: Companies) -> str:
    lines = []
    for kind in Kind:
        counts = Counter(labels.in_chain_order(company for company in companies if company.kind is kind))
        each = [
            t("bc-listed", volume=company.volume, price=company.price) + (f" ×{n}" if n > 1 else "")
            for company, n in counts.items()
        ]
        if each:
            name = labels.capital(labels.kind(t, kind))
            lines.append(f"{labels.KIND_ICONS[kind]} <b>{name}:</b> {'; '.join(each)}")
    return "\n".join(lines)


def _quick_game_outruns_loans(edition: Edition) -> bool:
    most_ticks = edition.ending(Length.QUICK).last_round - 1
    return most_ticks <= min(edition.loan.doubles_after, edition.loan.term)
