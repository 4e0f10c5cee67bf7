"""The nine fields, laid out like the buttons under them, each with what it would do for the mover."""

from functools import lru_cache

from PIL import Image

from bot.views.business_club.picture.art import FIELDS
from bot.views.drawing.canvas import LEGIBLE, MARGIN, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.icons import LOCK
from bot.views.drawing.marks import mark_of
from bot.views.drawing.palette import AMBER, BLUE, FAINT, GREEN, INK, MUTED, RED, TABLE, WASH, WHITE, tint
from bot.views.table_view import TableView
from core.games.business_club.baskets import chain_volume, owned_after
from core.games.business_club.candidates import moves_on
from core.games.business_club.data import Field
from core.games.business_club.fields import why_closed
from core.games.business_club.moves import Extract, Produce, Refusal, Sell
from core.games.business_club.ready_baskets import Purpose, ready_basket
from core.games.business_club.state import State

_GAP = 2.5
_WIDTH, _HEIGHT = (WIDTH - 2 * MARGIN - 2 * _GAP) / 3, 31
_NAME, _NAME_SIZE, _TOKEN = 22, 12, 14
_NOTE = int(_WIDTH) - 7
HEIGHT = 3 * _HEIGHT + 2 * _GAP

# Work, business, and getting in the way.
_ROWS = tuple(tint(colour, WASH) for colour in (GREEN, BLUE, AMBER))
_BLOCKS = (Refusal.CRISIS, Refusal.ASSESSMENT)


def draw_fields(canvas: Canvas, top: float, view: TableView[State]) -> None:
    state = view.state
    choosing = view.table.live and not state.tick_due
    for index, field in enumerate(Field):
        x, y = MARGIN + index % 3 * (_WIDTH + _GAP), top + index // 3 * (_HEIGHT + _GAP)
        name, closed = view.t(f"bc-field-{field}"), why_closed(state, field) if choosing else None
        note = _note(view, field, closed) if choosing else ""
        if not note or width_of(note, LEGIBLE, False) > _NOTE:
            note = view.t(f"pic-field-{field}")
        canvas.paste(x, y, _tile(field, name, note, _ROWS[index // 3], closed))
        tokens = [seat for seat, player in enumerate(state.players) if player.field is field]
        room = _WIDTH - _NAME - width_of(name, _NAME_SIZE) - _TOKEN - 5
        step = min(_TOKEN + 1, room / max(1, len(tokens) - 1))
        for place, seat in enumerate(reversed(tokens)):
            canvas.icon(x + _WIDTH - 3 - _TOKEN / 2 - place * step, y + 9.5, mark_of(view, seat), _TOKEN)


def _note(view: TableView[State], field: Field, closed: Refusal | None) -> str:
    """What a field would do now, or why it is closed. Empty if there is only the usual to say."""
    state, t, player = view.state, view.t, view.state.player
    if closed is Refusal.NO_CASH and field is Field.BANK:
        return t("pic-cannot-repay", n=player.debt - player.cash)
    if closed is Refusal.NO_GOODS and any(player.goods):
        return t("pic-wrong-store")
    if closed:
        return t(f"pic-closed-{closed}")
    if field is Field.BANK:
        return t("pic-repay", n=player.debt) if player.loan else t("pic-borrow", n=state.edition.loan.most)
    if field is Field.MARKET and player.is_monopolist and (basket := ready_basket(state, Purpose.CHAIN)):
        return t("pic-larger-chain", n=chain_volume(owned_after(player, basket)))
    # These notes call the mover "you".
    if field is Field.AUDIT and not view.is_watching and (taxes := sum(each.tax for each in state.players)):
        if not player.tax:
            return t("pic-tax-rivals", rivals=taxes)
        if taxes == player.tax:
            return t("pic-tax-own", own=taxes)
        return t("pic-tax-all", own=player.tax, rivals=taxes - player.tax)
    match moves_on(state, field)[0] if field in (Field.EXTRACTION, Field.PRODUCTION, Field.SALES) else None:
        case Extract(mine):
            return t("pic-extracts", n=mine.volume)
        case Produce(_, amount):
            return t("pic-produces", n=amount)
        case Sell(_, goods):
            return t("pic-sells", n=sum(goods))
    return ""


@lru_cache(maxsize=128)
def _tile(field: Field, name: str, note: str, colour: str, closed: Refusal | None) -> Image.Image:
    canvas, rect = Canvas(_WIDTH, _HEIGHT, TABLE), Rect(0, 0, _WIDTH, _HEIGHT)
    if closed in _BLOCKS:
        canvas.frame(rect, tint(RED, WASH), RED, 6, 1.2)
    else:
        canvas.frame(rect, FAINT if closed else WHITE, FAINT if closed else colour, 6, 1.5)
    canvas.icon(12, 10, LOCK if closed else FIELDS[field], 14)
    ink = RED if closed in _BLOCKS else MUTED
    canvas.text(_NAME, 10, name, _NAME_SIZE, ink if closed else INK)
    canvas.text(5, 23, note, LEGIBLE, ink, bold=False, room=_NOTE)
    return canvas.image
