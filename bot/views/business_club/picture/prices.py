"""Every company's volume and price, with the three industries side by side."""

from collections import Counter

from bot.views.business_club import labels
from bot.views.business_club.drafts import Catalogue
from bot.views.business_club.picture.chain import ICONS
from bot.views.drawing.canvas import LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import COIN
from bot.views.drawing.palette import GLOW, INK, MINT, MUTED, PALE, PEACH, SAND, WHITE
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.data import FACTORIES, SHOPS, Company, Kind
from core.games.business_club.state import Companies, State

_SHELVES = ((Kind.MINE, *FACTORIES), (Kind.SUPERMARKET, *SHOPS))
_GAP, _HEAD, _KEY, _TALLEST_LINE = 2, 16, 13, 14
_COLUMN = (WIDTH - 2 * MARGIN - 3 * _GAP) / 4
_FRAME = len(_SHELVES) * (_HEAD + 2 * _GAP) + 2 * _KEY


def height(state: State, room: float) -> float:
    return min(room, _FRAME + _TALLEST_LINE * sum(_lines(state)))


def _lines(state: State) -> list[int]:
    kinds = Counter(company.kind for company in Catalogue(state).code)
    return [max(1, *(kinds[kind] for kind in shelf)) for shelf in _SHELVES]


def draw_prices(canvas: Canvas, top: float, room: float, view: TableView[State], chosen: Companies) -> None:
    """The chosen companies are lit, and those that only rivals have are pale. Counts are the Market's."""
    state, t, lines = view.state, view.t, _lines(view.state)
    step = (height(state, room) - _FRAME) / sum(lines)
    listed = labels.in_chain_order(Catalogue(state).code)
    for_sale = Counter(state.market)
    for shelf, count in zip(_SHELVES, lines, strict=True):
        for column, kind in enumerate(shelf):
            rect = Rect(MARGIN + column * (_COLUMN + _GAP), top, _COLUMN, _HEAD + count * step + _GAP)
            _draw_shelf(canvas, rect, kind, t)
            for index, company in enumerate(each for each in listed if each.kind is kind):
                line = Rect(rect.x + 1, top + _HEAD + 1 + index * step, rect.width - 2, step)
                if company in chosen:
                    canvas.box(line, GLOW, 3)
                _draw_company(canvas, line, company, for_sale[company], company in state.player.companies, t)
        top += _HEAD + count * step + 2 * _GAP
    for index, key in enumerate((t("pic-prices-key"), t("pic-prices-copies"))):
        y = top + (index + 0.5) * _KEY - 1
        canvas.text(MARGIN + 2, y, key, LEGIBLE, MUTED, bold=False, room=WIDTH - 2 * MARGIN - 2)


def _draw_shelf(canvas: Canvas, rect: Rect, kind: Kind, t: Translator) -> None:
    colour = SAND if kind is Kind.MINE else PEACH if kind in FACTORIES else MINT
    canvas.box(rect, WHITE, 4)
    canvas.box(rect._replace(height=_HEAD), colour, 4)
    y, name = rect.y + _HEAD / 2, t(f"pic-shelf-{kind.rpartition('_')[2]}")
    canvas.icon(rect.x + 7.5, y, ICONS[kind], 12)
    canvas.text(rect.x + 15, y, name, LEGIBLE, room=rect.width - 14)


def _draw_company(
    canvas: Canvas, rect: Rect, company: Company, count: int, owned: bool, t: Translator
) -> None:
    y, ink, right = rect.centre[1], INK if count or owned else PALE, rect.right - 12
    canvas.icon(right + 6, y, COIN, 10, faded=ink == PALE)
    right -= canvas.text(right, y, str(company.price), LEGIBLE, ink, RIGHT) + 2
    volume, copies = t("pic-volume", n=company.volume), f" ×{count}" * (count > 1)
    wordings = (volume + copies, volume, str(company.volume))
    label = next((text for text in wordings if width_of(text, LEGIBLE, False) <= right - rect.x - 2), volume)
    canvas.text(rect.x + 2, y, label, LEGIBLE, ink, bold=False)
