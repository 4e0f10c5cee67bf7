"""The shapes of a button's data. `read_arg` parses `arg`, whose meaning depends on the action."""

from aiogram.filters.callback_data import CallbackData

from bot.views.keyboards.buttons import (
    MENU,
    MOVE,
    TABLE,
    TOURNAMENT,
    MenuAction,
    TableAction,
    TournamentAction,
)


class MoveButton(CallbackData, prefix=MOVE):
    """Good for one prompt of one table."""

    table: str
    prompt: int
    action: str
    arg: str = ""


class TableButton(CallbackData, prefix=TABLE):
    """Good for as long as the table: joining, setting up, looking things up."""

    table: str
    action: TableAction
    arg: str = ""


class MenuButton(CallbackData, prefix=MENU):
    """Belongs to no table."""

    action: MenuAction
    arg: str = ""


class TournamentButton(CallbackData, prefix=TOURNAMENT):
    """Good for as long as the tournament is kept."""

    tournament: str
    action: TournamentAction
    arg: str = ""


def table_of(data: str | None) -> str | None:
    """Gives the id of the table that a button's data names, if any."""
    prefix, table, *_ = f"{data}:".split(":")
    return table if prefix in (MOVE, TABLE) else None
