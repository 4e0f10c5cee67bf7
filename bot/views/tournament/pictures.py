"""A tournament in pictures: the standings, round by round, and the podium."""

from bot.views.drawing.canvas import CENTRE, LEGIBLE, RIGHT, WIDTH, Canvas, Rect
from bot.views.drawing.chart import titled
from bot.views.drawing.palette import CREAM, FAINT, GOLD, INK, MUTED, PAINTS, PALE
from bot.views.games import title
from bot.views.tournament.view import TournamentView
from core.tournament.model import Entry
from core.tournament.scoring import Round, Standing

MOST_ROWS = 20
_ROW, _TOP, _ROUND, _POINTS = 14, 52, 20, 296
_BYE = "*"
_STEPS = ((84, GOLD), (62, PALE), (44, PAINTS["tan"]))
"""The height and the colour for each place."""


def _sheet(view: TournamentView, height: float, aside: str) -> Canvas:
    return titled(view.t("pic-tournament", game=title(view.t, view.event.plan.game)), height, aside)


def draw_standings(view: TournamentView) -> bytes:
    t, event, best = view.t, view.event, view.standings[:MOST_ROWS]
    more, total = len(view.standings) - len(best), event.total_rounds
    has_bye = any(played.bye == each.player for played in event.rounds for each in best)
    aside = t("pic-tournament-round", n=len(event.rounds), all=total)
    canvas, left = (
        _sheet(view, _TOP + _ROW * (len(best) + bool(more or has_bye)) + 2, aside),
        _POINTS - 36 - _ROUND * total,
    )
    canvas.text(left - 6, 37, t("pic-tournament-rounds"), LEGIBLE, MUTED, RIGHT, bold=False)
    for number in range(total):
        canvas.text(left + _ROUND * (number + 0.5), 37, str(number + 1), LEGIBLE, MUTED, CENTRE, bold=False)
    canvas.text(_POINTS, 37, t("pic-tournament-points"), LEGIBLE, MUTED, RIGHT, bold=False)
    canvas.text(WIDTH - 10, 37, t("pic-tournament-opposition"), LEGIBLE, MUTED, RIGHT, bold=False, room=52)
    for row, each in enumerate(best):
        y, is_leader = _TOP + _ROW * row, each.place == 1 and each.points > 0
        if is_leader or row % 2:
            canvas.box(Rect(8, y - _ROW / 2, WIDTH - 16, _ROW), CREAM if is_leader else FAINT, 3)
        ink = INK if event.entrants[each.player].entry is Entry.PLAYING else MUTED
        canvas.text(24, y, str(each.place), LEGIBLE, MUTED, RIGHT, bold=False)
        _draw_name(canvas, 29, y, left - 31, view, each.player, ink)
        for number, played in enumerate(event.rounds):
            x = left + _ROUND * (number + 0.5)
            canvas.text(x, y, _cell(played, each.player), LEGIBLE, MUTED, CENTRE, bold=False)
        canvas.text(_POINTS, y, str(each.points), 12, ink, RIGHT)
        canvas.text(WIDTH - 12, y, str(each.opposition), LEGIBLE, MUTED, RIGHT, bold=False)
    foot = _TOP + _ROW * len(best)
    if more:
        canvas.text(29, foot, t("pic-tournament-more", n=more), LEGIBLE, MUTED, bold=False)
    if has_bye:
        canvas.text(WIDTH - 12, foot, f"{_BYE} {t('pic-tournament-bye')}", LEGIBLE, MUTED, RIGHT, bold=False)
    return canvas.encode()


def _cell(played: Round, player: int) -> str:
    if (points := played.points_of(player)) is not None:
        return f"{points}{_BYE * (played.bye == player)}"
    return "…" if any(player in game.players for game in played.games) else "–"


def _draw_name(
    canvas: Canvas, x: float, y: float, room: float, view: TournamentView, player: int, ink: str = INK
) -> None:
    """A name that cannot be drawn whole is left to the caption, which has the same lines."""
    if not canvas.name(x, y, view.names[player], 12, room, ink):
        canvas.text(x, y, view.t("pic-see-caption"), LEGIBLE, MUTED, bold=False)


def draw_podium(view: TournamentView) -> bytes:
    canvas, floor, width = _sheet(view, 186, ""), 172, 108
    for at, each in zip((1, 0, 2), view.standings, strict=False):
        height, colour = _STEPS[each.place - 1]
        _draw_step(canvas, Rect(16 + (width + 2) * at, floor - height, width, height), colour, view, each)
    return canvas.encode()


def _draw_step(canvas: Canvas, step: Rect, colour: str, view: TournamentView, each: Standing) -> None:
    x = step.centre[0]
    canvas.box(step, colour, 5)
    canvas.text(x, step.y + 22, str(each.place), 30, INK, CENTRE)
    canvas.name(x, step.y - 28, view.names[each.player], 17, step.width, INK, CENTRE)
    canvas.text(x, step.y - 11, view.t("pic-points", n=each.points), LEGIBLE, MUTED, CENTRE, bold=False)
