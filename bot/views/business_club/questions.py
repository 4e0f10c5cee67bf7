"""What the awaited player is asked, on each page."""

from bot.views.business_club import labels
from bot.views.business_club.deals import club, deal, proposal
from bot.views.business_club.drafts import Drafting
from bot.views.business_club.pages import bank, market
from bot.views.business_club.teaching.lessons import goal
from bot.views.table_view import TableView
from core.games.business_club.data import Kind
from core.games.business_club.state import State


def _which_field(view: TableView[State]) -> str:
    """The first three rounds each explain one thing more."""
    if view.table.lesson:
        return view.t("bc-ask-next-lesson" if goal(view).done else "bc-ask-field")
    explaining = {1: "bc-ask-field-first", 2: "bc-ask-field-second", 3: "bc-ask-field-third"}
    return view.t(explaining.get(view.state.round, "bc-ask-field"))


def _how_many(view: TableView[State], side: str, item: str) -> str:
    t, asked = view.t, view.t("bc-page-amount", item=item)
    if item != "money" and deal.in_place_of_price(Drafting(view), side):
        return f"{asked} {t('bc-replaces-price', n=view.table.draft.values[f'{side}.money'])}"
    return asked


def question(view: TableView[State]) -> str:
    t, state = view.t, view.state
    match view.table.draft.page.split("."):
        case [""] if state.proposal:
            return proposal.question(view)
        case [""] if not state.dealing:
            return _which_field(view)
        case ["assessment" | "audit" | "crisis"]:
            return t("bc-ask-visit")
        case ["" | "club"]:
            return club.question(view)
        case ["market"]:
            return market.question(view)
        case ["bank"]:
            return bank.question(view)
        case ["deal"]:
            return deal.question(Drafting(view))
        case ["side" | "companies", side]:
            return t(f"bc-page-{side}")
        case ["kind", "give" | "ask" as side, _, _]:
            return t(f"bc-page-{side}")
        case ["kind", _, kind, _]:
            return t("bc-page-kind", does=t(f"bc-does-{Kind(kind)}"))
        case ["amount", side, item]:
            return _how_many(view, side, item)
        case ["run" | "shop" as page, code, *_]:
            company = labels.companies(t, [Drafting(view).catalogue.company(code)], as_object=False)
            return t(f"bc-page-{page}", company=company)
        case page:
            return t(f"bc-page-{page[0]}")
