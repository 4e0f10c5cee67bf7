"""The pages on which a basket, a deal or a mixed sale is put together."""

from itertools import groupby

from bot.views.business_club import things
from bot.views.business_club.drafts import AMOUNTS, Drafting, editor_of
from bot.views.buttons import rows_of
from bot.views.scene import Scene
from core.games.business_club.baskets import budget
from core.games.business_club.data import INDUSTRIES, Kind
from core.games.business_club.state import State
from core.store.letters import Button, Keyboard

LONGEST_LIST = 39  # larger amounts are set digit by digit


def company_rows(scene: Scene[State], side: str) -> Keyboard:
    """All on one page, a row for each kind, so that a whole basket needs no edit on the way."""
    drafting = Drafting(scene)
    pool = drafting.holdings(side).companies
    within_reach = {c for c in pool if side != "own" or c.price <= budget(drafting.author)}
    rows = []
    for kind, group in groupby(
        sorted(within_reach, key=lambda c: (list(Kind).index(c.kind), c.volume)), lambda c: c.kind
    ):
        row = [scene.table_key(things.KIND_ICONS[kind], "look", kind)]
        for company in group:
            name = f"{side}.{drafting.catalogue.code[company]}"
            count = drafting.values.get(name, 0)
            label = f"{'✓' * bool(count)}{company.volume}·{company.price}" + (
                f"×{count}" if count > 1 else ""
            )
            row.append(scene.key(label, "set", f"{name}={int(not count)}", "success" if count else None))
            if 0 < count < pool.count(company):
                row.append(scene.key("+1", "set", f"{name}={count + 1}"))
        rows.append(row)
    return rows


def sale_page(scene: Scene[State]) -> Keyboard:
    drafting = Drafting(scene)
    rows = [[_item(scene, drafting, "sale", name)] for name in INDUSTRIES if drafting.most(f"sale.{name}")]
    confirm = scene.key(
        scene.t("bc-sell-mix", n=sum(drafting.side("sale").goods)), "confirm", style="success"
    )
    return [*rows, [scene.back("work"), confirm]]


def deal_page(scene: Scene[State]) -> Keyboard:
    t, drafting = scene.t, Drafting(scene)
    rows = [
        [_item(scene, drafting, side, item) for side in ("give", "ask")]
        for item in AMOUNTS
        if drafting.most(f"give.{item}") or drafting.most(f"ask.{item}")
    ]
    if drafting.holdings("give").companies or drafting.holdings("ask").companies:
        rows.append(
            [
                scene.key(
                    _label(scene, side, "companies", len(drafting.side(side).companies)),
                    "page",
                    f"companies.{side}",
                )
                for side in ("give", "ask")
            ]
        )
    back = scene.back("" if scene.state.proposal or scene.state.dealing else "club")
    return [*rows, [back, scene.key(t("bc-send"), "confirm", style="success")]]


def _item(scene: Scene[State], drafting: Drafting, side: str, item: str) -> Button:
    amount = drafting.values.get(f"{side}.{item}", 0)
    return scene.key(
        _label(scene, side, item, amount), "page", f"amount.{side}.{item}", "primary" if amount else None
    )


def _label(scene: Scene[State], side: str, item: str, amount: int) -> str:
    name = scene.t(f"bc-item-{item}")
    name = name if side == "sale" else scene.t(f"bc-side-{side}", what=name.lower())
    return f"{name}: {amount}" if amount else name


def amount_page(scene: Scene[State], name: str) -> Keyboard:
    drafting = Drafting(scene)
    most, now = drafting.most(name), drafting.values.get(name, 0)
    parent = editor_of(scene.table.draft.page) or ""
    # The usual amounts are one tap even when the range is wide.
    listed = range(most + 1) if most <= LONGEST_LIST else range(0, 40, 5)
    rows = rows_of([scene.key(str(n), "pick", f"{name}={n}") for n in listed], 8)
    if most <= LONGEST_LIST:
        return [*rows, [scene.back(parent)]]
    for place in reversed(range(len(str(most)))):
        unit = 10**place
        digits = [
            scene.key(
                f"+{digit * unit}",
                "digit",
                f"{name}={place}{digit}",
                "success" if now // unit % 10 == digit else None,
            )
            for digit in range(min(9, most // unit) + 1)
        ]
        rows += rows_of(digits, 5)
    return [*rows, [scene.key(scene.t("bc-done"), "page", parent)]]
