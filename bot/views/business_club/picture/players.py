"""A player's row: name, badges, debt, cash and net worth, over their business."""

from bot.views.business_club.picture import art
from bot.views.business_club.picture.chain import draw_chain
from bot.views.drawing.canvas import CENTRE, LEGIBLE, RIGHT, Canvas, Rect
from bot.views.drawing.fonts import spelled, width_of
from bot.views.drawing.icons import COIN
from bot.views.drawing.marks import colour_of
from bot.views.drawing.palette import HALF, INK, MUTED, RED, WASH, WHITE, tint
from bot.views.drawing.seats import draw_name, draw_panel
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.business_club.data import Field
from core.games.business_club.repaying import due_at_term, is_near_term
from core.games.business_club.state import Player, State

SHORTEST_ROW = 34.5
_PROGRESS = 68


def draw_player(canvas: Canvas, rect: Rect, view: TableView[State], seat: int) -> None:
    player = view.state.players[seat]
    left, x = rect.x + 5, rect.right - 5
    if player.bankrupt:
        canvas.frame(rect, tint(RED, WASH), RED, 6, 1.5)
        x -= canvas.text(x - 3, rect.centre[1], view.t("pic-bankrupt"), 14, RED, RIGHT)
        draw_name(canvas, left, rect.centre[1], x - left - 10, view, seat, MUTED)
        return
    draw_panel(canvas, rect, view, seat)
    spare = rect.height - SHORTEST_ROW
    y = rect.y + 9 + spare * 0.25
    x -= _draw_progress(canvas, x, y, player.net_worth, view.state.target, colour_of(view, seat))
    x -= max(20, width_of(str(player.cash), 13)) + 5
    canvas.text(x, y, str(player.cash), 13)
    canvas.icon(x - 8, y, COIN, 12)
    x -= 19
    if player.loan:
        x -= _draw_debt(canvas, x, y, view, seat) + 3
    x = _draw_badges(canvas, left + 21 + width_of(spelled(view.names[seat]), 12), x, y, player, view.t)
    draw_name(canvas, left, y, x - left, view, seat)
    draw_chain(canvas, rect.y + 16.5 + spare * 0.5, 16 + spare * 0.4, player, view.t)


def _draw_badges(canvas: Canvas, left: float, right: float, y: float, player: Player, t: Translator) -> float:
    """Draws the badges, with words if the name leaves room. Gives their left edge."""
    badges = []
    if player.is_monopolist:
        badges.append((art.FIELDS[Field.AUDIT], t("pic-monopolist")))
    if player.standing_offer:
        badges.append((art.PIN, t("pic-offer")))
    worded = sum(width_of(word, LEGIBLE, False) + 20 for _, word in badges) + 4 <= right - left
    for icon, word in badges:
        if worded:
            right -= canvas.text(right - 3, y, word, LEGIBLE, MUTED, RIGHT, bold=False) + 5
        canvas.icon(right - 6, y, icon, 12)
        right -= 15
    return right


def _draw_progress(canvas: Canvas, right: float, y: float, worth: int, target: int, colour: str) -> float:
    label = f"{worth} / {target}".replace("-", "−")
    width = max(_PROGRESS, width_of(label, LEGIBLE) + 18)
    rect = Rect(right - width, y - 6, width, 12)
    canvas.box(rect, tint(colour, WASH), 3)
    if worth > 0:
        canvas.box(rect._replace(width=max(2, rect.width * min(1, worth / target))), tint(colour, HALF), 3)
    canvas.text(rect.centre[0] + 5, y, label, LEGIBLE, INK, CENTRE)
    canvas.icon(rect.x + 7, y, art.FLAG, 9)
    return width


def _draw_debt(canvas: Canvas, right: float, y: float, view: TableView[State], seat: int) -> float:
    """Near the term, it comes with what it will grow to, and the turns that are left."""
    state, loan = view.state, view.state.players[seat].loan
    assert loan
    turns, urgent, label = (
        state.turns_to_repay(seat),
        is_near_term(state, seat),
        view.t("pic-debt", due=loan.due),
    )
    if urgent and turns:
        sums = "→".join(map(str, sorted({loan.due, due_at_term(loan)})))
        label = view.t("pic-debt-soon", due=sums, n=turns)
    width = width_of(label, LEGIBLE) + 8
    canvas.box(Rect(right - width, y - 6.5, width, 13), RED if urgent else tint(RED, WASH), 3)
    canvas.text(right - 4, y, label, LEGIBLE, WHITE if urgent else RED, RIGHT)
    return width
