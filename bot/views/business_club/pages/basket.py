"""A basket of one's own, with its running total."""

from collections.abc import Iterator

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back
from bot.views.business_club.drafts import Drafting
from bot.views.business_club.pages import choosing, market
from bot.views.keyboards.buttons import Button, Keyboard
from core.games.business_club.data import FACTORIES, STORES
from core.games.business_club.fields import visit
from core.games.business_club.moves import Refusal, Trade
from core.games.business_club.repaying import is_near_term, repays_in_time
from core.games.business_club.state import has_chain, price_of


def summary(drafting: Drafting) -> list[str]:
    t = drafting.view.t
    lines = labels.basket_lines(t, drafting.basket)
    if not lines:
        return [t("bc-basket-empty", cash=drafting.author.cash)]
    left = cash_after(drafting)
    total = t("bc-basket-short" if left < 0 else "bc-basket-total", cash=drafting.author.cash, n=abs(left))
    return [*lines, *_outlook(drafting), total]


def _outlook(drafting: Drafting) -> Iterator[str]:
    """What the basket would earn, and what would not work after it."""
    state, t, owned = drafting.state, drafting.view.t, drafting.side("own").companies
    if has_chain(owned):
        yield f"{market.chain_effect(t, state.player, owned)}. {t('bc-basket-monopoly')}"
    factories, stores = ([each for each in owned if each.kind in stage] for stage in (FACTORIES, STORES))
    if factories and stores and not any(s.sells(f.industry) for f in factories for s in stores):
        yield t("bc-basket-mismatch")
    if idle := market.left_idle(t, state.player, owned):
        yield f"⚠️ {idle}."
    is_paid = drafting.refusal("basket") is None
    if (
        is_paid
        and is_near_term(state, state.seat)
        and not repays_in_time(state, visit(state, drafting.basket))
    ):
        yield t("bc-basket-ruins")


def keyboard(drafting: Drafting) -> Keyboard:
    view, last = drafting.view, [back(drafting.view, "market")]
    if drafting.basket != Trade():
        last.append(view.move_button(view.t("bc-basket-clear"), Action.DRAFT, "basket"))
    elif drafting.author.companies:
        last.append(view.move_button(view.t("bc-basket-sell-all"), Action.DRAFT, "basket.empty"))
    return [*choosing.kinds(drafting, "own"), [_confirm(drafting)], last]


def _confirm(drafting: Drafting) -> Button:
    view, t = drafting.view, drafting.view.t
    match drafting.refusal("basket"):
        case None:
            label = t("bc-basket-confirm", payment=labels.payment(t, drafting.basket))
            return view.move_button(label, Action.CONFIRM, style="success")
        case Refusal.NO_CASH:
            label = t("bc-short-of", n=-cash_after(drafting))
        case _:
            label = t("bc-nothing-chosen")
    return view.move_button(f"{LOCK} {label}", Action.CONFIRM)


def cash_after(drafting: Drafting) -> int:
    return drafting.author.cash + price_of(drafting.basket.sell) - price_of(drafting.basket.buy)
