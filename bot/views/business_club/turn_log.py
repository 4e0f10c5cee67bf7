"""Moves and events in words."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from bot.views.business_club import ending, labels
from bot.views.table_view import TableView
from bot.views.translator import COIN, signed
from core.games.business_club import events, moves
from core.games.business_club.state import State, goods_of
from core.table.model import Happening, Remark


def describe_move(view: TableView[State], move: moves.Move) -> str:
    """Puts a move into words with all its terms."""
    t = view.t
    match move:
        case moves.Trade():
            return labels.trade(t, move)
        case moves.Extract(mine):
            return t("bc-did-extract", n=mine.volume)
        case moves.Produce(factory, amount):
            return t("bc-did-produce", goods=labels.goods(t, goods_of(factory.industry, amount)))
        case moves.Sell(_, goods):
            return t("bc-did-sell", goods=labels.goods(t, goods), n=sum(goods))
        case moves.Borrow(amount):
            return t("bc-did-borrow", n=amount)
        case moves.Pass() if view.state.dealing:
            return t("bc-did-end-turn")
        case moves.Post(None):
            return t("bc-did-unpost")
        case moves.Post(terms) if terms:
            return t("bc-did-post", offer=labels.offer(t, terms))
        case moves.Counter(terms):
            return t("bc-did-counter", give=labels.bundle(t, terms.give), ask=labels.bundle(t, terms.ask))
        case moves.Offer(seat, terms):
            give, ask = labels.bundle(t, terms.give), labels.bundle(t, terms.ask)
            return t("bc-did-offer", mark=view.marks[seat], give=give, ask=ask)
        case moves.Take(seat):
            return t("bc-did-take", mark=view.marks[seat])
        case _:
            return t(f"bc-did-{move.kind}")


def tell(view: TableView[State], happened: Sequence[events.Event]) -> list[str]:
    """A line for each run of one player's events. A deal ends its line, so no offer is read as part of it."""
    lines: list[str] = []
    for before, event in pairwise([None, *_worth_telling(happened)]):
        assert event
        if before and before.seat == event.seat and not isinstance(before, events.Dealt):
            lines[-1] += f"; {_event(view, event)}"
        else:
            lines.append(f"{view.who(event.seat)} {_event(view, event)}")
    latest = [event for _, event in view.events()][-1:]
    is_latest = any(event is last for event in happened for last in latest)
    return [*lines, *ending.reason(view)] if is_latest else lines


def _worth_telling(happened: Sequence[events.Event]) -> list[events.Event]:
    """Leaves out a turn's end after dealing, which is no pass, and interest, which only changes the debt.

    The debt stands once on a board, in the position, so no two sums for it can be seen together.
    """
    found: list[events.Event] = []
    for event in happened:
        ends_dealing = found and isinstance(event, events.Played) and isinstance(event.move, moves.Pass)
        if not (ends_dealing or isinstance(event, events.Ticked)):
            found.append(event)
    return found


def _event(view: TableView[State], event: events.Event) -> str:
    t = view.t
    match event:
        case events.Played():
            return _played(view, event)
        case events.Taxed(_, amount):
            return t("bc-taxed", n=amount)
        case events.Dealt(_, partner, terms):
            give, ask = labels.bundle(t, terms.give), labels.bundle(t, terms.ask)
            return t(
                "bc-took" if is_taken_offer(view, event) else "bc-dealt",
                mark=view.marks[partner],
                give=give,
                ask=ask,
            )
        case events.WentBankrupt():
            return t("bc-went-bankrupt")
        case _:
            return t("bc-lapsed")


def _played(view: TableView[State], event: events.Played) -> str:
    t = view.t
    match event.move:
        case moves.Pass():
            return t("bc-did-end-turn" if has_dealt(view, event) else "bc-did-pass")
        case moves.Post(terms) if (
            terms and view.table.live and terms == view.state.players[event.seat].standing_offer
        ):
            return t("bc-posted")  # its terms are among the notes
        case moves.Repay():
            return t("bc-repaid", n=-event.cash)
        case moves.Counter(terms) if not view.table.seats[event.seat].present:
            return t("bc-replies", words=labels.quote(t, terms))
        case moves.Decline(_, quote) if quote:
            return t("bc-refuses", words=labels.quote(t, quote.reversed))
        case moves.Decline(why) if why:
            return t("bc-refuses", words=t(f"bc-objection-{why}"))
        case moves.Decline() if _before(view, event) == Remark(Happening.TIMED_OUT, event.seat):
            return t("bc-no-answer")
    return describe_move(view, event.move)


def has_dealt(view: TableView[State], passed: events.Played) -> bool:
    """Whether a pass only ends a turn of dealing."""
    return isinstance(_before(view, passed), events.Played | events.Dealt | events.OfferLapsed)


def is_taken_offer(view: TableView[State], deal: events.Dealt) -> bool:
    """Whether a deal came of a standing offer: any other follows its proposal."""
    before = _before(view, deal)
    proposed = isinstance(before, events.Played) and isinstance(before.move, moves.Offer | moves.Counter)
    # A replay has no news to tell by, and a remark may stand between a proposal and its answer.
    return bool(view.table.news) and not proposed and not isinstance(before, Remark)


def _before(view: TableView[State], event: events.Event) -> object:
    """The news that came just before an event, in the same turn."""
    pairs = pairwise(view.table.news)
    return next((a.event for a, b in pairs if b.event is event and a.turn == b.turn), None)


def in_short(view: TableView[State], happened: Sequence[events.Event]) -> str:
    """Says where the mover went, and what that did to everybody's cash."""
    match played := next((event for event in happened if isinstance(event, events.Played)), None):
        case None:
            return ""
        case events.Played(_, moves.Trade()):
            deed = view.t("bc-did-trade")
        case _ if any(isinstance(event, events.Dealt) for event in happened):
            deed = view.t("bc-did-deal")
        case events.Played(_, moves.Offer()):
            deed = view.t("bc-did-bargain")
        case events.Played(_, move):
            deed = describe_move(view, move)
    return f"{view.who(played.seat)} {deed}. {sum_up(view, happened)}".rstrip()


def sum_up(view: TableView[State], happened: Sequence[events.Event]) -> str:
    """Each player's change of cash."""
    cash = Counter[int]()
    for event in happened:
        match event:
            case events.Played(seat, _, amount):
                cash[seat] += amount
            case events.Taxed(seat, amount) | events.WentBankrupt(seat, amount):
                cash[seat] -= amount
            case events.Dealt(seat, partner, terms):
                cash[seat] += terms.ask.money - terms.give.money
                cash[partner] += terms.give.money - terms.ask.money
    changes = [f"{view.marks[seat]} {signed(n)}{COIN}" for seat, n in sorted(cash.items()) if n]
    return ", ".join(changes) + "." if changes else ""
