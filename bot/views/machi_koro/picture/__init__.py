"""The board of Machi Koro as a picture, drawn for the decision at hand.

For a question about cards it shows the rivals in brief, the mover's city, and those cards.
Otherwise it shows every city.
"""

from itertools import product

from bot.views.drawing.canvas import LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.marks import mark_of
from bot.views.drawing.palette import GOLD, INK, PALE, TABLE, WHITE
from bot.views.drawing.seats import draw_turn
from bot.views.machi_koro.market import can_build, not_shown
from bot.views.machi_koro.offers import Offer, offers
from bot.views.machi_koro.picture import race, strip, tiles
from bot.views.machi_koro.picture.art import CARDS, DICE
from bot.views.machi_koro.picture.city import draw_city
from bot.views.machi_koro.picture.roll import Roll, latest_roll
from bot.views.table_view import TableView
from core.games.machi_koro.data import Card, Landmark
from core.games.machi_koro.state import Phase, State
from core.table.model import Draft, Status

_BAR = 20
_GAP = 2.5
_TALLEST_CITY = 72
_CITY_HEIGHTS = (59, 48)


def draws_draft(draft: Draft) -> bool:
    return draft != Draft()


def draw(view: TableView[State]) -> bytes:
    shown = offers(view) if view.table.status is Status.PLAYING else []
    roll = latest_roll(view)
    canvas = _draw_offers(view, roll, shown) if shown else _draw_cities(view, roll)
    _draw_bar(canvas, view, roll)
    return canvas.encode()


def _draw_offers(view: TableView[State], roll: Roll | None, shown: list[Offer]) -> Canvas:
    state, hand = view.state, tiles.Hand(shown, view.t)
    rest = not_shown(view) if state.phase is Phase.BUILD else []
    landmarks = [each for each in rest if isinstance(each, Landmark)]
    # Two rows of large cards come with a tall keyboard, which leaves no room for the other piles.
    piles = {each: can_build(state, each) for each in rest if isinstance(each, Card) and hand.rows == 1}
    city_top = _BAR + _GAP + race.height(len(state.opponents))
    # The first that is no taller than wide: with names on the small cards and on the city's, or without.
    for columns, city_height in product((tiles.NAMED, tiles.NAMELESS), _CITY_HEIGHTS):
        hand_top = city_top + city_height + _GAP + 1
        chips_top = hand_top + hand.height + tiles.goals_height(len(landmarks))
        bottom = chips_top + tiles.chips_height(len(piles), columns) + 1
        if bottom <= WIDTH:
            break
    canvas = Canvas(WIDTH, bottom, TABLE)
    race.draw_race(canvas, _BAR + _GAP, view, roll)
    draw_city(canvas, Rect(MARGIN, city_top + 0.5, WIDTH - 2 * MARGIN, city_height), view, state.seat, roll)
    hand.draw(canvas, hand_top)
    tiles.draw_goals(canvas, hand_top + hand.height, landmarks, view.t)
    tiles.draw_chips(canvas, chips_top, piles, columns, view.t)
    return canvas


def _draw_cities(view: TableView[State], roll: Roll | None) -> Canvas:
    seats, playing = len(view.state.cities), view.table.status is Status.PLAYING
    below = strip.height(seats) + _GAP if playing else 0
    step = min(_TALLEST_CITY, (WIDTH - _BAR - _GAP - below) // seats)
    strip_top = _BAR + _GAP + seats * step
    canvas = Canvas(WIDTH, strip_top + below, TABLE)
    for seat in range(seats):
        rect = Rect(MARGIN, _BAR + _GAP + seat * step, WIDTH - 2 * MARGIN, step - _GAP)
        draw_city(canvas, rect, view, seat, roll)
    if playing:
        strip.draw_strip(canvas, strip_top, view)
    return canvas


def _draw_bar(canvas: Canvas, view: TableView[State], roll: Roll | None) -> None:
    y = _BAR / 2
    canvas.box(Rect(0, 0, WIDTH, _BAR), INK)
    if roll:
        _draw_roll(canvas, y, view, roll)
    else:
        canvas.text(MARGIN + 4, y, view.t("game-machi_koro"), 14, WHITE)
    if view.table.status is Status.PLAYING:
        progress = view.t("pic-round", round=view.state.round)
        canvas.text(WIDTH - MARGIN - 6, y, progress, LEGIBLE, PALE, RIGHT, bold=False)
    else:
        draw_turn(canvas, y, 134, view)


def _draw_roll(canvas: Canvas, y: float, view: TableView[State], roll: Roll) -> None:
    x = MARGIN + 6.0
    canvas.icon(x + 7, y, mark_of(view, roll.seat), 14)
    room = 64 if roll.tuna or not view.table.live else 130
    x += 21 + canvas.name(x + 17, y, view.names[roll.seat], 12, room, WHITE)
    x += canvas.text(x, y, view.t("pic-rolled"), LEGIBLE, PALE, bold=False) + 5
    for face in roll.dice:
        canvas.icon(x + 8.5, y, DICE[face], 16)
        x += 20
    if roll.bonus:
        x += canvas.text(x, y, f"+{roll.bonus}", 12, WHITE) + 2
    x += canvas.text(x, y, "=", 12, PALE) + 3
    x += canvas.text(x, y, str(sum(roll.dice) + roll.bonus), 17, GOLD)
    if roll.tuna and view.table.status is Status.PLAYING:
        canvas.icon(x + 14, y, CARDS[Card.TUNA_BOAT], 14)
        for index, face in enumerate(roll.tuna):
            canvas.icon(x + 30 + 13.5 * index, y, DICE[face], 12)
