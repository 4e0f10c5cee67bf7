"""The ladder's robots in words: who they are, and what they say at a big moment."""

from itertools import groupby
from typing import Any

from bot.views.games import VIEWS
from bot.views.protocol import Moment
from bot.views.table_view import ROBOT_MARKS, TableView
from bot.views.translator import Translator
from core.results.ladder import LADDER, level_at, rung_of, rungs, stage_at
from core.table.model import Kind, Level


def robot(t: Translator, level: Level) -> str:
    """A level's marker and name."""
    return f"{ROBOT_MARKS[level]} {t(f'robot-{level}')}"


def rung_name(t: Translator, game: str, rung: int) -> str:
    """Says whom one plays at a rung of the ladder, and at a stage also what."""
    if (stage := stage_at(game, rung)) is None:
        return t("rung-robot", who=robot(t, level_at(rung)), n=rung)
    return t(
        "rung-stage", who=robot(t, stage.robots[0]), what=t(f"stage-{stage.name}"), n=rung, all=rungs(game)
    )


def style(t: Translator, game: str, level: Level) -> str:
    return t(f"style-{game}-{level}")


def about(t: Translator, game: str, level: Level) -> str:
    return t(
        "robot-intro", who=robot(t, level), n=rung_of(level), all=len(LADDER), style=style(t, game, level)
    )


def introduction(view: TableView[Any]) -> list[str]:
    """Says whom a lone player is up against, until they have made their first move."""
    table, t, robots = view.table, view.t, _robots(view)
    has_moved = any(seat.last_turn is not None for seat in table.seats)
    if not robots or table.lesson or table.draft.page or has_moved:
        return []
    if table.kind is Kind.PRACTICE:
        return [t("board-practice-begins", who=view.all_of(robots))]
    if len(table.seats) > 2 or not table.policy.is_game or table.rules.round(table.state) > 1:
        return []
    return [about(t, table.game, table.seats[robots[0]].level)]


def remark(view: TableView[Any]) -> list[str]:
    """A robot's word on the latest big moment of the round, until a person has moved in a later turn."""
    table, robots = view.table, _robots(view)
    if table.lesson or not robots:
        return []
    turn = table.rules.turn(table.state)
    since = max(turn - len(table.seats), *(seat.last_turn or 0 for seat in table.seats))
    said = [
        _says(view, seat, moment)
        for number, events in groupby(view.events(), lambda each: each[0])
        if since <= number < turn
        for seat, moment in VIEWS[table.game].moments(view, [event for _, event in events]).items()
        if seat in robots
    ]
    return said[-1:]


def last_word(view: TableView[Any]) -> list[str]:
    """What a robot says of a finished game: one that has won, or the strongest if a person has."""
    seats, best = view.table.seats, view.table.winners
    robots = sorted(_robots(view), key=lambda seat: (seat not in best, -rung_of(seats[seat].level)))
    if view.table.lesson or not robots or len(best) != 1:
        return []
    return [_says(view, robots[0], Moment.WON if robots[0] in best else Moment.LOST)]


def _robots(view: TableView[Any]) -> list[int]:
    return [
        index for index, seat in enumerate(view.table.seats) if seat.user is None and seat.level in LADDER
    ]


def _says(view: TableView[Any], seat: int, moment: Moment) -> str:
    words = view.t(f"says-{view.table.seats[seat].level}-{moment}")
    return view.t("robot-says", who=view.who(seat), words=words)
