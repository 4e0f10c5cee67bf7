"""A basket of one's own, with its running total."""

from bot.views.business_club import labels
from bot.views.business_club.actions import LOCK, Action, back
from bot.views.business_club.drafts import Drafting
from bot.views.business_club.pages import choosing, market
from bot.views.keyboards.buttons import Button, Keyboard
from core.games.business_club.moves import Refusal, Trade
from core.games.business_club.state import price_of


def summary(drafting: Drafting) -> list[str]:
    t, owned = drafting.view.t, drafting.side("own").companies
    lines = labels.basket_lines(t, drafting.basket)
    if not lines:
        return [t("bc-basket-empty", cash=drafting.author.cash)]
    if owned:
        lines.append(market.described(t, drafting.author, owned))
    left = _cash_after(drafting)
    total = t("bc-basket-short" if left < 0 else "bc-basket-total", cash=drafting.author.cash, n=abs(left))
    return [*lines, total]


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
            label = t("bc-short-of", n=-_cash_after(drafting))
        case _:
            label = t("bc-nothing-chosen")
    return view.move_button(f"{LOCK} {label}", Action.CONFIRM)


def _cash_after(drafting: Drafting) -> int:
    return drafting.author.cash + price_of(drafting.basket.sell) - price_of(drafting.basket.buy)
