"""Moves and events in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.views.business_club import labels
from bot.views.table_view import TableView
from core.games.business_club import events, moves
from core.games.business_club.state import State, goods_of


def describe_move(view: TableView[State], move: moves.Move) -> str:
    """Puts a move into words with all its terms, for a hint or a review."""
    terms = move.terms if isinstance(move, moves.Offer | moves.Counter | moves.Post) else None
    return _did(view, move) + (f" ({labels.terms(view.t, terms)})" if terms else "")


def _did(view: TableView[State], move: moves.Move) -> str:
    t = view.t
    match move:
        case moves.Trade(buy, sell):
            return labels.trade(t, buy, sell)
        case moves.Extract(mine):
            return t("bc-did-extract", n=mine.volume)
        case moves.Produce(factory, amount):
            return t("bc-did-produce", goods=labels.goods(t, goods_of(factory.industry, amount)))
        case moves.Sell(_, goods):
            return t("bc-did-sell", goods=labels.goods(t, goods))
        case moves.Borrow(amount):
            return t("bc-did-borrow", n=amount)
        case moves.Post(None):
            return t("bc-did-unpost")
        case moves.Take(seat) | moves.Offer(seat):
            return t(f"bc-did-{move.kind}", who=view.who(seat))
        case _:
            return t(f"bc-did-{move.kind}")


def tell(view: TableView[State], happened: Sequence[events.Event]) -> list[str]:
    """A line for each run of one player's events. A tick comes first in a turn, but reads better last."""
    ticks = [event for event in happened if isinstance(event, events.Ticked)]
    rest = [event for event in happened if not isinstance(event, events.Ticked)]
    lines = []
    for seat, run in groupby((*rest[:1], *ticks, *rest[1:]), lambda event: event.seat):
        first, *more = run
        colon = ":" * isinstance(
            first, events.Ticked | events.OfferLapsed
        )  # these are no deeds of the player
        lines.append(f"{view.who(seat)}{colon} {' · '.join(_event(view, event) for event in (first, *more))}")
    return lines


def _event(view: TableView[State], event: events.Event) -> str:
    t = view.t
    match event:
        case events.Played(_, move, cash):
            return _did(view, move) + (
                f" ({labels.signed(cash)})" if cash and not isinstance(move, moves.Borrow) else ""
            )
        case events.Taxed(_, amount):
            return t("bc-taxed", n=amount)
        case events.Ticked(_, loan):
            return t("bc-ticked", due=loan.due)
        case events.Dealt(_, partner, terms):
            give, ask = labels.bundle(t, terms.give), labels.bundle(t, terms.ask)
            return t("bc-dealt", partner=view.who(partner), give=give, ask=ask)
        case events.WentBankrupt():
            return t("bc-went-bankrupt")
        case events.OfferLapsed():
            return t("bc-lapsed")


def sum_up(view: TableView[State], happened: Sequence[events.Event]) -> str:
    """Names the players who moved."""
    seats = dict.fromkeys(event.seat for event in happened if isinstance(event, events.Played))
    return view.all_of(seats)


def toast(view: TableView[State], happened: Sequence[events.Event]) -> str:
    """A button has already said all that its move does."""
    return ""
