"""What a tap has done, in one line, for the player who tapped."""

from collections.abc import Sequence

from bot.views.business_club import labels
from bot.views.business_club.drafts import Drafting
from bot.views.business_club.pages import basket
from bot.views.business_club.turn_log import has_dealt
from bot.views.keyboards.layout import fits_toast
from bot.views.table_view import TableView
from bot.views.translator import Translator, plain
from core.games.business_club import moves
from core.games.business_club.events import Dealt, Event, Played, Taxed
from core.games.business_club.state import State, goods_of


def toast(view: TableView[State], happened: Sequence[Event]) -> str:
    """After the player's marker, which tells a move from a refusal."""
    wordings = _wordings(view, happened)
    return _fitting(*(f"{view.marks[happened[0].seat]} {text}" for text in wordings)) if wordings else ""


def _wordings(view: TableView[State], happened: Sequence[Event]) -> list[str]:
    """The fullest first."""
    t = view.t
    match happened:
        case [Dealt(_, _, terms), *_]:
            give, ask = labels.bundle(t, terms.give), labels.bundle(t, terms.ask)
            return [
                t("bc-toast-swapped", give=give, ask=ask),
                t("bc-toast-got", ask=ask),
                t("bc-toast-dealt"),
            ]
        case [Played(seat, moves.Audit()), *rest]:
            return [_audit(view, seat, [event for event in rest if isinstance(event, Taxed)])]
        case [Played(_, moves.Pass()) as played, *_] if has_dealt(view, played):
            return [t("bc-toast-end-turn")]
        case [Played() as played, *_]:
            return [_played(t, played)]
    return []


def _audit(view: TableView[State], seat: int, taxes: list[Taxed]) -> str:
    t, n = view.t, len(view.state.players) - 1
    own = sum(tax.amount for tax in taxes if tax.seat == seat)
    rivals = sum(tax.amount for tax in taxes) - own
    if not taxes:
        return t("bc-toast-no-tax")
    if own:
        return t("bc-toast-audit", n=n, rivals=rivals, own=own)
    return t("bc-toast-free-audit", n=n, rivals=rivals)


def _played(t: Translator, played: Played) -> str:
    match move := played.move:
        case moves.Trade() if played.cash:
            return t("bc-toast-paid" if played.cash < 0 else "bc-toast-raised", n=abs(played.cash))
        case moves.Extract(mine):
            return t("bc-toast-extract", n=mine.volume)
        case moves.Produce(factory, amount):
            return t("bc-toast-produce", goods=labels.goods(t, goods_of(factory.industry, amount)))
        case moves.Sell() | moves.Borrow() | moves.Repay():
            return t(f"bc-toast-{move.kind}", n=abs(played.cash))
        case moves.Post(None):
            return t("bc-toast-unpost")
    return t(f"bc-toast-{move.kind}")


def running_total(drafting: Drafting, editor: str) -> str:
    """A draft in short, which a toast can tell while a group's board waits for its edit."""
    t = drafting.view.t
    if editor == "basket":
        left = basket.cash_after(drafting)
        return (
            t("bc-short-of", n=-left) if left < 0 else t("bc-basket-total", cash=drafting.author.cash, n=left)
        )
    if editor == "sale":
        return t("bc-toast-sale", n=sum(drafting.side("sale").goods), volume=drafting.store.volume)
    terms = drafting.terms
    whole = t("bc-toast-terms", give=labels.bundle(t, terms.give), ask=labels.bundle(t, terms.ask))
    return _fitting(whole, t("bc-toast-changed", payment=labels.settlement(t, terms)))


def _fitting(*texts: str) -> str:
    return next((text for text in texts if fits_toast(plain(text))), texts[-1])
