"""A player's business from left to right: mines, raw material, factories, goods, stores."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.views.business_club.picture import art
from bot.views.drawing.canvas import CENTRE, LEGIBLE, Canvas, Rect
from bot.views.drawing.fonts import width_of
from bot.views.drawing.palette import FAINT, INK, MINT, MUTED, PALE, PEACH, SAND
from bot.views.translator import Translator
from core.games.business_club.data import FACTORIES, SHOPS, Company, Kind
from core.games.business_club.state import Player

# The left edge and the width of each column.
_COLUMNS = ((8, 60), (75, 36), (118, 78), (203, 63), (273, 79))
_ICON, _GAP = 13, 3

ICONS = {
    Kind.MINE: art.PICK,
    Kind.SUPERMARKET: art.CART,
    **dict(zip(FACTORIES, art.GOODS, strict=True)),
    **dict(zip(SHOPS, art.GOODS, strict=True)),
}


class Item(NamedTuple):
    icons: tuple[str, ...]
    label: str

    @property
    def width(self) -> float:
        return len(self.icons) * (_ICON + 1) + width_of(self.label, LEGIBLE)


def draw_headings(canvas: Canvas, y: float, t: Translator) -> None:
    headings = (t("pic-mines"), t("pic-raw"), t("pic-factories"), t("pic-goods"), t("pic-stores"))
    for (x, width), heading in zip(_COLUMNS, headings, strict=True):
        canvas.text(x + width / 2, y, heading, LEGIBLE, MUTED, CENTRE)


def draw_chain(canvas: Canvas, top: float, height: float, player: Player, t: Translator) -> None:
    mines, raw, factories, goods, stores = (Rect(x, top, width, height) for x, width in _COLUMNS)
    for rect in (mines, raw, factories, goods):
        canvas.icon(rect.right + 3.5, rect.centre[1], art.NEXT, 6)
    for rect, companies, colour in (
        (mines, player.mines, SAND),
        (factories, player.factories, PEACH),
        (stores, player.stores, MINT),
    ):
        canvas.box(rect, colour if companies else FAINT, 4)
        if companies:
            _draw_items(canvas, rect, company_items(companies, rect.width, t))
        else:
            canvas.text(*rect.centre, t("pic-none"), LEGIBLE, PALE, CENTRE, bold=False)
    _draw_stock(canvas, raw, [(art.ORE, player.raw)])
    _draw_stock(canvas, goods, list(zip(art.GOODS, player.goods, strict=True)))


def company_items(companies: Sequence[Company], room: float, t: Translator) -> list[Item]:
    """All of them if they fit. Otherwise the largest, which get used, and a count of the rest."""
    ordered = sorted(companies, key=lambda company: -company.volume)
    bare = [Item((ICONS[company.kind],), str(company.volume)) for company in ordered]
    worded = [item._replace(label=t("pic-volume", n=item.label)) for item in bare]
    if len(bare) > 1 and len({company.kind for company in ordered}) == 1:
        largest, count = bare[0]._replace(label=f"≤{bare[0].label}"), Item((), f"×{len(bare)}")
        listed = bare[0]._replace(label=", ".join(item.label for item in bare))
        return _first_fitting([[listed], [largest, count]], room)
    counted = [[*bare[:n], Item((), t("pic-and-more", n=len(bare) - n))] for n in range(len(bare) - 1, 0, -1)]
    return _first_fitting([worded, bare, *counted], room)


def _draw_stock(canvas: Canvas, rect: Rect, stock: list[tuple[str, int]]) -> None:
    """Each kind if they fit, or else their sum."""
    held = [Item((icon,), str(amount)) for icon, amount in stock if amount]
    if not held:
        canvas.text(*rect.centre, "0", 12, PALE, CENTRE)
        return
    icons, total = tuple(item.icons[0] for item in held), str(sum(amount for _, amount in stock))
    _draw_items(canvas, rect, _first_fitting([held, [Item(icons, total)], [Item((), total)]], rect.width + 2))


def _width(items: Sequence[Item]) -> float:
    return sum(item.width + _GAP for item in items) - _GAP


def _first_fitting(choices: list[list[Item]], room: float) -> list[Item]:
    return next((items for items in choices if _width(items) <= room - 2), choices[-1])


def _draw_items(canvas: Canvas, rect: Rect, items: Sequence[Item]) -> None:
    x, y = rect.centre[0] - _width(items) / 2, rect.centre[1]
    for icons, label in items:
        for icon in icons:
            canvas.icon(x + _ICON / 2, y, icon, _ICON)
            x += _ICON + 1
        is_count = not (icons or label.isdecimal())
        x += canvas.text(x, y, label, LEGIBLE, MUTED if is_count else INK) + _GAP
