"""`boardroom replay`: checks every move of a record, and shows the game."""

import json
from argparse import Namespace
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from bot.runtime.errors import OperatorError, quotable
from bot.views.boards.result import placed
from bot.views.boards.turn_log import lines_of_turn
from bot.views.games import VIEWS, refusal_text, title
from bot.views.table_view import TableView
from bot.views.translator import Translator, plain
from core.table.model import (
    Absence,
    AnySeat,
    AnyTable,
    Ending,
    Kind,
    Pause,
    Seat,
    Series,
    Setup,
    Status,
    Table,
)
from core.table.outcome import close, places_now
from core.table.record import MAX_BYTES, BadRecord, IllegalMove, Ply, Record, adapter, read_record, replay
from core.table.seats import is_conceded_to

_ENGLISH = Translator("en")


def run(args: Namespace) -> None:
    try:
        with args.file.open("rb") as file:
            record = read_record(file.read(MAX_BYTES + 1))
        plies = list(replay(record))
    except OSError as error:
        raise OperatorError(f"{args.file}: {error.strerror}") from error
    except IllegalMove as error:
        raise OperatorError(
            f"{args.file}: {error}: {refusal_text(_ENGLISH, error.refused.reason, record.game)}"
        ) from error
    except BadRecord as error:
        raise OperatorError(f"{args.file}: {quotable(error)}") from error
    state = plies[-1].after if plies else record.position
    view = table_view(record, state)
    print(_as_json(view, plies) if args.json else _as_text(view, plies))


def table_view(record: Record, state: Any) -> TableView[Any]:
    seats: tuple[AnySeat, ...] = tuple(
        Seat(user=seat + 1, name=name, absence=Absence.LEFT if seat in record.absent else None, last_turn=0)
        for seat, name in enumerate(record.players)
    )
    # Paused, since nobody is asked anything: the views then work out nothing for a decision.
    table: AnyTable = Table(
        "", record.game, Kind.GROUP, Setup(None), Series(""), seats=seats, state=state, pause=Pause.ASKED
    )
    if table.rules.actor(state) is None:
        table = close(table, Ending.PLAYED_OUT, 0)
    elif record.agreed:
        is_conceded = any(is_conceded_to(table, seat) for seat in range(len(seats)))
        table = close(table, Ending.CONCEDED if is_conceded else Ending.AGREED, 0)
    return TableView(table, _ENGLISH)


def _as_text(view: TableView[Any], plies: Sequence[Ply]) -> str:
    table, game_view = view.table, VIEWS[view.table.game]
    lines = [f"{title(_ENGLISH, table.game)}: {len(plies)} moves, all legal", ""]
    for turn, run in groupby(plies, lambda ply: table.rules.turn(ply.before)):
        events = [event for ply in run for event in ply.events]
        lines += [f"{turn + 1:3}. {line}" for line in lines_of_turn(view, events)]
    ending = (
        "\n".join(placed(view))
        if table.status is Status.FINISHED
        else f"Unfinished, in {game_view.progress(view)}."
    )
    # A record does not say whether the players or a deadline ended it.
    ending = ending.replace(_ENGLISH("ending-agreed"), "The game ended early, and the standings decided.")
    return plain("\n".join([*lines, "", game_view.position(view), "", ending]))


def _as_json(view: TableView[Any], plies: Sequence[Ply]) -> str:
    table = view.table
    report = {
        "game": table.game,
        "players": view.names,
        "moves": len(plies),
        "finished": table.status is Status.FINISHED,
        "places": places_now(table),
        "position": adapter(table.rules.types.state).dump_python(view.state, mode="json"),
    }
    return json.dumps(report, indent=2, ensure_ascii=False)
