"""The pages on which a basket, a deal or a mixed sale is put together."""

from itertools import groupby

from bot.views.business_club import labels
from bot.views.business_club.actions import Action, back
from bot.views.business_club.drafts import AMOUNTS, Drafting, editor_of
from bot.views.buttons import Button, Keyboard, TableAction, rows_of
from bot.views.table_view import TableView
from core.games.business_club.baskets import budget
from core.games.business_club.data import INDUSTRIES, Kind
from core.games.business_club.state import State

LONGEST_LIST = 39  # larger amounts are set digit by digit


def company_rows(view: TableView[State], side: str) -> Keyboard:
    """Lays out a row for each kind of company, all on one page, so that a basket needs no edit."""
    drafting = Drafting(view)
    pool = drafting.holdings(side).companies
    within_reach = {c for c in pool if side != "own" or c.price <= budget(drafting.author)}
    rows = []
    for kind, group in groupby(
        sorted(within_reach, key=lambda c: (list(Kind).index(c.kind), c.volume)), lambda c: c.kind
    ):
        row = [view.table_button(labels.KIND_ICONS[kind], TableAction.LOOK, kind)]
        for company in group:
            name = f"{side}.{drafting.catalogue.code[company]}"
            count = drafting.values.get(name, 0)
            label = f"{'✓' * bool(count)}{company.volume}·{company.price}" + (
                f"×{count}" if count > 1 else ""
            )
            row.append(
                view.move_button(label, Action.SET, f"{name}={int(not count)}", "success" if count else None)
            )
            if 0 < count < pool.count(company):
                row.append(view.move_button("+1", Action.SET, f"{name}={count + 1}"))
        rows.append(row)
    return rows


def sale_page(view: TableView[State]) -> Keyboard:
    drafting = Drafting(view)
    rows = [[_item(view, drafting, "sale", name)] for name in INDUSTRIES if drafting.most(f"sale.{name}")]
    confirm = view.move_button(
        view.t("bc-sell-mix", n=sum(drafting.side("sale").goods)), Action.CONFIRM, style="success"
    )
    return [*rows, [back(view, "work"), confirm]]


def deal_page(view: TableView[State]) -> Keyboard:
    t, drafting = view.t, Drafting(view)
    rows = [
        [_item(view, drafting, side, item) for side in ("give", "ask")]
        for item in AMOUNTS
        if drafting.most(f"give.{item}") or drafting.most(f"ask.{item}")
    ]
    if drafting.holdings("give").companies or drafting.holdings("ask").companies:
        rows.append(
            [
                view.move_button(
                    _label(view, side, "companies", len(drafting.side(side).companies)),
                    Action.PAGE,
                    f"companies.{side}",
                )
                for side in ("give", "ask")
            ]
        )
    to_club = back(view, "" if view.state.proposal or view.state.dealing else "club")
    return [*rows, [to_club, view.move_button(t("bc-send"), Action.CONFIRM, style="success")]]


def _item(view: TableView[State], drafting: Drafting, side: str, item: str) -> Button:
    amount = drafting.values.get(f"{side}.{item}", 0)
    return view.move_button(
        _label(view, side, item, amount), Action.PAGE, f"amount.{side}.{item}", "primary" if amount else None
    )


def _label(view: TableView[State], side: str, item: str, amount: int) -> str:
    name = view.t(f"bc-item-{item}")
    name = name if side == "sale" else view.t(f"bc-side-{side}", what=name.lower())
    return f"{name}: {amount}" if amount else name


def amount_page(view: TableView[State], name: str) -> Keyboard:
    drafting = Drafting(view)
    most, now = drafting.most(name), drafting.values.get(name, 0)
    parent = editor_of(view.table.draft.page) or ""
    # The usual amounts are one tap even when the range is wide.
    listed = range(most + 1) if most <= LONGEST_LIST else range(0, 40, 5)
    rows = rows_of([view.move_button(str(n), Action.PICK, f"{name}={n}") for n in listed], 8)
    if most <= LONGEST_LIST:
        return [*rows, [back(view, parent)]]
    for place in reversed(range(len(str(most)))):
        unit = 10**place
        digits = [
            view.move_button(
                f"+{digit * unit}",
                Action.DIGIT,
                f"{name}={place}{digit}",
                "success" if now // unit % 10 == digit else None,
            )
            for digit in range(min(9, most // unit) + 1)
        ]
        rows += rows_of(digits, 5)
    return [*rows, [view.move_button(view.t("bc-done"), Action.PAGE, parent)]]
