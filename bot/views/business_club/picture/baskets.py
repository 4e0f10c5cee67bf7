"""The Market's ready baskets as cards: what each leaves the player with, and all that it buys and sells."""

from collections import Counter

from bot.views.business_club import labels
from bot.views.business_club.pages import market, next_swap
from bot.views.business_club.picture.chain import ICONS
from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import COIN
from bot.views.drawing.palette import BLUE, GREEN, INK, MUTED, RED, WHITE
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.baskets import owned_after
from core.games.business_club.data import Company
from core.games.business_club.ready_baskets import ReadyBasket
from core.games.business_club.state import Companies, State, has_chain, price_of

_GAP, _HEAD, _LINE = 3, 33, 13
_MOST_LINES = 3
_COLUMN = (WIDTH - 2 * MARGIN - 20) / 2


def height(view: TableView[State]) -> float:
    return sum(_card_height(view, basket) + _GAP for basket in market.on_offer(view))


def _card_height(view: TableView[State], basket: ReadyBasket) -> float:
    lines = min(_MOST_LINES, max(len(set(basket.trade.buy)), len(set(basket.trade.sell))))
    return _HEAD + _LINE * (lines + len(_footnotes(view, basket))) + 3


def _footnotes(view: TableView[State], basket: ReadyBasket) -> list[tuple[str, str]]:
    """The lines under the companies, each with its colour."""
    t, state = view.t, view.state
    idle = market.left_idle(t, state.player, owned_after(state.player, basket.trade))
    return [line for line in ((idle, RED), (next_swap.line(t, state, basket), INK)) if line[0]]


def draw_baskets(canvas: Canvas, top: float, view: TableView[State]) -> None:
    t = view.t
    for number, basket in enumerate(market.on_offer(view), 1):
        trade = basket.trade
        rect = Rect(MARGIN, top, WIDTH - 2 * MARGIN, _card_height(view, basket))
        canvas.box(rect, WHITE, 6)
        _draw_head(canvas, rect, number, view, basket)
        _draw_companies(canvas, rect.x + 6, top + _HEAD, trade.buy, t("pic-buy"), GREEN, t)
        _draw_companies(canvas, rect.x + 14 + _COLUMN, top + _HEAD, trade.sell, t("pic-sell"), BLUE, t)
        for index, (text, colour) in enumerate(reversed(_footnotes(view, basket))):
            y = rect.bottom - 3 - (index + 0.5) * _LINE
            canvas.text(rect.x + 6, y, text, LEGIBLE, colour, bold=False, room=rect.width - 12)
        top = rect.bottom + _GAP


def _draw_head(canvas: Canvas, rect: Rect, number: int, view: TableView[State], basket: ReadyBasket) -> None:
    t, state, y = view.t, view.state, rect.y + 11
    canvas.box(Rect(rect.x + 5, y - 7.5, 15, 15), BLUE, 7.5)
    canvas.text(rect.x + 12.5, y, str(number), 12, WHITE, CENTRE)
    canvas.text(rect.x + 25, y, market.title(t, state, basket), 13)
    taxed = has_chain(owned_after(state.player, basket.trade))
    audit = t("pic-taxed" if taxed else "pic-untaxed")
    # In one colour either way: red against green would rank the baskets.
    canvas.text(rect.right - 6, y, audit, LEGIBLE, MUTED, RIGHT, bold=False)
    purpose = market.effect(t, state, basket)
    canvas.text(rect.x + 6, y + 15, purpose, LEGIBLE, INK, bold=False, room=rect.width - 12)


def _draw_companies(
    canvas: Canvas, x: float, top: float, companies: Companies, verb: str, colour: str, t: Translator
) -> None:
    """A line for each different company. If they are too many, the last line counts the rest."""
    counted = list(Counter(labels.in_chain_order(companies)).items())
    named = counted if len(counted) <= _MOST_LINES else counted[: _MOST_LINES - 1]
    lines: list[tuple[Company | None, str, int]] = []
    for company, count in named:
        name = t("pic-company", kind=t(f"pic-kind-{company.kind.rpartition('_')[2]}"), n=company.volume)
        lines.append((company, f"{count}× {name}" if count > 1 else name, company.price * count))
    if rest := [company for company, count in counted[len(named) :] for _ in range(count)]:
        lines.append((None, t("pic-more-companies", n=len(rest)), price_of(rest)))
    for index, (shown, name, price) in enumerate(lines):
        y = top + (index + 0.5) * _LINE
        left = x + canvas.text(x, y, verb, LEGIBLE, colour) + 2
        right = x + _COLUMN - 11
        canvas.icon(right + 6, y, COIN, 10)
        right -= canvas.text(right, y, str(price), LEGIBLE, INK, RIGHT) + 2
        if shown:
            canvas.icon(left + 6.5, y, ICONS[shown.kind], 12)
            left += 14
        if width_of(name, LEGIBLE, False) > right - left - 1:  # an edition's large numbers
            name = name.partition("/")[0]
        canvas.text(left, y, name, LEGIBLE, INK, bold=False, room=right - left)
