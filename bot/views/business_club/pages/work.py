"""Working with another company than the largest, or with less than a full load."""

from collections.abc import Iterator

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back, back_and_more, opens
from bot.views.business_club.drafts import Catalogue, Drafting
from bot.views.business_club.pages import amounts
from bot.views.business_club.pages.fields import WORKING
from bot.views.keyboards.buttons import Button, Keyboard
from bot.views.keyboards.layout import best_fitting, sheet_of
from bot.views.table_view import TableView
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import INDUSTRIES, Company, Kind
from core.games.business_club.fields import most_sold
from core.games.business_club.moves import Extract, Produce, Sell
from core.games.business_club.state import State

_ROWS = 5


def companies(view: TableView[State], sheet: int = 0) -> Keyboard:
    buttons, sheets = sheet_of(list(dict.fromkeys(_company_buttons(view))), sheet, _ROWS)
    return [*([button] for button in buttons), back_and_more(view, "", "work", sheet, sheets)]


def _company_buttons(view: TableView[State]) -> Iterator[Button]:
    t, code = view.t, Catalogue(view.state).code
    for field in WORKING:
        for move in moves_on(view.state, field):
            match move:
                case Extract(mine):
                    label = f"{labels.FIELD_ICONS[field]} {t('bc-work-extract', n=mine.volume)}"
                    yield view.move_button(label, Action.EXTRACT, code[mine])
                    continue
                case Produce(company):
                    action, arg = Action.PAGE, f"run.{code[company]}"
                case Sell(company) if company.kind is Kind.SUPERMARKET:
                    action, arg = Action.DRAFT, f"sale.{code[company]}"
                case Sell(company):
                    action, arg = Action.PAGE, f"shop.{code[company]}"
            wordings = [
                f"{t('bc-work-at', field=t(f'bc-field-{field}'), company=name, n=company.volume)} ›"
                for name in (labels.kind(t, company.kind), labels.KIND_ICONS[company.kind])
            ]
            yield view.move_button(best_fitting(wordings, 1), action, arg)


def most_at(state: State, page: str, company: Company) -> int:
    player = state.player
    return min(company.volume, player.raw) if page == "run" else sum(most_sold(player, company))


def amounts_at(view: TableView[State], page: str, code: str, sheet: int = 0) -> Keyboard:
    most = most_at(view.state, page, Catalogue(view.state).company(code))
    action = Action.PRODUCE if page == "run" else Action.SELL
    rows, sheets = amounts.grid(view, most, sheet, action, f"{code}.")
    return [*rows, back_and_more(view, "work", f"{page}.{code}", sheet, sheets)]


def mixed_sale(drafting: Drafting) -> Keyboard:
    view, t = drafting.view, drafting.view.t
    rows = [
        [
            opens(
                view,
                f"{t(f'bc-item-{item}')}: {drafting.values.get(f'sale.{item}', 0)}",
                f"amount.sale.{item}",
            )
        ]
        for item in INDUSTRIES
        if drafting.most(f"sale.{item}")
    ]
    label = t("bc-sell-mix", n=sum(drafting.side("sale").goods))
    if drafting.refusal("sale"):
        confirm = view.move_button(f"{LOCK} {label}", Action.CONFIRM)
    else:
        confirm = view.move_button(f"✓ {label}", Action.CONFIRM, style="success")
    return [*rows, [confirm], [back(view, "work")]]
