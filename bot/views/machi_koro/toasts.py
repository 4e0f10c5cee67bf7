"""What a tap has done, in the one line that its player is shown."""

from collections.abc import Sequence

from bot.views.keyboards.layout import fits_toast
from bot.views.machi_koro import labels
from bot.views.machi_koro.turn_log import roller_of
from bot.views.table_view import TableView
from bot.views.translator import COIN, plain, signed
from core.games.machi_koro import moves
from core.games.machi_koro.data import HARBOR_BONUS
from core.games.machi_koro.events import Event, Paid, Played, Rolled, RollsAgain, Shuttered
from core.games.machi_koro.state import Phase, State


def toast(view: TableView[State], events: Sequence[Event]) -> str:
    """Tells the roll or deed, then the player's coins, in the fullest wording that fits."""
    seat = roller_of(view, events)
    deeds, coins = _deeds(view, events), _coins(view, events, seat)
    wordings = [(deed, sums) for deed in deeds for sums in coins]
    if any(isinstance(event, RollsAgain) for event in events):
        wordings.insert(0, (" ".join(wordings[0]).strip(), view.t("mk-toast-again")))
    if not any(wordings[0]):
        return ""
    lines = [" ".join(filter(None, (view.marks[seat], *parts))) for parts in wordings]
    return next((line for line in lines if fits_toast(plain(line))), lines[-1])


def _deeds(view: TableView[State], events: Sequence[Event]) -> list[str]:
    """Wordings of what the player did, the fullest first."""
    t = view.t
    if rolls := [event.dice for event in events if isinstance(event, Rolled) and not event.tuna]:
        total = str(sum(dice := rolls[-1]))
        return [t("mk-toast-roll", dice=f"{dice[0]}+{dice[1]} = {total}" if len(dice) == 2 else total)]
    match next((event.move for event in events if isinstance(event, Played) and not event.forced), None):
        case moves.Build(card) | moves.Erect(card):
            cost = labels.price(card)
            return [
                t("mk-toast-build", card=labels.as_object(t, card), coins=cost),
                t("mk-toast-built", card=labels.short(t, card), coins=signed(-cost)),
            ]
        case moves.Swap(take=copy):
            return [t("mk-toast-swap", card=labels.as_object(t, copy.card)), t("mk-toast-swapped")]
        case moves.Give(copy):
            return [t("mk-toast-give", card=labels.as_object(t, copy.card)), t("mk-toast-given")]
        case moves.Demolish(landmark):
            return [t("mk-toast-demolish", card=labels.as_object(t, landmark)), t("mk-toast-demolished")]
        case moves.Renovate(card) if any(isinstance(e, Shuttered) and e.closed for e in events):
            return [t("mk-toast-renovate", card=labels.short(t, card))]
        case moves.Exhibit(card):
            return [f"{labels.PICTOGRAMS[card]} {labels.short(t, card)}."]
        case moves.AddTwo():
            return [t("mk-toast-add-two", n=HARBOR_BONUS)]
        case moves.Invest():
            return [t("mk-toast-invest")]
        case moves.Pass():
            return [t("mk-toast-save")]
    return [""]


def _coins(view: TableView[State], events: Sequence[Event], seat: int) -> list[str]:
    """Wordings of what the player got and paid, the fullest first."""
    t, paid = view.t, [event for event in events if isinstance(event, Paid)]
    own = [each for each in paid if seat in (each.payer, each.payee)]
    got = sum(each.coins for each in own if each.payee == seat)
    lost = sum(each.coins for each in own if each.payer == seat)
    if not own:
        rolled = any(isinstance(event, Rolled) for event in events)
        undecided = view.state.seat == seat and view.state.phase in (Phase.REROLL, Phase.HARBOR, Phase.CHOICE)
        return [t("mk-toast-nothing") if rolled and not undecided else ""]
    key = "mk-toast-pay-and-get" if got and lost else "mk-toast-get" if got else "mk-toast-pay"
    sums = t(key, got=got, lost=lost)
    causes = ", ".join(dict.fromkeys(labels.counted(t, each.cause, each.copies) for each in own))
    return [f"{sums} ({causes}).", f"{sums}.", f"{signed(got - lost)}{COIN}"]
