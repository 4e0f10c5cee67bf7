"""From a button to a move, or to the next state of a draft."""

from enum import StrEnum

from bot.views.business_club.actions import Action
from bot.views.business_club.deals.deal import first_price, in_place_of_price, lot_name, resized
from bot.views.business_club.deals.ready_offers import ready_offers
from bot.views.business_club.deals.replies import best_quote
from bot.views.business_club.drafts import AMOUNTS, ANYONE, SIDES, Drafting, editor_of, kept_editor
from bot.views.business_club.pages.choosing import is_too_dear
from bot.views.business_club.pages.fields import WORKING
from bot.views.business_club.toasts import running_total
from bot.views.keyboards.buttons import read_action, read_arg, require_ours
from bot.views.protocol import Edit, Intent, Play
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club import moves
from core.games.business_club.baskets import basket_for
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import SHOPS, Field, Kind
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Refusal
from core.games.business_club.state import Bundle, State, Terms, goods_of
from core.games.protocol import Refused
from core.table.model import Draft

_PLAIN: dict[Action, moves.Move] = {
    Action.PASS: moves.Pass(),
    Action.UNPOST: moves.Post(None),
    Action.ACCEPT: moves.Accept(),
    Action.DECLINE: moves.Decline(),
    Action.WITHDRAW: moves.Withdraw(),
}


def press(view: TableView[State], action: str, arg: str) -> Intent:
    match parsed := read_action(action, Action):
        case _ if parsed in _PLAIN:
            return Play(_PLAIN[parsed])
        case Action.GO:
            return _go(view.state, read_arg(arg, Field))
        case Action.PAGE:
            _check_page(Drafting(view), arg)
            return Edit(Draft(arg, view.table.draft.values))
        case Action.DRAFT:
            return Edit(_new_draft(Drafting(view), arg))
        case Action.SET | Action.PICK | Action.RESIZE:
            return _set(Drafting(view), parsed, arg)
        case _:
            return Play(_move(Drafting(view), parsed, arg))


def refusal(t: Translator, reason: StrEnum) -> str:
    return t(f"bc-refusal-{reason}")


def _move(drafting: Drafting, action: Action, arg: str) -> moves.Move:
    companies = drafting.catalogue
    match action:
        case Action.OWN:
            return basket_for(drafting.author, companies.decode(arg))
        case Action.AGREE:
            if (quote := best_quote(drafting.view)) is None:
                raise Refused(Refusal.NO_OFFER)
            return quote.move
        case Action.BORROW:
            return moves.Borrow(read_arg(arg, int))
        case Action.EXTRACT:
            return moves.Extract(companies.company(arg))
        case Action.PRODUCE:
            code, amount = read_arg(arg, tuple[str, int])
            return moves.Produce(companies.company(code), amount)
        case Action.SELL:
            code, amount = read_arg(arg, tuple[str, int])
            require_ours((shop := companies.company(code)).kind in SHOPS)
            return moves.Sell(shop, goods_of(SHOPS.index(shop.kind), amount))
        case Action.TAKE:
            return moves.Take(read_arg(arg, int))
    assert action is Action.CONFIRM, action
    return drafting.move(_open_editor(drafting))


def _go(state: State, field: Field) -> Intent:
    _require_open(state, field)
    if field in (Field.MARKET, Field.CLUB) or (field is Field.BANK and not state.player.loan):
        return Edit(Draft(field.value))
    return Play(moves_on(state, field)[0])


def _require_open(state: State, field: Field) -> None:
    if reason := Refusal.NOT_NOW if state.proposal else why_closed(state, field):
        raise Refused(reason)


def _open_editor(drafting: Drafting) -> str:
    if (editor := editor_of(drafting.view.table.draft.page)) is None:
        raise Refused(Refusal.NOT_NOW)
    return editor


def _check_page(drafting: Drafting, page: str) -> None:
    """Raises Refused for a page that cannot be drawn, or that has nothing to choose on it."""
    state, editor = drafting.state, editor_of(page)
    if editor and editor != kept_editor(drafting.view.table.draft):
        raise Refused(Refusal.NOT_NOW)
    if page and not editor and (state.proposal or (state.dealing and page != "club")):
        raise Refused(Refusal.NOT_NOW)
    match page.split("."):
        case ["work", *sheet]:
            _check_sheet(sheet)
            if not any(moves_on(state, field) for field in WORKING):
                raise Refused(Refusal.NO_WORK)
        case ["run" | "shop", code, *sheet]:
            _check_sheet(sheet)
            drafting.catalogue.company(code)
        case ["loan", sheet]:
            _check_sheet([sheet])
        case ["amount", side, item] if editor and item in AMOUNTS:
            _require_some(side, drafting.most(f"{side}.{item}"))
        case ["side", "give" | "ask" as side]:
            _require_some(side, drafting.holdings(side) != Bundle())
        case ["companies", "give" | "ask" as side]:
            _require_some(side, drafting.holdings(side).companies)
        case ["kind", "own" | "give" | "ask" as side, kind, sheet]:
            _check_sheet([sheet])
            wanted = read_arg(kind, Kind)
            _require_some(side, any(each.kind is wanted for each in drafting.holdings(side).companies))
        case ["market" | "club" | "bank" | "assessment" | "audit" | "crisis"]:
            _require_open(state, Field(page))
        case _:
            require_ours(page in ("", *SIDES))


def _check_sheet(sheet: list[str]) -> None:
    require_ours(len(sheet) <= 1 and all(each.isascii() and each.isdecimal() for each in sheet))


def _require_some(side: str, some: object) -> None:
    if not some:
        raise Refused({"ask": Refusal.CANNOT_ASK, "own": Refusal.NOT_FOR_SALE}.get(side, Refusal.CANNOT_GIVE))


def _new_draft(drafting: Drafting, arg: str) -> Draft:
    state, author = drafting.state, drafting.author

    def deal(partner: int, terms: Terms) -> Draft:
        sides = drafting.values_of("give", terms.give) | drafting.values_of("ask", terms.ask)
        return Draft("deal", {"to": partner, **sides})

    if state.proposal:
        require_ours(arg == "counter")
        if kept_editor(drafting.view.table.draft) == "deal":
            return Draft("deal", drafting.values)
        return deal(state.proposal.by, state.proposal.terms.reversed)
    match arg.split("."):
        case ["basket"]:
            return Draft("basket", drafting.values_of("own", Bundle(companies=author.companies)))
        case ["basket", "empty"]:
            return Draft(
                "basket", dict.fromkeys(drafting.values_of("own", Bundle(companies=author.companies)), 0)
            )
        case ["sale", code]:
            require_ours((store := drafting.catalogue.company(code)) in author.stores)
            most = drafting.values_of("sale", Bundle(goods=most_sold(author, store)))
            return Draft("sale", {"store": author.stores.index(store), **most})
        case ["deal", seat]:
            require_ours((partner := read_arg(seat, int)) in (ANYONE, *state.rivals_on(Field.CLUB)))
            return deal(partner, Terms())
    kind, index = read_arg(arg, tuple[str, int])
    require_ours(kind == "ready" and index in range(len(ready := ready_offers(drafting.view))))
    return deal(ready[index].partner, ready[index].terms)


def _set(drafting: Drafting, action: Action, arg: str) -> Edit:
    """Sets one value of the draft. The button names the new value, so a double tap does no harm."""
    view, editor, (name, _, number) = drafting.view, _open_editor(drafting), arg.partition("=")
    side, item = read_arg(name, tuple[str, str])
    if side not in SIDES[editor]:
        raise Refused(Refusal.NOT_NOW)
    value, old = read_arg(number, int), drafting.values.get(name, 0)
    if value < 0:
        raise Refused(Refusal.BAD_AMOUNT)
    _require_some(side, value <= drafting.most(name))
    if (
        action is Action.PICK
        and side == "own"
        and value > old
        and is_too_dear(drafting, drafting.catalogue.company(item))
    ):
        raise Refused(Refusal.NO_CASH)
    changes = {name: value}
    if action is Action.RESIZE:
        require_ours(editor == "deal" and name == lot_name(drafting) and value)
        changes = resized(drafting, name, value)
    elif action is Action.PICK and editor == "deal" and name == lot_name(drafting) and value:
        changes = resized(drafting, name, value)
    elif editor == "deal" and item != "money" and value:
        changes |= in_place_of_price(drafting, side)
    draft = Draft(editor if action is Action.PICK else view.table.draft.page, {**drafting.values, **changes})
    if action is Action.PICK and editor == "deal" and item != "money":
        draft = Draft(draft.page, {**draft.values, **first_price(Drafting(view, draft))})
    return Edit(draft, running_total(Drafting(view, draft), editor))
