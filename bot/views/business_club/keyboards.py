"""The keyboard of each page."""

from bot.views.business_club.actions import Action
from bot.views.business_club.deals import club, deal, proposal
from bot.views.business_club.drafts import Drafting
from bot.views.business_club.pages import amounts, bank, basket, choosing, fields, hindering, market, work
from bot.views.keyboards.buttons import Keyboard
from bot.views.table_view import TableView
from core.games.business_club.data import Field, Kind
from core.games.business_club.state import State


def waiting_keyboard(view: TableView[State]) -> Keyboard:
    offer = view.state.proposal
    is_own = offer and offer.by == view.own_seat and view.table.seats[offer.by].present
    return [[view.move_button(view.t("bc-withdraw-own"), Action.WITHDRAW)]] if is_own else []


def keyboard(view: TableView[State]) -> Keyboard:
    state = view.state
    match view.table.draft.page.split("."):
        case [""] if state.proposal:
            return proposal.keyboard(view)
        case [""] if not state.dealing or view.table.awaited is None:
            return fields.keyboard(view)
        case ["" | "club"]:
            return club.keyboard(view)
        case ["bank"]:
            return bank.keyboard(view)
        case ["loan", sheet]:
            return bank.every_sum(view, int(sheet))
        case ["assessment" | "audit" | "crisis" as field]:
            return hindering.keyboard(view, Field(field))
        case ["market"]:
            return market.keyboard(view)
        case ["basket"]:
            return basket.keyboard(Drafting(view))
        case ["work", *sheet]:
            return work.companies(view, *map(int, sheet))
        case ["run" | "shop" as page, code, *sheet]:
            return work.amounts_at(view, page, code, *map(int, sheet))
        case ["sale"]:
            return work.mixed_sale(Drafting(view))
        case ["deal"]:
            return deal.keyboard(Drafting(view))
        case ["side", side]:
            return deal.side_keyboard(Drafting(view), side)
        case ["companies", side]:
            return choosing.kinds_page(Drafting(view), side)
        case ["kind", side, kind, sheet]:
            return choosing.companies_of_kind(Drafting(view), side, Kind(kind), int(sheet))
        case ["amount", side, item]:
            return amounts.steps(Drafting(view), f"{side}.{item}")
    raise LookupError(view.table.draft.page)
