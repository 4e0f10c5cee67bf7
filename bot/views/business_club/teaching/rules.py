"""Business Club's rules in pages, with an edition's numbers."""

from bot.views.business_club.teaching.markets import price_list
from bot.views.translator import Translator
from core.games.business_club.data import MAX_OFFERS, Length
from core.games.business_club.edition import BUILT_IN, Edition
from core.games.business_club.state import Options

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
        "whose": _whose_numbers(t, edition),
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


def _whose_numbers(t: Translator, edition: Edition) -> str:
    if edition.seed is not None:
        return f"{t('bc-numbers-are-drawn')} {t('bc-numbers-drawn', seed=str(edition.seed))}"
    if edition.companies == BUILT_IN.companies:
        return f"{t('bc-numbers-are-drawn')} {t('bc-numbers-classic')}"
    return t("bc-numbers-edition")


def _quick_game_outruns_loans(edition: Edition) -> bool:
    most_ticks = edition.ending(Length.QUICK).last_round - 1
    return most_ticks <= min(edition.loan.doubles_after, edition.loan.term)
