"""What must be read beside the picture: the goal, warnings, offers and their answers, and the draft."""

from bot.views.business_club import debts, ending, labels
from bot.views.business_club.deals import deal, replies, standing_offers
from bot.views.business_club.drafts import Drafting, editor_of
from bot.views.business_club.pages import bank, basket, hindering, market
from bot.views.business_club.teaching import markets
from bot.views.business_club.turn_log import is_taken_offer
from bot.views.table_view import TableView
from core.games.business_club.data import Field
from core.games.business_club.events import Dealt, WentBankrupt
from core.games.business_club.state import State


def notes(view: TableView[State]) -> list[str]:
    state, page = view.state, view.table.draft.page
    if view.is_watching:
        return [*_bankruptcies(view), *_course(view), *_debts(view), *standing_offers.plain_lines(view)]
    if not page:
        return [*_bankruptcies(view), *_course(view), *_debts(view), *_taken(view), *_offers(view)]
    urgent = debts.warnings(view, state.seat)
    match editor_of(page) or page.partition(".")[0]:
        case "assessment" | "audit" | "crisis":
            return [*urgent, *hindering.explanation(view, Field(page))]
        case "club":
            return [*urgent, *_offers(view)]
        case "bank" | "loan":
            return [*urgent, *bank.warnings(view)]
        case "market":
            return [*urgent, *market.remarks(view)]
        case "basket":
            return [*urgent, *basket.summary(Drafting(view))]
        case "deal":
            return [*urgent, *deal.summary(Drafting(view))]
        case "sale":
            return [*urgent, _sale(Drafting(view))]
    return urgent


def _sale(drafting: Drafting) -> str:
    t, sale = drafting.view.t, drafting.side("sale")
    goods = labels.goods(t, sale.goods) or t("bc-count-goods", n=0)
    return t("bc-draft-sale", goods=goods, n=sum(sale.goods), volume=drafting.store.volume)


def _bankruptcies(view: TableView[State]) -> list[str]:
    """They stay here for as long as they are news, since the log may be folded."""
    seats = [event.seat for _, event in view.events() if isinstance(event, WentBankrupt)]
    return [view.t("bc-note-bankrupt", who=view.who(seat)) for seat in seats]


def _course(view: TableView[State]) -> list[str]:
    state, t = view.state, view.t
    if (near_end := ending.warnings(view)) or state.round > 1 or state.dealing or view.table.lesson:
        return near_end
    return [t("bc-goal", target=state.target, rounds=state.last_round), *markets.special(t, state.edition)]


def _debts(view: TableView[State]) -> list[str]:
    return [line for seat in range(len(view.state.players)) for line in debts.warnings(view, seat)]


def _taken(view: TableView[State]) -> list[str]:
    """Tells the mover who has taken their standing offer, if later turns may have folded that away."""
    state = view.state
    return [
        view.t("bc-yours-was-taken", who=view.who(event.seat))
        for turn, event in view.events()
        if isinstance(event, Dealt) and event.partner == state.seat and not state.dealing
        if 1 < state.turn - turn < len(state.players) and is_taken_offer(view, event)
    ]


def _offers(view: TableView[State]) -> list[str]:
    return [] if view.state.proposal else [*standing_offers.lines(view), *replies.lines(view)]
