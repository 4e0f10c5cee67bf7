"""What has happened lately, in lines."""

from itertools import groupby
from typing import Any

from bot.views.games import VIEWS
from bot.views.table_view import TableView
from core.table.model import Remark


def recent_lines(view: TableView[Any]) -> list[str]:
    turns = groupby(view.table.news, lambda note: note.turn)
    return [line for _, notes in turns for line in lines_of_turn(view, [note.event for note in notes])]


def lines_of_turn(view: TableView[Any], events: list[Any]) -> list[str]:
    lines = []
    for of_table, run in groupby(events, lambda event: isinstance(event, Remark)):
        if of_table:
            lines += [view.t(f"remark-{remark.what}", who=view.who(remark.seat)) for remark in run]
        else:
            lines += VIEWS[view.table.game].tell(view, list(run))
    return lines
