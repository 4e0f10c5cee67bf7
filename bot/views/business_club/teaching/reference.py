"""Business Club's reference: what the fields do, the position in full, and the companies for sale."""

from bot.views.business_club.position import holdings
from bot.views.business_club.teaching import markets
from bot.views.keyboards.buttons import LOG, Keyboard, TableAction
from bot.views.table_view import TableView
from core.games.business_club.state import State

_FIELDS, _POSITION, _MARKET = "fields", "position", "market"


def lookups(view: TableView[State]) -> Keyboard:
    labelled = {_FIELDS: view.t("bc-look-up"), LOG: view.t("button-log")}
    buttons = [view.table_button(label, TableAction.READ, page) for page, label in labelled.items()]
    return [buttons[:1] if view.table.draft.page else buttons]


def reference_tabs(view: TableView[State]) -> list[dict[str, str]]:
    t = view.t
    return [{_FIELDS: t("bc-read-fields"), _MARKET: t("bc-read-market")}, {_POSITION: t("bc-position")}]


def reference_page(view: TableView[State], subject: str) -> str:
    state, t = view.state, view.t
    if subject == _POSITION:
        return holdings(view)
    if subject == _MARKET:
        prices = markets.price_list(t, state.market) or t("bc-all-sold")
        return "\n\n".join([t("bc-for-sale"), *markets.special(t, state.edition), prices])
    goal = t("bc-goal", target=state.target, rounds=state.last_round)
    return "\n\n".join([goal, t("bc-fields"), t("bc-monopolist-is"), t("bc-picture-key")])
