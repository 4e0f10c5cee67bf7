"""The nine fields, and the pages behind them."""

from collections.abc import Iterator
from itertools import groupby

from bot.views.business_club import things
from bot.views.business_club.drafts import AMOUNTS, ANYONE, Drafting, editor_of, gain
from bot.views.buttons import rows_of
from bot.views.scene import Scene
from core.games.business_club.baskets import basket_for, biggest, budget, chain_volume, chains
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import INDUSTRIES, MAX_LOAN, MAX_OFFERS, SHOPS, Field, Kind
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Extract, Produce, Sell, Take, Trade
from core.games.business_club.state import State, price_of
from core.store.letters import Button, Keyboard

WORKING = (Field.EXTRACTION, Field.PRODUCTION, Field.SALES)
LONGEST_LIST = 39  # larger amounts are set digit by digit


def keyboard(scene: Scene[State]) -> Keyboard:
    state, mine = scene.state, scene.table.awaited is not None
    match scene.table.draft.page.split("."):
        case [""] if state.proposal:
            return _answers(scene)
        case [""] if state.dealing and mine:
            return [*_club(scene), [scene.key(scene.t("bc-end-turn"), "pass")]]
        case [""]:
            return _fields(scene, mine)
        case ["club"]:
            return [*_club(scene), [scene.back(), scene.key(scene.t("bc-pass"), "pass")]]
        case ["bank"]:
            return [
                *rows_of([scene.key(str(n), "borrow", n) for n in range(1, MAX_LOAN + 1)], 5),
                [scene.back()],
            ]
        case ["market"]:
            return _market(scene)
        case ["work"]:
            return [*([button] for button in _work(scene)), [scene.back()]]
        case ["run" | "shop" as page, code]:
            return _amounts_at(scene, page, code)
        case ["basket"]:
            cost = things.signed(gain(Drafting(scene).basket))
            confirm = scene.key(scene.t("bc-basket-confirm", cost=cost), "confirm", style="success")
            return [*_companies(scene, "own"), [scene.back("market"), confirm]]
        case ["deal"]:
            return _deal(scene)
        case ["sale"]:
            return _sale(scene)
        case ["companies", "give" | "ask" as side]:
            return [*_companies(scene, side), [scene.key(scene.t("bc-done"), "page", "deal")]]
        case ["amount", side, item] if item in AMOUNTS:
            return _amount(scene, f"{side}.{item}")
    raise LookupError(scene.table.draft.page)


def lookups(scene: Scene[State]) -> Keyboard:
    return []


def look_up(scene: Scene[State], subject: str) -> list[str]:
    """The label of a row of companies."""
    return [
        f"{scene.t(f'bc-kind-{Kind(subject)}').capitalize()}. {scene.t('bc-page-companies').capitalize()}"
    ]


def _fields(scene: Scene[State], mine: bool) -> Keyboard:
    """While the computer moves the grid stays, bare, so that the layout does not jump."""
    t, buttons = scene.t, []
    for field in Field:
        closed = mine and why_closed(scene.state, field)
        label = t(
            "bc-go-repay" if mine and field is Field.BANK and scene.state.player.loan else f"bc-go-{field}"
        )
        effect = _effect(scene.state, field) if mine and (not closed or field is Field.BANK) else ""
        style = "primary" if effect and field in WORKING else None
        icon = "🔒" if closed else things.FIELD_ICONS[field]
        buttons.append(scene.key(f"{icon} {label} {effect}".strip(), "go", field, style))
    last = [scene.key(t("bc-pass"), "pass"), scene.key(t("bc-other"), "page", "work")]
    return [*rows_of(buttons, 3), last]


def _effect(state: State, field: Field) -> str:
    if field is Field.BANK and state.player.loan:
        return things.signed(-state.player.debt)
    if field is Field.AUDIT and state.player.tax:
        return things.signed(-state.player.tax)
    match moves_on(state, field)[0] if field in WORKING else None:
        case Extract(mine):
            return f"+{mine.volume}"
        case Produce(_, amount):
            return str(amount)
        case Sell(_, goods):
            return f"+{sum(goods)}"
    return ""


def _market(scene: Scene[State]) -> Keyboard:
    state, t = scene.state, scene.t
    player, catalogue = state.player, Drafting(scene).catalogue

    def row(key: str, basket: Trade, style: str | None = None, **values: str | int) -> list[Button]:
        codes = f"{catalogue.encode(basket.buy)}.{catalogue.encode(basket.sell)}"
        return [scene.key(t(key, cost=things.signed(gain(basket)), **values), "basket", codes, style)]

    # Of each industry, the biggest chain that beats what the player has. Goods in hand break ties.
    better = [chain for chain in chains(state) if chain_volume(chain) > chain_volume(player.companies)]
    better.sort(
        key=lambda c: (
            -chain_volume(c),
            -player.goods[c[1].industry],
            price_of(c),
            len(basket_for(player, c).buy),
        )
    )
    best = {chain[1].industry: chain for chain in reversed(better)}
    rows: Keyboard = []
    for chain in (chain for chain in better if best[chain[1].industry] is chain):
        icon, style = things.GOODS_ICONS[chain[1].industry], None if rows else "primary"
        rows.append(
            row("bc-basket-chain", basket_for(player, chain), style, icon=icon, volume=chain_volume(chain))
        )

    # One big company for the next stage, for those who would rather not be monopolists.
    if any(player.goods):
        stocked = player.goods.index(max(player.goods))
        wanted = [company for company in biggest(state) if company.sells(stocked)]
    else:
        wanted = [
            c
            for c in biggest(state)
            if (c.kind not in (Kind.MINE, Kind.SUPERMARKET, *SHOPS) if player.raw else c.kind is Kind.MINE)
        ]
    if wanted:
        single = max(wanted, key=lambda company: (company.volume, -company.price))
        if (basket := basket_for(player, [single])).buy:
            rows.append(row("bc-basket-single", basket, company=things.company(t, single)))
    if player.companies:
        rows.append(row("bc-basket-sell-all", basket_for(player, [])))
    return [*rows, [scene.back(), scene.key(t("bc-basket-own"), "draft", "basket")]]


def _companies(scene: Scene[State], side: str) -> Keyboard:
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


def _work(scene: Scene[State]) -> Iterator[Button]:
    code = Drafting(scene).catalogue.code
    for field in WORKING:
        for move in moves_on(scene.state, field):
            match move:
                case Extract(company):
                    action, arg = "extract", code[company]
                case Produce(company):
                    action, arg = "page", f"run.{code[company]}"
                case Sell(company) if company.kind is Kind.SUPERMARKET:
                    action, arg = "draft", f"sale.{code[company]}"
                case Sell(company):
                    action, arg = "page", f"shop.{code[company]}"
            label = (
                f"{things.FIELD_ICONS[field]} {scene.t(f'bc-go-{field}')}: {things.company(scene.t, company)}"
            )
            yield scene.key(label, action, arg)


def _amounts_at(scene: Scene[State], page: str, code: str) -> Keyboard:
    player, company = scene.state.player, Drafting(scene).catalogue.by_code[code]
    most = min(company.volume, player.raw) if page == "run" else sum(most_sold(player, company))
    action = "produce" if page == "run" else "sell"
    return [
        *rows_of([scene.key(str(n), action, f"{code}.{n}") for n in range(1, most + 1)], 6),
        [scene.back("work")],
    ]


def _sale(scene: Scene[State]) -> Keyboard:
    drafting = Drafting(scene)
    rows = [[_item(scene, drafting, "sale", name)] for name in INDUSTRIES if drafting.most(f"sale.{name}")]
    confirm = scene.key(
        scene.t("bc-sell-mix", n=sum(drafting.side("sale").goods)), "confirm", style="success"
    )
    return [*rows, [scene.back("work"), confirm]]


def _club(scene: Scene[State]) -> Keyboard:
    state, t = scene.state, scene.t
    takes = [move.seat for move in moves_on(state, Field.CLUB) if isinstance(move, Take)]
    rows = [[scene.key(t("bc-take-from", who=scene.who(seat)), "take", seat, "success")] for seat in takes]
    if state.offers_made < MAX_OFFERS:
        rivals = state.rivals_on(Field.CLUB)
        rows += [
            [scene.key(t("bc-offer-to", who=scene.who(seat)), "draft", f"deal.{seat}")] for seat in rivals
        ]
    rows.append([scene.key(t("bc-post"), "draft", f"deal.{ANYONE}")])
    if state.player.standing_offer:
        rows.append([scene.key(t("bc-unpost"), "unpost")])
    return rows


def _answers(scene: Scene[State]) -> Keyboard:
    t, proposal = scene.t, scene.state.proposal
    assert proposal
    last = [scene.key(t("bc-counter"), "draft", "counter")] if proposal.by == scene.state.seat else []
    if scene.table.seats[proposal.by].present:
        last.append(scene.key(t("bc-withdraw"), "withdraw"))
    answers = [
        scene.key(t("bc-accept"), "accept", style="success"),
        scene.key(t("bc-decline"), "decline", style="danger"),
    ]
    return [answers, last] if last else [answers]


def _deal(scene: Scene[State]) -> Keyboard:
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


def _amount(scene: Scene[State], name: str) -> Keyboard:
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
