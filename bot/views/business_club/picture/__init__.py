"""The board of Business Club as a picture: the fields over a row for each player, or the Market."""

from bot.views.business_club.drafts import Drafting
from bot.views.business_club.pages import market
from bot.views.business_club.picture import art, baskets, chain, fields, players, prices
from bot.views.drawing.canvas import LEGIBLE, MARGIN, WIDTH, Canvas, Rect
from bot.views.drawing.palette import GOLD, INK, PALE, TABLE, WHITE
from bot.views.drawing.seats import draw_turn
from bot.views.table_view import TableView
from core.games.business_club.state import State
from core.table.model import Draft

_BAR, _HEADINGS = 20, 15
_FIELDS = _BAR + 2.5
_PLAYERS = _FIELDS + fields.HEIGHT + _HEADINGS
_GAP, _TALLEST_ROW = 2.5, 44


def draws_draft(draft: Draft) -> bool:
    return market.is_open(draft)


def draw(view: TableView[State]) -> bytes:
    canvas = _draw_market(view) if view.table.live and draws_draft(view.table.draft) else _draw_board(view)
    _draw_bar(canvas, view)
    return canvas.encode()


def _draw_market(view: TableView[State]) -> Canvas:
    """The mover's row over the ready baskets or, where none is on offer, over every price."""
    row = Rect(MARGIN, _BAR + _HEADINGS, WIDTH - 2 * MARGIN, players.SHORTEST_ROW)
    top = row.bottom + 4
    canvas = Canvas(WIDTH, top + (baskets.height(view) or prices.height(view.state, WIDTH - top)), TABLE)
    chain.draw_headings(canvas, row.y - _HEADINGS / 2, view.t)
    players.draw_player(canvas, row, view, view.state.seat)
    if market.on_offer(view):
        baskets.draw_baskets(canvas, top, view)
    elif view.table.draft.page == "market":
        prices.draw_prices(canvas, top, WIDTH - top, view, view.state.player.companies)
    else:
        prices.draw_prices(canvas, top, WIDTH - top, view, Drafting(view).side("own").companies)
    return canvas


def _draw_board(view: TableView[State]) -> Canvas:
    seats = len(view.state.players)
    step = min(_TALLEST_ROW, (WIDTH - _PLAYERS - 1) // seats)
    canvas = Canvas(WIDTH, _PLAYERS + seats * step + 1, TABLE)
    fields.draw_fields(canvas, _FIELDS, view)
    chain.draw_headings(canvas, _PLAYERS - _HEADINGS / 2, view.t)
    for seat in range(seats):
        rect = Rect(MARGIN, _PLAYERS + seat * step, WIDTH - 2 * MARGIN, step - _GAP)
        players.draw_player(canvas, rect, view, seat)
    return canvas


def _draw_bar(canvas: Canvas, view: TableView[State]) -> None:
    state, x, y = view.state, MARGIN + 4.0, _BAR / 2
    canvas.box(Rect(0, 0, WIDTH, _BAR), INK)
    progress = view.t("pic-round-of", round=state.round, last=state.last_round)
    x += canvas.text(x, y, progress, 12, GOLD if state.round == state.last_round else WHITE) + 8
    canvas.icon(x + 5, y, art.FLAG, 11)
    x += 12
    x += canvas.text(x, y, view.t("pic-target", target=state.target), LEGIBLE, PALE, bold=False) + 8
    draw_turn(canvas, y, WIDTH - 8 - x, view)
