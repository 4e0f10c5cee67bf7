"""The Market's ready baskets as cards: what each leaves the player with, and all that it buys and sells."""

from collections import Counter

from bot.views.business_club import labels
from bot.views.business_club.pages import market
from bot.views.business_club.picture.chain import ICONS
from bot.views.drawing.canvas import CENTRE, LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import COIN
from bot.views.drawing.palette import BLUE, GREEN, INK, MUTED, RED, WHITE
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.baskets import owned_after
from core.games.business_club.data import Company
from core.games.business_club.moves import Trade
from core.games.business_club.state import Companies, Player, State, has_chain, price_of

_GAP, _HEAD, _LINE = 3, 33, 14
_MOST_LINES = 4
_COLUMN = (WIDTH - 2 * MARGIN - 20) / 2


def height(baskets: list[Trade]) -> float:
    return sum(_card_height(basket) + _GAP for basket in baskets)


def _card_height(basket: Trade) -> float:
    return _HEAD + _LINE * min(_MOST_LINES, max(len(set(basket.buy)), len(set(basket.sell)))) + 3


def draw_baskets(canvas: Canvas, top: float, view: TableView[State], baskets: list[Trade]) -> None:
    t = view.t
    for number, basket in enumerate(baskets, 1):
        rect = Rect(MARGIN, top, WIDTH - 2 * MARGIN, _card_height(basket))
        canvas.box(rect, WHITE, 6)
        _draw_head(canvas, rect, number, view.state.player, basket, t)
        _draw_companies(canvas, rect.x + 6, top + _HEAD, basket.buy, t("pic-buy"), GREEN, t)
        _draw_companies(canvas, rect.x + 14 + _COLUMN, top + _HEAD, basket.sell, t("pic-sell"), RED, t)
        top = rect.bottom + _GAP


def _draw_head(canvas: Canvas, rect: Rect, number: int, player: Player, basket: Trade, t: Translator) -> None:
    y, owned = rect.y + 11, owned_after(player, basket)
    canvas.box(Rect(rect.x + 5, y - 7.5, 15, 15), BLUE, 7.5)
    canvas.text(rect.x + 12.5, y, str(number), 12, WHITE, CENTRE)
    canvas.text(rect.x + 25, y, market.shape(t, owned), 13)
    taxed = has_chain(owned)
    audit = t("pic-taxed" if taxed else "pic-untaxed")
    canvas.text(rect.right - 6, y, audit, LEGIBLE, RED if taxed else GREEN, RIGHT, bold=False)
    canvas.text(
        rect.x + 6, y + 15, market.effect(t, player, owned), LEGIBLE, MUTED, bold=False, room=rect.width - 12
    )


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
