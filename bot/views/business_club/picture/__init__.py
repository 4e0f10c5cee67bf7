"""The board of Business Club as a picture."""

from bot.views.business_club.picture import art, fields
from bot.views.business_club.picture.chain import draw_chain, draw_headings
from bot.views.drawing.canvas import CENTRE, MARGIN, RIGHT, TALLEST, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import size_to_fit, width_of
from bot.views.drawing.icons import COIN
from bot.views.drawing.palette import (
    FAINT,
    GOLD,
    HALF,
    INK,
    MUTED,
    PALE,
    RED,
    SEATS,
    TABLE,
    WASH,
    WHITE,
    tint,
)
from bot.views.drawing.seats import draw_name, draw_panel, draw_turn, names_of
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.data import LAST_PLAIN_TICK, LOAN_TERM, Field
from core.games.business_club.state import Loan, Player, State

_BAR = 21
_FIELDS = _BAR + 3
_PLAYERS = _FIELDS + fields.HEIGHT + 15
_GAP = 2.5
_PROGRESS = 68


def draw(view: TableView[State]) -> bytes:
    seats = len(view.state.players)
    step = min(48, (TALLEST - _PLAYERS - 1) // seats)
    canvas = Canvas(WIDTH, _PLAYERS + seats * step + 1, TABLE)
    _draw_bar(canvas, view)
    fields.draw_fields(canvas, _FIELDS, view)
    draw_headings(canvas, _PLAYERS - 7, view.t)
    for seat in range(seats):
        _draw_player(
            canvas, Rect(MARGIN, _PLAYERS + seat * step, WIDTH - 2 * MARGIN, step - _GAP), view, seat
        )
    return canvas.encode()


def _draw_bar(canvas: Canvas, view: TableView[State]) -> None:
    state, x, y = view.state, MARGIN + 4.0, _BAR / 2
    canvas.box(Rect(0, 0, WIDTH, _BAR), INK)
    progress = view.t("pic-round-of", round=state.round, last=state.last_round)
    x += canvas.text(x, y, progress, 12, GOLD if state.round == state.last_round else WHITE) + 8
    canvas.icon(x + 5, y, art.FLAG, 11)
    x += 12
    x += canvas.text(x, y, view.t("pic-target", target=state.target), 11, PALE, bold=False) + 8
    draw_turn(canvas, y, WIDTH - 8 - x, view)


def _draw_player(canvas: Canvas, rect: Rect, view: TableView[State], seat: int) -> None:
    player = view.state.players[seat]
    left, x = rect.x + 5, rect.right - 5
    if player.bankrupt:
        canvas.box(rect, FAINT, 6)
        draw_name(canvas, left, rect.centre[1], 200, view, seat, MUTED)
        canvas.text(x, rect.centre[1], view.t("pic-bankrupt"), 12, RED, RIGHT)
        return
    draw_panel(canvas, rect, view, seat)
    spare = rect.height - 38.5
    y = rect.y + 9 + spare * 0.3
    x -= _PROGRESS
    _draw_progress(canvas, Rect(x, y - 6, _PROGRESS, 12), player.net_worth, view.state.target, SEATS[seat])
    x -= max(20, width_of(str(player.cash), 13)) + 5
    canvas.text(x, y, str(player.cash), 13)
    canvas.icon(x - 8, y, COIN, 12)
    x -= 19
    if player.loan:
        x -= _draw_loan(canvas, x, y, player.loan, view.t) + 3
    x = _draw_badges(canvas, left + 21 + width_of(names_of(view)[seat], 12), x, y, player, view.t)
    draw_name(canvas, left, y, x - left, view, seat)
    draw_chain(canvas, rect.y + 16.5 + spare * 0.6, 20 + spare * 0.2, player)


def _draw_badges(canvas: Canvas, left: float, right: float, y: float, player: Player, t: Translator) -> float:
    """Draws the badges, with words if the name leaves room. Gives their left edge."""
    badges = []
    if player.is_monopolist:
        badges.append((art.FIELDS[Field.AUDIT], t("pic-monopolist")))
    if player.standing_offer:
        badges.append((art.PIN, t("pic-offer")))
    worded = sum(width_of(word, 9, False) + 20 for _, word in badges) + 12 <= right - left
    for icon, word in badges:
        if worded:
            right -= canvas.text(right - 3, y, word, 9, MUTED, RIGHT, bold=False) + 5
        canvas.icon(right - 6, y, icon, 12)
        right -= 15
    return right


def _draw_progress(canvas: Canvas, rect: Rect, worth: int, target: int, colour: str) -> None:
    canvas.box(rect, tint(colour, WASH), 3)
    if worth > 0:
        canvas.box(rect._replace(width=max(2, rect.width * min(1, worth / target))), tint(colour, HALF), 3)
    label = f"{worth} / {target}".replace("-", "−")
    canvas.text(
        rect.centre[0] - 5, rect.centre[1], label, size_to_fit(label, 11, rect.width - 15), INK, CENTRE
    )
    canvas.icon(rect.right - 6, rect.centre[1], art.FLAG, 9)


def _draw_loan(canvas: Canvas, right: float, y: float, loan: Loan, t: Translator) -> float:
    label = t("pic-loan", due=loan.due, left=LOAN_TERM - loan.ticks)
    width = width_of(label, 9.5) + 8
    urgent = loan.ticks >= LAST_PLAIN_TICK
    canvas.box(Rect(right - width, y - 6, width, 12), RED if urgent else tint(RED, WASH), 3)
    canvas.text(right - 4, y, label, 9.5, WHITE if urgent else RED, RIGHT)
    return width
