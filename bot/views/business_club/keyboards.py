"""The nine fields, and the pages behind them."""

from collections.abc import Iterator

from bot.views.business_club import things
from bot.views.business_club.drafts import AMOUNTS, ANYONE, Drafting, gain
from bot.views.business_club.editors import amount_page, company_rows, deal_page, sale_page
from bot.views.business_club.market import market_page
from bot.views.buttons import rows_of
from bot.views.scene import Scene
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import MAX_LOAN, MAX_OFFERS, Field, Kind
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Extract, Produce, Sell, Take
from core.games.business_club.state import State
from core.store.letters import Button, Keyboard

WORKING = (Field.EXTRACTION, Field.PRODUCTION, Field.SALES)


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
            return market_page(scene)
        case ["work"]:
            return [*([button] for button in _work(scene)), [scene.back()]]
        case ["run" | "shop" as page, code]:
            return _amounts_at(scene, page, code)
        case ["basket"]:
            cost = things.signed(gain(Drafting(scene).basket))
            confirm = scene.key(scene.t("bc-basket-confirm", cost=cost), "confirm", style="success")
            return [*company_rows(scene, "own"), [scene.back("market"), confirm]]
        case ["deal"]:
            return deal_page(scene)
        case ["sale"]:
            return sale_page(scene)
        case ["companies", "give" | "ask" as side]:
            return [*company_rows(scene, side), [scene.key(scene.t("bc-done"), "page", "deal")]]
        case ["amount", side, item] if item in AMOUNTS:
            return amount_page(scene, f"{side}.{item}")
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
