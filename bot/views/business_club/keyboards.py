"""The nine fields, and the pages behind them."""

from collections.abc import Iterator

from bot.views.business_club import labels
from bot.views.business_club.actions import Action, back
from bot.views.business_club.drafts import AMOUNTS, ANYONE, Drafting, gain
from bot.views.business_club.editors import amount_page, company_rows, deal_page, sale_page
from bot.views.business_club.market import market_page
from bot.views.buttons import Button, Keyboard, rows_of
from bot.views.layout import fits
from bot.views.table_view import TableView
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import MAX_LOAN, MAX_OFFERS, Field, Kind
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Extract, Produce, Sell, Take
from core.games.business_club.state import State

WORKING = (Field.EXTRACTION, Field.PRODUCTION, Field.SALES)


def keyboard(view: TableView[State]) -> Keyboard:
    state, mine = view.state, view.table.awaited is not None
    match view.table.draft.page.split("."):
        case [""] if state.proposal:
            return _answers(view)
        case [""] if state.dealing and mine:
            return [*_club(view), [view.move_button(view.t("bc-end-turn"), Action.PASS)]]
        case [""]:
            return _fields(view, mine)
        case ["club"]:
            return [*_club(view), [back(view), view.move_button(view.t("bc-pass"), Action.PASS)]]
        case ["bank"]:
            return [
                *rows_of([view.move_button(str(n), Action.BORROW, n) for n in range(1, MAX_LOAN + 1)], 5),
                [back(view)],
            ]
        case ["market"]:
            return market_page(view)
        case ["work"]:
            return [*([button] for button in _work(view)), [back(view)]]
        case ["run" | "shop" as page, code]:
            return _amounts_at(view, page, code)
        case ["basket"]:
            cost = labels.signed(gain(Drafting(view).basket))
            confirm = view.move_button(
                view.t("bc-basket-confirm", cost=cost), Action.CONFIRM, style="success"
            )
            return [*company_rows(view, "own"), [back(view, "market"), confirm]]
        case ["deal"]:
            return deal_page(view)
        case ["sale"]:
            return sale_page(view)
        case ["companies", "give" | "ask" as side]:
            return [*company_rows(view, side), [view.move_button(view.t("bc-done"), Action.PAGE, "deal")]]
        case ["amount", side, item] if item in AMOUNTS:
            return amount_page(view, f"{side}.{item}")
    raise LookupError(view.table.draft.page)


def _fields(view: TableView[State], mine: bool) -> Keyboard:
    """Lays out the nine fields. While the computer moves they stay, bare, so that nothing jumps."""
    t, buttons = view.t, []
    for field in Field:
        closed = mine and why_closed(view.state, field)
        label = t(
            "bc-go-repay" if mine and field is Field.BANK and view.state.player.loan else f"bc-go-{field}"
        )
        effect = _effect(view.state, field) if mine and (not closed or field is Field.BANK) else ""
        style = "primary" if effect and field in WORKING else None
        icon = "🔒" if closed else labels.FIELD_ICONS[field]
        words = f"{label} {effect}".strip()
        text = f"{icon} {words}" if closed or fits(f"{icon} {words}", 3) else words
        buttons.append(view.move_button(text, Action.GO, field, style))
    last = [view.move_button(t("bc-pass"), Action.PASS), view.move_button(t("bc-other"), Action.PAGE, "work")]
    return [*rows_of(buttons, 3), last]


def _effect(state: State, field: Field) -> str:
    if field is Field.BANK and state.player.loan:
        return labels.signed(-state.player.debt)
    if field is Field.AUDIT and state.player.tax:
        return labels.signed(-state.player.tax)
    match moves_on(state, field)[0] if field in WORKING else None:
        case Extract(mine):
            return f"+{mine.volume}"
        case Produce(_, amount):
            return str(amount)
        case Sell(_, goods):
            return f"+{sum(goods)}"
    return ""


def _work(view: TableView[State]) -> Iterator[Button]:
    code = Drafting(view).catalogue.code
    for field in WORKING:
        for move in moves_on(view.state, field):
            match move:
                case Extract(company):
                    action, arg = Action.EXTRACT, code[company]
                case Produce(company):
                    action, arg = Action.PAGE, f"run.{code[company]}"
                case Sell(company) if company.kind is Kind.SUPERMARKET:
                    action, arg = Action.DRAFT, f"sale.{code[company]}"
                case Sell(company):
                    action, arg = Action.PAGE, f"shop.{code[company]}"
            label = (
                f"{labels.FIELD_ICONS[field]} {view.t(f'bc-go-{field}')}: {labels.company(view.t, company)}"
            )
            yield view.move_button(label, action, arg)


def _amounts_at(view: TableView[State], page: str, code: str) -> Keyboard:
    player, company = view.state.player, Drafting(view).catalogue.by_code[code]
    most = min(company.volume, player.raw) if page == "run" else sum(most_sold(player, company))
    action = Action.PRODUCE if page == "run" else Action.SELL
    return [
        *rows_of([view.move_button(str(n), action, f"{code}.{n}") for n in range(1, most + 1)], 6),
        [back(view, "work")],
    ]


def _club(view: TableView[State]) -> Keyboard:
    state, t = view.state, view.t
    takes = [move.seat for move in moves_on(state, Field.CLUB) if isinstance(move, Take)]
    rows = [
        [view.move_button(t("bc-take-from", who=view.who(seat)), Action.TAKE, seat, "success")]
        for seat in takes
    ]
    if state.offers_made < MAX_OFFERS:
        rivals = state.rivals_on(Field.CLUB)
        rows += [
            [view.move_button(t("bc-offer-to", who=view.who(seat)), Action.DRAFT, f"deal.{seat}")]
            for seat in rivals
        ]
    rows.append([view.move_button(t("bc-post"), Action.DRAFT, f"deal.{ANYONE}")])
    if state.player.standing_offer:
        rows.append([view.move_button(t("bc-unpost"), Action.UNPOST)])
    return rows


def _answers(view: TableView[State]) -> Keyboard:
    t, proposal = view.t, view.state.proposal
    assert proposal
    last = (
        [view.move_button(t("bc-counter"), Action.DRAFT, "counter")] if proposal.by == view.state.seat else []
    )
    if view.table.seats[proposal.by].present:
        last.append(view.move_button(t("bc-withdraw"), Action.WITHDRAW))
    answers = [
        view.move_button(t("bc-accept"), Action.ACCEPT, style="success"),
        view.move_button(t("bc-decline"), Action.DECLINE, style="danger"),
    ]
    return [answers, last] if last else [answers]
