"""The board of Machi Koro as a picture, drawn for the decision at hand.

For a question about cards it shows those cards under the race for landmarks. Otherwise it shows the cities.
"""

from bot.views.drawing.canvas import LEGIBLE, MARGIN, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.marks import mark_of
from bot.views.drawing.palette import GOLD, INK, PALE, TABLE, WHITE
from bot.views.drawing.seats import draw_turn, names_of
from bot.views.machi_koro.offers import Offer, offers, unbuilt
from bot.views.machi_koro.picture import race, strip, tiles
from bot.views.machi_koro.picture.art import CARDS, DICE
from bot.views.machi_koro.picture.city import draw_city
from bot.views.machi_koro.picture.roll import Roll, latest_roll
from bot.views.table_view import TableView
from core.games.machi_koro.data import ONE_DIE, SPECS, Card, Landmark
from core.games.machi_koro.state import Phase, State
from core.table.model import Draft, Status

_BAR = 20
_GAP = 2.5
_TALLEST_CITY = 72


def draws_draft(draft: Draft) -> bool:
    return draft != Draft()


def draw(view: TableView[State]) -> bytes:
    shown = offers(view) if view.table.status is Status.PLAYING else []
    roll = latest_roll(view)
    canvas = _draw_offers(view, roll, shown) if shown else _draw_cities(view, roll)
    _draw_bar(canvas, view, roll)
    return canvas.encode()


def _draw_offers(view: TableView[State], roll: Roll | None, shown: list[Offer]) -> Canvas:
    state = view.state
    landmarks = unbuilt(state) if state.phase is Phase.BUILD else []
    strip_top = _BAR + _GAP + race.height(len(state.cities))
    cards_top = strip_top + strip.HEIGHT + 1
    below = tiles.landmarks_height(len(landmarks)) + 1
    groups = [shown]
    if Landmark.TRAIN_STATION in landmarks:
        # Cards that one die cannot reach stand apart, under a warning, wherever there is room for it.
        split = [
            [offer for offer in shown if (SPECS[offer.card].low > ONE_DIE) is high] for high in (False, True)
        ]
        groups = split if split[1] and cards_top + tiles.cards_height(split) + below <= WIDTH else groups
    landmarks_top = cards_top + tiles.cards_height(groups)
    canvas = Canvas(WIDTH, landmarks_top + below, TABLE)
    race.draw_race(canvas, _BAR + _GAP, view, roll)
    strip.draw_strip(canvas, strip_top, view)
    tiles.draw_cards(canvas, cards_top, groups, view.t)
    tiles.draw_landmarks(canvas, landmarks_top, landmarks, state.city.coins, view.t)
    return canvas


def _draw_cities(view: TableView[State], roll: Roll | None) -> Canvas:
    seats, playing = len(view.state.cities), view.table.status is Status.PLAYING
    below = strip.HEIGHT + _GAP if playing else 0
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
    x += 21 + canvas.text(x + 17, y, names_of(view)[roll.seat], 12, WHITE, room=room)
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
