"""From a button to a move, or to the next state of a draft."""

from dataclasses import replace

from bot.views.business_club.drafts import ANYONE, Drafting, editor_of
from bot.views.business_club.keyboards import WORKING, keyboard
from bot.views.business_club.text import notes, question
from bot.views.protocol import Edit, Intent, Play
from bot.views.scene import Scene
from core.games.business_club import moves
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import SHOPS, Field
from core.games.business_club.fields import most_sold, why_closed
from core.games.business_club.moves import Refusal
from core.games.business_club.state import Bundle, State, goods_of
from core.games.protocol import Refused
from core.table.model import Draft

_PLAIN: dict[str, moves.Move] = {
    "pass": moves.Pass(),
    "unpost": moves.Post(None),
    "accept": moves.Accept(),
    "decline": moves.Decline(),
    "withdraw": moves.Withdraw(),
}


def press(scene: Scene[State], action: str, arg: str) -> Intent:
    intent = _press(scene, action, arg)
    if isinstance(intent, Edit):
        # A draft that cannot be drawn must never be stored.
        drafted = Scene(replace(scene.table, draft=intent.draft), scene.t)
        for part in (keyboard, notes, question):
            part(drafted)
    return intent


def _press(scene: Scene[State], action: str, arg: str) -> Intent:
    if action in _PLAIN:
        return Play(_PLAIN[action])
    if action == "go":
        return _go(scene.state, Field(arg))
    drafting, draft = Drafting(scene), scene.table.draft
    companies = drafting.catalogue
    match action, arg.split("."):
        case "page", parts:
            _check_page(drafting, arg, parts)
            return Edit(Draft(arg, draft.values if editor_of(arg) else {}))
        case "draft", parts:
            return Edit(_new_draft(drafting, parts))
        case "set" | "pick" | "digit", _:
            return _set(scene, drafting, action, arg)
        case "confirm", _:
            if (editor := editor_of(draft.page)) is None:
                raise Refused(Refusal.NOT_NOW)
            return Play(drafting.move(editor))
        case "basket", [buy, sell]:
            return Play(moves.Trade(companies.decode(buy), companies.decode(sell)))
        case "borrow", [amount]:
            return Play(moves.Borrow(int(amount)))
        case "extract", [code]:
            return Play(moves.Extract(companies.by_code[code]))
        case "produce", [code, amount]:
            return Play(moves.Produce(companies.by_code[code], int(amount)))
        case "sell", [code, amount]:
            shop = companies.by_code[code]
            return Play(moves.Sell(shop, goods_of(SHOPS.index(shop.kind), int(amount))))
        case "take", [seat]:
            return Play(moves.Take(int(seat)))
    raise LookupError(action)


def _go(state: State, field: Field) -> Intent:
    if refusal := Refusal.NOT_NOW if state.proposal else why_closed(state, field):
        raise Refused(refusal)
    if field in (Field.MARKET, Field.CLUB) or (field is Field.BANK and not state.player.loan):
        return Edit(Draft(field.value))
    return Play(moves_on(state, field)[0])


def _check_page(drafting: Drafting, page: str, parts: list[str]) -> None:
    """A page with nothing to choose on it is a toast instead."""
    state = drafting.state
    if editor_of(page) not in (None, editor_of(drafting.scene.table.draft.page)):
        raise Refused(Refusal.NOT_NOW)
    match parts:
        case ["work"] if not any(moves_on(state, field) for field in WORKING):
            raise Refused(Refusal.NO_WORK)
        case ["amount", side, item] if not drafting.most(f"{side}.{item}"):
            raise Refused(Refusal.CANNOT_ASK if side == "ask" else Refusal.CANNOT_GIVE)
        case ["companies", side] if not drafting.holdings(side).companies:
            raise Refused(Refusal.CANNOT_ASK if side == "ask" else Refusal.CANNOT_GIVE)


def _new_draft(drafting: Drafting, parts: list[str]) -> Draft:
    state = drafting.state
    match parts:
        case ["basket"]:
            return Draft("basket", drafting.values_of("own", Bundle(companies=drafting.author.companies)))
        case ["sale", code]:
            store = drafting.catalogue.by_code[code]
            most = drafting.values_of("sale", Bundle(goods=most_sold(drafting.author, store)))
            return Draft("sale", {"store": drafting.author.stores.index(store), **most})
        case ["deal", seat] if not state.proposal and int(seat) in (ANYONE, *state.rivals_on(Field.CLUB)):
            return Draft("deal", {"to": int(seat)})
        case ["counter"] if state.proposal:
            terms = state.proposal.terms
            sides = drafting.values_of("give", terms.ask) | drafting.values_of("ask", terms.give)
            return Draft("deal", {"to": state.proposal.by, **sides})
    raise LookupError(parts)


def _set(scene: Scene[State], drafting: Drafting, action: str, arg: str) -> Edit:
    """Each names the new value, so a double tap does no harm. `pick` also closes its page."""
    draft, (name, _, number) = scene.table.draft, arg.partition("=")
    editor = editor_of(draft.page)
    if editor is None:
        raise Refused(Refusal.NOT_NOW)
    value = int(number)
    if action == "digit":
        unit, old = 10 ** int(number[0]), draft.values.get(name, 0)
        value = old + (int(number[1]) - old // unit % 10) * unit
    if not 0 <= value <= drafting.most(name):
        raise Refused(Refusal.BAD_AMOUNT)
    draft = Draft(editor if action == "pick" else draft.page, {**draft.values, name: value})
    return Edit(draft, Drafting(scene, draft).summary(editor))
