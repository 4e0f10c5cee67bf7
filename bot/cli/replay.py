"""`boardroom replay`: checks every move of a record, and shows the game."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.runtime.errors import OperatorError
from bot.views.boards.result import result
from bot.views.boards.turn_log import lines_of_turn
from bot.views.games import VIEWS, refusal_text, title
from bot.views.table_view import TableView
from bot.views.translator import Translator, plain
from core.games import GAMES
from core.table.model import AnySeat, AnyTable, Pause, Seat, Status, Table
from core.table.record import MAX_BYTES, BadRecord, IllegalMove, Ply, Record, adapter, read_record, replay
from core.table.results import final_places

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
        raise OperatorError(f"{args.file}: {error}") from error
    state = plies[-1].after if plies else record.position
    view = _table_view(record, state)
    print(_as_json(view, plies) if args.json else _as_text(view, plies))


def _table_view(record: Record, state: Any) -> TableView[Any]:
    seats: tuple[AnySeat, ...] = tuple(
        Seat(user=seat + 1, name=name, away=seat in record.absent) for seat, name in enumerate(record.players)
    )
    status = Status.FINISHED if record.agreed or GAMES[record.game].actor(state) is None else Status.PLAYING
    table: AnyTable = Table("", record.game, None, "en", 0, seats=seats, status=status, state=state)
    # Paused, since nobody is asked anything: the views then work out nothing for a decision.
    table = replace(table, pause=Pause.ASKED, by_agreement=record.agreed)
    return TableView(table, _ENGLISH)


def _as_text(view: TableView[Any], plies: Sequence[Ply]) -> str:
    table, game_view = view.table, VIEWS[view.table.game]
    lines = [f"{title(_ENGLISH, table.game)}: {len(plies)} moves, all legal", ""]
    for turn, run in groupby(plies, lambda ply: table.rules.turn(ply.before)):
        events = [event for ply in run for event in ply.events]
        lines += [f"{turn + 1:3}. {line}" for line in lines_of_turn(view, events)]
    ending = (
        result(view) if table.status is Status.FINISHED else f"Unfinished, in {game_view.progress(view)}."
    )
    return plain("\n".join([*lines, "", game_view.position(view), "", ending]))


def _as_json(view: TableView[Any], plies: Sequence[Ply]) -> str:
    table = view.table
    report = {
        "game": table.game,
        "players": view.names,
        "moves": len(plies),
        "finished": table.status is Status.FINISHED,
        "places": final_places(replace(table, status=Status.FINISHED)),
        "position": adapter(table.rules.types.state).dump_python(view.state, mode="json"),
    }
    return json.dumps(report, indent=2, ensure_ascii=False)
