"""The market: each pile with its roll, cost and copies left, under a key to the colours."""

from typing import NamedTuple

from bot.views.drawing.canvas import CENTRE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.palette import INK, MUTED
from bot.views.machi_koro.picture.cards import BAND, COLOURS, TAB, market_card, name_to_fit
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.data import Colour
from core.games.machi_koro.state import Options, State, Supply

_KEY = 13
_GAP = 2


class Shelves(NamedTuple):
    rows: int
    step: float
    named: bool

    @property
    def height(self) -> float:
        return _KEY + self.rows * self.step


def shelves_for(options: Options, room: float) -> Shelves:
    """Depends on nothing that changes in play, so that the picture keeps its size."""
    piles = len(options.cards) if options.layout is Supply.WHOLE else 13
    if piles <= 16:
        return Shelves(2, 43, True)
    named = Shelves(3, 43, True)
    return named if piles <= 27 and named.height <= room else Shelves(-(-piles // 10), 27, False)


def draw_market(canvas: Canvas, top: float, shelves: Shelves, view: TableView[State]) -> None:
    state, t = view.state, view.t
    _draw_key(canvas, top + _KEY / 2 - 1, t)
    # The whole market keeps a place for a pile that has run out, so that the others stay where they were.
    whole = state.options.layout is Supply.WHOLE
    cards = [card for card in state.options.cards if whole or card in state.market]
    columns = max(5, -(-len(cards) // shelves.rows))
    step = (WIDTH - 2 * MARGIN + _GAP) / columns
    width, height = int(2 * step) / 2 - _GAP, shelves.step - _GAP
    for index, card in enumerate(cards):
        x, y = MARGIN + index % columns * step, top + _KEY + index // columns * shelves.step
        left = state.market.get(card, 0)
        name = name_to_fit(card, width, t) if shelves.named else ""
        canvas.paste(x, y, market_card(card, width, height, name, not left))
        if left:
            canvas.text(x + width - 1 - TAB / 2, y + BAND / 2, f"×{left}", 8.5, INK, CENTRE)


def _draw_key(canvas: Canvas, y: float, t: Translator) -> None:
    canvas.text(MARGIN + 2, y, t("pic-supply"), 10.5, INK)
    x = WIDTH - MARGIN - 2.0
    for colour, meaning in (
        (Colour.PURPLE, t("pic-purple")),
        (Colour.RED, t("pic-red")),
        (Colour.GREEN, t("pic-green")),
        (Colour.BLUE, t("pic-blue")),
    ):
        x -= canvas.text(x, y, meaning, 9, MUTED, RIGHT, bold=False) + 9.5
        canvas.box(Rect(x, y - 3.5, 7, 7), COLOURS[colour], 2)
        x -= 7
