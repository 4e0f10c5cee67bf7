"""The nine fields, laid out like the buttons under them."""

from functools import lru_cache

from PIL import Image

from bot.views.business_club.picture.art import FIELDS
from bot.views.drawing.canvas import MARGIN, WIDTH, Canvas, Rect
from bot.views.drawing.fonts import size_to_fit
from bot.views.drawing.icons import LOCK
from bot.views.drawing.palette import AMBER, BLUE, GREEN, INK, MUTED, RED, TABLE, WASH, WHITE, tint
from bot.views.drawing.seats import MARKS
from bot.views.table_view import TableView
from core.games.business_club.data import Field
from core.games.business_club.state import State

_GAP = 2.5
_WIDTH, _HEIGHT = (WIDTH - 2 * MARGIN - 2 * _GAP) / 3, 41
_TEXT = 35
HEIGHT = 3 * _HEIGHT + 2 * _GAP

_SHUT_BY = {Field.PRODUCTION: Field.ASSESSMENT, Field.SALES: Field.CRISIS}
# Work, business, and getting in the way.
_ROWS = tuple(tint(colour, WASH) for colour in (GREEN, BLUE, AMBER))


def draw_fields(canvas: Canvas, top: float, view: TableView[State]) -> None:
    state, t = view.state, view.t
    notes = {
        Field.EXTRACTION: t("pic-extraction"),
        Field.PRODUCTION: t("pic-production"),
        Field.SALES: t("pic-sales"),
        Field.MARKET: t("pic-market"),
        Field.CLUB: t("pic-club"),
        Field.BANK: t("pic-bank"),
        Field.ASSESSMENT: t("pic-assessment"),
        Field.AUDIT: t("pic-audit"),
        Field.CRISIS: t("pic-crisis"),
    }
    for index, field in enumerate(Field):
        x, y = MARGIN + index % 3 * (_WIDTH + _GAP), top + index // 3 * (_HEIGHT + _GAP)
        shutters = blockers(state, field)
        note = "" if shutters else notes[field]
        canvas.paste(x, y, _tile(field, t(f"bc-field-{field}"), note, _ROWS[index // 3], bool(shutters)))
        if shutters:
            start = x + _TEXT + canvas.text(x + _TEXT, y + 20, t("pic-shut"), 9.5, RED) + 7
            step = min(10, (x + _WIDTH - 6 - start) / max(1, len(shutters) - 1))
            for place, seat in enumerate(shutters):
                canvas.icon(start + place * step, y + 20, MARKS[seat], 9.5)
        tokens = [seat for seat, player in enumerate(state.players) if player.field is field]
        for place, seat in enumerate(tokens):
            canvas.icon(x + _TEXT + 6.5 + place * min(15, 78 / len(tokens)), y + 33, MARKS[seat], 13.5)


def blockers(state: State, field: Field) -> list[int]:
    """The seats whose tokens keep the mover off a field."""
    return state.rivals_on(_SHUT_BY[field]) if field in _SHUT_BY and not state.over else []


@lru_cache(maxsize=32)
def _tile(field: Field, name: str, note: str, colour: str, shut: bool) -> Image.Image:
    canvas, rect = Canvas(_WIDTH, _HEIGHT, TABLE), Rect(0, 0, _WIDTH, _HEIGHT)
    if shut:
        canvas.frame(rect, tint(RED, WASH), RED, 6, 1.5)
        canvas.icon(17, 18, FIELDS[field], 23, faded=True)
        canvas.icon(22, 26, LOCK, 17)
    else:
        canvas.box(rect, WHITE, 6)
        canvas.box(Rect(2.5, 2.5, 29, _HEIGHT - 5), colour, 4)
        canvas.icon(17, _HEIGHT / 2, FIELDS[field], 23)
    room = _WIDTH - _TEXT - 2.5
    canvas.text(_TEXT, 8.5, name, size_to_fit(name, 11.5, room), RED if shut else INK)
    canvas.text(_TEXT, 20, note, size_to_fit(note, 9, room, False), MUTED, bold=False)
    return canvas.image
