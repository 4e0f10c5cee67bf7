"""Business Club's reference: the goal, the fields, the companies for sale, and the position in full."""

from bot.views.business_club.position import holdings
from bot.views.business_club.teaching import markets
from bot.views.keyboards.buttons import LOG, Keyboard, TableAction
from bot.views.table_view import TableView
from core.games.business_club.state import State

_GOAL, _FIELDS, _MARKET, _PICTURE, _POSITION = "goal", "fields", "market", "picture", "position"


def lookups(view: TableView[State]) -> Keyboard:
    labelled = {_GOAL: view.t("bc-look-up"), LOG: view.t("button-log")}
    buttons = [view.table_button(label, TableAction.READ, page) for page, label in labelled.items()]
    return [buttons[:1] if view.table.draft.page else buttons]


def reference_tabs(view: TableView[State]) -> list[dict[str, str]]:
    t = view.t
    return [
        {_GOAL: t("bc-read-goal"), _FIELDS: t("bc-read-fields"), _MARKET: t("bc-read-market")},
        {_PICTURE: t("bc-read-picture"), _POSITION: t("bc-position")},
    ]


def reference_page(view: TableView[State], subject: str) -> str:
    state, t = view.state, view.t
    if subject == _POSITION:
        return holdings(view)
    if subject == _MARKET:
        prices = markets.price_list(t, state.market) or t("bc-all-sold")
        return "\n\n".join([t("bc-for-sale"), prices])
    if subject == _FIELDS:
        return "\n\n".join([t("bc-fields"), t("bc-no-staying"), t("bc-monopolist-is")])
    if subject == _PICTURE:
        return t("bc-picture-key")
    # A chat shows the end of a long message, so the page that opens first is short.
    return "\n\n".join([t("bc-goal", target=state.target, rounds=state.last_round), t("bc-in-short")])
