"""Business Club's rules in pages, and what a first game teaches when."""

from bot.views.business_club import labels
from bot.views.protocol import Intent
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.baskets import chain_volume, chains
from core.games.business_club.data import (
    COMPANIES,
    Field,
    Kind,
)
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Refusal
from core.games.business_club.state import State


def lessons(view: TableView[State]) -> dict[str, str]:
    state, page = view.state, view.table.draft.page
    player = state.player
    if page or state.proposal:
        return {"chain": view.t("bc-lesson-chain")} if page == "market" else {}
    closed = {field: why_closed(state, field) for field in Field}
    volume = chain_volume(player.companies)
    matters = {
        "start": not player.companies,
        "blocked": Refusal.CRISIS in closed.values() or Refusal.ASSESSMENT in closed.values(),
        "sell": not closed[Field.SALES],
        "produce": not closed[Field.PRODUCTION],
        "upgrade": not closed[Field.MARKET] and any(chain_volume(chain) > volume for chain in chains(state)),
        "extract": not closed[Field.EXTRACTION],
        "end": state.round > state.last_round - 4
        or any(p.net_worth > 0.7 * state.target for p in state.players),
        "audit": any(other.tax >= 5 for other in state.players),
        "block": any(any(other.goods) for other in state.players if other is not player),
        "bank": state.round > 4,
        "club": state.round > 4,
    }
    return {name: view.t(f"bc-lesson-{name}", target=state.target) for name, now in matters.items() if now}


RULES_PAGES = 4


def rules_pages(t: Translator) -> list[str]:
    table = "\n".join(
        f"{labels.KIND_ICONS[kind]} {t(f'bc-kind-{kind}')}: "
        + ", ".join(f"{company.volume}·{company.price}" for company in COMPANIES if company.kind is kind)
        for kind in Kind
    )
    return [t(f"rules-business_club-{page + 1}", companies=table) for page in range(RULES_PAGES)]


def acts_on(view: TableView[State], lesson: str, intent: Intent) -> bool:
    """Each lesson is shown for one tap."""
    return True
