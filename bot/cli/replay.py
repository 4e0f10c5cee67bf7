"""`boardroom replay`: checks every move of a record, and shows the game."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.running.failure import Failure
from bot.views.board import news_of_turn, result
from bot.views.games import VIEWS, title, why
from bot.views.scene import Scene
from bot.views.words import Words, plain
from core.games import GAMES
from core.table.model import AnySeat, AnyTable, Seat, Status, Table
from core.table.record import MAX_BYTES, BadRecord, IllegalMove, Ply, Record, adapter, read_record, replay
from core.table.results import final_places

_ENGLISH = Words("en")


def run(args: Namespace) -> None:
    try:
        with args.file.open("rb") as file:
            record = read_record(file.read(MAX_BYTES + 1))
        plies = list(replay(record))
    except OSError as error:
        raise Failure(f"{args.file}: {error.strerror}") from error
    except IllegalMove as error:
        raise Failure(f"{args.file}: {error}: {why(_ENGLISH, error.refused.reason, record.game)}") from error
    except BadRecord as error:
        raise Failure(f"{args.file}: {error}") from error
    state = plies[-1].after if plies else record.position
    scene = _scene(record, state)
    print(_as_json(scene, plies) if args.json else _as_text(scene, plies))


def _scene(record: Record, state: Any) -> Scene[Any]:
    seats: tuple[AnySeat, ...] = tuple(
        Seat(user=seat + 1, name=name, away=seat in record.absent) for seat, name in enumerate(record.players)
    )
    status = Status.FINISHED if GAMES[record.game].actor(state) is None else Status.PLAYING
    table: AnyTable = Table("", record.game, None, "en", 0, seats=seats, status=status, state=state)
    return Scene(table, _ENGLISH)


def _as_text(scene: Scene[Any], plies: Sequence[Ply]) -> str:
    table, view = scene.table, VIEWS[scene.table.game]
    lines = [f"{title(_ENGLISH, table.game)}: {len(plies)} moves, all legal", ""]
    for turn, run in groupby(plies, lambda ply: table.rules.turn(ply.before)):
        events = [event for ply in run for event in ply.events]
        lines += [f"{turn + 1:3}. {line}" for line in news_of_turn(scene, events)]
    ending = result(scene) if table.status is Status.FINISHED else f"Unfinished, in {view.progress(scene)}."
    return plain("\n".join([*lines, "", view.position(scene), "", ending]))


def _as_json(scene: Scene[Any], plies: Sequence[Ply]) -> str:
    table = scene.table
    report = {
        "game": table.game,
        "players": scene.names,
        "moves": len(plies),
        "finished": table.status is Status.FINISHED,
        "places": final_places(replace(table, status=Status.FINISHED)),
        "position": adapter(table.rules.types.state).dump_python(scene.state, mode="json"),
    }
    return json.dumps(report, indent=2, ensure_ascii=False)
