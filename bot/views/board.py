"""The live message of a table: lobby, game or result."""

from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

from bot.views.games import VIEWS, title
from bot.views.lobby import lobby_keyboard, lobby_text
from bot.views.scene import Scene
from bot.views.words import length, plain
from core.games.protocol import BANK
from core.store.letters import Button, Keyboard
from core.table.clocks import expires_at, expiry_is_a_loss, is_warned
from core.table.model import Pace, Pause, Remark, Status
from core.table.play import can_undo
from core.table.results import final_places, forfeits, winners

MAX_TEXT, MAX_CAPTION = 4096, 1024
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Board:
    text: str
    keyboard: Keyboard
    with_picture: bool = False


def board(scene: Scene[Any], *, picture: bool, deadline: float | None = None) -> Board:
    """Falls back to text if what must be read does not fit under a picture."""
    table, t, view = scene.table, scene.t, VIEWS[scene.table.game]
    if table.status is Status.LOBBY:
        return Board(lobby_text(scene), lobby_keyboard(scene))
    if table.state is None:
        return Board(t("lobby-closed"), [])
    heading = f"{view.EMOJI} <b>{title(t, table.game)}</b> · {view.progress(scene)}"
    foot = _prompt(scene, deadline) if table.live else result(scene)
    keyboard = _keyboard(scene) if table.live else _result_keyboard(scene)
    news = _news(scene)
    if picture and (caption := _fit(heading, news, foot, MAX_CAPTION)):
        return Board(caption, keyboard, with_picture=True)
    heading = f"{heading}\n\n{view.position(scene)}\n"
    return Board(_fit(heading, news, foot, MAX_TEXT) or _fit("", [], foot, MAX_TEXT) or "…", keyboard)


def lesson(scene: Scene[Any]) -> tuple[str, str] | None:
    """The name and text of what a guided game teaches now."""
    table = scene.table
    if not table.guided or table.awaited is None:
        return None
    fitting = VIEWS[table.game].lessons(scene).items()
    return next(((name, text) for name, text in fitting if name not in table.lessons), None)


def news_of_turn(scene: Scene[Any], events: list[Any]) -> list[str]:
    lines = []
    for of_table, run in groupby(events, lambda event: isinstance(event, Remark)):
        if of_table:
            lines += [scene.t(f"remark-{remark.what}", who=scene.who(remark.seat)) for remark in run]
        else:
            lines += VIEWS[scene.table.game].tell(scene, list(run))
    return lines


def _standings(scene: Scene[Any]) -> list[str]:
    """A line for each seat of a finished game, best first, with its score."""
    table, view, lines = scene.table, VIEWS[scene.table.game], []
    for place, seat in sorted((place, seat) for seat, place in enumerate(final_places(table))):
        absent = f" ({scene.t('board-absent')})" if table.seats[seat].away else ""
        lines.append(
            f"{_MEDALS.get(place, f'{place}.')} {scene.who(seat)} — {view.score(scene, seat)}{absent}"
        )
    return lines


def result(scene: Scene[Any]) -> str:
    table, t = scene.table, scene.t
    if table.status is not Status.FINISHED:
        lines = [t("board-stopped" if table.status is Status.STOPPED else "board-expired")]
        if losers := forfeits(table):
            lines.append(t("board-forfeit", who=scene.all_of(losers)))
        return "\n".join(lines)
    best = winners(table)
    lines = [t("board-winner", who=scene.all_of(best), n=len(best)), *_standings(scene)]
    if table.assisted:
        lines.append(t("board-guide-done") if table.guided else f"<i>{t('board-unrated')}</i>")
    elif helped := [index for index, seat in enumerate(table.seats) if seat.assisted]:
        lines.append(f"<i>{t('board-helped', who=scene.all_of(helped))}</i>")
    return "\n".join(lines)


def _fit(heading: str, news: list[str], foot: str, limit: int) -> str | None:
    """Drops the oldest news until the text fits."""
    room = limit - length(plain(heading + foot)) - len("\n…\n\n")
    if room < 0:
        return None
    kept: list[str] = []
    for line in reversed(news):
        room -= length(plain(line)) + 1
        if room < 0:
            kept.append("…")
            break
        kept.append(line)
    return "\n".join([heading, *reversed(kept), "", foot] if kept else [heading.rstrip(), "", foot])


def _news(scene: Scene[Any]) -> list[str]:
    turns = groupby(scene.table.news, lambda note: note.turn)
    return [line for _, notes in turns for line in news_of_turn(scene, [note.event for note in notes])]


def _prompt(scene: Scene[Any], deadline: float | None) -> str:
    table, t, view = scene.table, scene.t, VIEWS[scene.table.game]
    lines = [*view.notes(scene), *_absences(scene), *_rating_warnings(scene)]
    if table.pause is Pause.ASKED:
        lines.append(t("board-paused"))
    if (seat := table.awaited) is not None:
        if taught := lesson(scene):
            lines.append(t("board-lesson", lesson=taught[1]))
        if hint := table.hint:
            reason = t(hint.reason.key, **hint.reason.values)
            lines.append(t("board-hint", move=view.describe_move(scene, hint.move), reason=reason))
        if table.wait.mention == table.reposts:
            lines.append(t("board-mention", who=scene.mention(seat)))
        lines.append(t("board-turn", who=scene.who(seat), question=view.question(scene)))
        if deadline:
            lines[-1] += " " + t("board-until", time=_time(deadline, with_day=table.pace is Pace.SLOW))
    elif table.running and table.actor is not None:
        lines.append(
            t("board-bank") if table.actor == BANK else t("board-thinking", who=scene.who(table.actor))
        )
    return "\n".join(lines)


def _absences(scene: Scene[Any]) -> list[str]:
    table, t = scene.table, scene.t
    if table.deserted:
        return [t("board-deserted")]
    away = [i for i, seat in enumerate(table.seats) if seat.away and not table.rules.is_out(table.state, i)]
    return [t("board-away", who=scene.all_of(away))] if away else []


def _rating_warnings(scene: Scene[Any]) -> list[str]:
    """What would cost rating, while it can still be avoided."""
    table, t, lines = scene.table, scene.t, []
    if absent := forfeits(table):
        lines.append(t("board-absence-is-loss", who=scene.all_of(absent)))
    if expiry_is_a_loss(table) and is_warned(table):
        lines.append(t("board-expiring", time=_time(expires_at(table), with_day=True)))
    at_stake = table.awaited is not None and not (table.assisted or table.seats[table.awaited].assisted)
    if at_stake and (table.hints or can_undo(table)):
        lines.append(t("board-help-costs" if can_undo(table) else "board-hint-costs"))
    return lines


def _time(moment: float, with_day: bool) -> str:
    """Each reader sees their own time; an old client shows the text inside."""
    inside = datetime.fromtimestamp(moment, UTC).strftime("%d.%m %H:%M UTC" if with_day else "%H:%M:%S UTC")
    return f'<tg-time unix="{moment:.0f}" format="{"wt" if with_day else "T"}">{inside}</tg-time>'


def _keyboard(scene: Scene[Any]) -> Keyboard:
    table, t, view = scene.table, scene.t, VIEWS[scene.table.game]
    rows: Keyboard = []
    if table.pause is Pause.ASKED:
        rows.append([scene.table_key(t("button-resume"), "resume", style="primary")])
    elif not table.deserted:
        rows = view.keyboard(scene)
        extras = [] if table.draft.page else _help_buttons(scene)
        if rows and len(rows[-1]) + len(extras) <= (3 if len(extras) == 1 else 4):
            rows[-1] += extras
        elif extras:
            rows.append(extras)
    if any(seat.away for seat in table.seats):
        rows.append([scene.table_key(t("button-return"), "return")])
    return rows + view.lookups(scene)


def _help_buttons(scene: Scene[Any]) -> list[Button]:
    table, t, buttons = scene.table, scene.t, []
    if table.hint:
        buttons.append(scene.key(t("button-obey"), "obey", style="primary"))
    elif table.hints:
        buttons.append(scene.key(t("button-hint"), "hint"))
    if table.undo:
        buttons.append(scene.key(t("button-undo"), "undo"))
    return buttons


def _result_keyboard(scene: Scene[Any]) -> Keyboard:
    t = scene.t
    return [
        [scene.table_key(t("button-rematch"), "rematch", style="primary")],
        [scene.table_key(t("button-review"), "review"), scene.table_key(t("button-record"), "record")],
    ]
