"""A player's business from left to right: mines, raw material, factories, goods, stores."""

from collections import Counter
from collections.abc import Sequence

from bot.views.business_club.picture import art
from bot.views.drawing.canvas import CENTRE, Canvas, Rect
from bot.views.drawing.fonts import size_to_fit, width_of
from bot.views.drawing.palette import FAINT, INK, MINT, MUTED, PALE, PEACH, SAND
from bot.views.translator import Translator
from core.games.business_club.data import FACTORIES, SHOPS, Company, Kind
from core.games.business_club.state import Player

# The left edge and the width of each column.
_COLUMNS = ((9, 48), (64, 38), (109, 72), (188, 64), (259, 92))
_NARROWEST = 22
_GAP = 1

_ICONS = {
    Kind.MINE: art.PICK,
    Kind.SUPERMARKET: art.CART,
    **dict(zip(FACTORIES, art.GOODS, strict=True)),
    **dict(zip(SHOPS, art.GOODS, strict=True)),
}


def draw_headings(canvas: Canvas, y: float, t: Translator) -> None:
    headings = (t("pic-mines"), t("pic-raw"), t("pic-factories"), t("pic-goods"), t("pic-stores"))
    for (x, width), heading in zip(_COLUMNS, headings, strict=True):
        canvas.text(x + width / 2, y, heading, 9.5, MUTED, CENTRE)


def draw_chain(canvas: Canvas, top: float, height: float, player: Player) -> None:
    mines, raw, factories, goods, stores = (Rect(x, top, width, height) for x, width in _COLUMNS)
    for rect in (mines, raw, factories, goods):
        canvas.icon(rect.right + 3.5, rect.centre[1], art.NEXT, 6)
    _draw_companies(canvas, mines, player.mines, SAND, art.PICK)
    _draw_stock(canvas, raw, [(art.ORE, player.raw)])
    _draw_companies(canvas, factories, player.factories, PEACH, art.FACTORY)
    _draw_stock(canvas, goods, list(zip(art.GOODS, player.goods, strict=True)))
    _draw_companies(canvas, stores, player.stores, MINT, art.STORE)


def piles(companies: Sequence[Company], most: int) -> list[tuple[Company, int]]:
    """One tile each if they fit. Otherwise the largest of each kind, the one that gets used, with a count."""
    ordered = sorted(companies, key=lambda company: (company.kind, -company.volume))
    if len(ordered) <= most:
        return [(company, 1) for company in ordered]
    counts = Counter(company.kind for company in ordered)
    return [(next(c for c in ordered if c.kind is kind), count) for kind, count in counts.items()]


def _draw_companies(
    canvas: Canvas, rect: Rect, companies: Sequence[Company], colour: str, building: str
) -> None:
    if not companies:
        canvas.box(rect, FAINT, 4)
        canvas.icon(*rect.centre, building, 13, faded=True)
        return
    shown = piles(companies, int(rect.width // _NARROWEST))
    width = (rect.width + _GAP) / len(shown) - _GAP
    for index, (company, count) in enumerate(shown):
        tile = Rect(rect.x + index * (width + _GAP), rect.y, width, rect.height)
        canvas.box(tile, colour, 4)
        icon = _ICONS[company.kind]
        if count > 1:
            x, y = tile.centre
            canvas.icon(x - 5.5, y - 4.5, icon, 10)
            canvas.text(x, y - 4.5, f"×{count}", 8.5, MUTED)
            canvas.text(x, y + 5, str(company.volume), 10.5, INK, CENTRE)
        else:
            _draw_amount(canvas, tile, [building, icon] if width > 60 else [icon], company.volume)


def _draw_stock(canvas: Canvas, rect: Rect, stock: list[tuple[str, int]]) -> None:
    held = [(icon, amount) for icon, amount in stock if amount]
    if not held:
        canvas.text(*rect.centre, "0", 12, PALE, CENTRE)
    for index, (icon, amount) in enumerate(held):
        width = rect.width / len(held)
        _draw_amount(canvas, Rect(rect.x + index * width, rect.y, width, rect.height), [icon], amount)


def _draw_amount(canvas: Canvas, rect: Rect, icons: list[str], amount: int) -> None:
    """Draws an icon and a number: side by side where there is room, else one over the other."""
    (x, y), label = rect.centre, str(amount)
    for side, size in ((16, 13), (13, 11.5)):
        width = len(icons) * (side + 2) + width_of(label, size)
        if width <= rect.width - 4:
            for index, icon in enumerate(icons):
                canvas.icon(x - width / 2 + side / 2 + index * (side + 2), y, icon, side)
            canvas.text(x - width / 2 + len(icons) * (side + 2), y, label, size, INK)
            return
    canvas.icon(x, y - 4.6, icons[-1], 10.5)
    canvas.text(x, y + 5.2, label, size_to_fit(label, 10.5, rect.width - 2.5), INK, CENTRE)
