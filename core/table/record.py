"""A game record: the file that /export sends and `boardroom replay` checks."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from core.games import GAMES
from core.games.protocol import AnyGame, Refused
from core.table.names import clean_name

FORMAT = 1
MAX_BYTES = 2_000_000
MAX_DIGITS = 9
MAX_MOVES = 20_000
# Several times what a position or a move can hold. pydantic keeps a report on each value that is wrong.
MAX_VALUES, MAX_TEXT = 2000, 1000
_HUGE = re.compile(rb"\d{%d}" % (MAX_DIGITS + 1))


class BadRecord(Exception):
    """Says where a record is wrong, and how."""


class IllegalMove(BadRecord):
    def __init__(self, number: int, move: Any, refused: Refused) -> None:
        super().__init__(f"move {number} ({move.kind}) is illegal")
        self.refused = refused


@dataclass(frozen=True)
class Record:
    game: str
    players: Sequence[str]
    position: Any
    moves: Sequence[Any]
    absent: Sequence[int] = ()
    """The seats, from 0, whose players were away when the record ends. They come last."""
    agreed: bool = False
    """The players ended the game here, by the standings."""


class Ply(NamedTuple):
    before: Any
    move: Any
    events: Sequence[Any]
    after: Any


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    game: str
    players: list[str] | None = None
    absent: list[int] = []
    agreed: bool = False
    options: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    moves: list[Any]


@cache
def adapter(of: Any) -> TypeAdapter[Any]:
    return TypeAdapter(of)


def tagged(union: Any) -> Any:
    """A union of moves or events, told apart by `kind`."""
    return Annotated[union, Field(discriminator="kind")]


@cache
def move_adapter(game: str) -> TypeAdapter[Any]:
    return TypeAdapter(tagged(GAMES[game].types.move))


def write_record(record: Record) -> bytes:
    """One move a line, so that a person can read it and cut it short."""
    position = adapter(GAMES[record.game].types.state).dump_json(record.position).decode()
    moves = ",\n".join(f"    {move_adapter(record.game).dump_json(move).decode()}" for move in record.moves)
    players = json.dumps(list(record.players), ensure_ascii=False)
    absent = f'  "absent": {list(record.absent)},\n' if record.absent else ""
    agreed = '  "agreed": true,\n' if record.agreed else ""
    return (
        f'{{\n  "format": {FORMAT},\n  "game": "{record.game}",\n  "players": {players},\n{absent}{agreed}'
        f'  "position": {position},\n  "moves": [\n{moves}\n  ]\n}}\n'
    ).encode()


def read_record(data: bytes) -> Record:
    file: _File = _validate(adapter(_File), _parse(data), "the record")
    if file.game not in GAMES:
        raise BadRecord(f"unknown game {file.game!r}: expected {' or '.join(GAMES)}")
    position = _position(GAMES[file.game], file)
    seats = len(GAMES[file.game].standings(position))
    if file.players is not None and len(file.players) != seats:
        raise BadRecord(f"{len(file.players)} players are named, but the position has {seats}")
    if not set(file.absent) <= set(range(seats)):
        raise BadRecord(f"absent must list seats from 0 to {seats - 1}")
    moves = [_game_value(move_adapter(file.game), move, f"move {n}") for n, move in enumerate(file.moves, 1)]
    names = [clean_name(name) for name in file.players or [""] * seats]
    return Record(file.game, names, position, moves, file.absent, file.agreed)


def replay(record: Record) -> Iterator[Ply]:
    game, state = GAMES[record.game], record.position
    for number, move in enumerate(record.moves, 1):
        if game.actor(state) is None:
            raise BadRecord(f"move {number} ({move.kind}) comes after the end of the game")
        try:
            after, events = game.apply(state, move)
        except Refused as refused:
            raise IllegalMove(number, move, refused) from refused
        yield Ply(state, move, events, after)
        state = after


def _parse(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise BadRecord(f"the file is larger than {MAX_BYTES // 1_000_000} MB, which no game record is")
    try:
        # Given bytes, json tells UTF-8, UTF-16 and UTF-32 apart, with a byte-order mark or without.
        parsed = json.loads(data)
    except json.JSONDecodeError as error:
        moves = error.doc[: error.pos].partition('"moves"')[2].count('"kind"')
        near = f", near move {moves}" if moves else ""
        raise BadRecord(
            f"not valid JSON at line {error.lineno}, column {error.colno}{near}: {error.msg}"
        ) from error
    except UnicodeDecodeError as error:
        raise BadRecord(f"byte {error.start} is not UTF-8 or UTF-16 text: save the file as UTF-8") from error
    except (RecursionError, ValueError) as error:
        raise BadRecord("not a game record: its JSON is nested too deeply or has a huge number") from error
    if not isinstance(parsed, dict):
        raise BadRecord("not a game record: expected a JSON object with format, game and moves")
    if isinstance(parsed.get("format"), int) and parsed["format"] > FORMAT:
        raise BadRecord(f"format {parsed['format']} is from a newer release; this one reads up to {FORMAT}")
    _check_sizes(parsed)
    return parsed


def _check_sizes(file: dict[str, Any]) -> None:
    _check_size(list(file), "the record")
    for field, value in file.items():
        if field == "moves" and isinstance(value, list):
            if len(value) > MAX_MOVES:
                raise BadRecord(f"it has over {MAX_MOVES} moves, which no game has")
            for number, move in enumerate(value, 1):
                _check_size(move, f"move {number}")
        else:
            _check_size(value, field)


def _check_size(whole: Any, what: str) -> None:
    values = [whole]
    for value in values:
        if isinstance(value, str) and len(value) > MAX_TEXT:
            raise BadRecord(f"{what} has a text of over {MAX_TEXT} characters")
        if isinstance(value, list | dict):
            values += [*value, *value.values()] if isinstance(value, dict) else value
        if len(values) > MAX_VALUES:
            raise BadRecord(f"{what} has over {MAX_VALUES} values, which no game needs")


def _position(game: AnyGame, file: _File) -> Any:
    if file.position is None:
        options = _validate(adapter(game.types.options), file.options or {}, "options")
        seats = game.seats(options)
        if len(file.players or ()) not in seats:
            raise BadRecord(f"without a position, players must list {seats[0]} to {seats[-1]} names")
        try:
            return game.start(options, len(file.players or ()))
        except ValueError as error:
            raise BadRecord(f"options: {error}") from error
    if file.options is not None:
        raise BadRecord("give either options or a position: a position carries its own")
    position = _game_value(adapter(game.types.state), file.position, "position")
    try:
        game.check(position)
    except ValueError as error:
        raise BadRecord(f"position: {error}") from error
    return position


def _game_value(as_type: TypeAdapter[Any], value: Any, what: str) -> Any:
    """A position or move. Its numbers are checked as read, since 1e12 and "1000000000000" are numbers too."""
    valid = _validate(as_type, value, what)
    if _HUGE.search(as_type.dump_json(valid)):
        raise BadRecord(f"{what} has a huge number: none in a game has over {MAX_DIGITS} digits")
    return valid


def _validate(as_type: TypeAdapter[Any], value: Any, what: str) -> Any:
    try:
        # A misspelt field must not quietly fall back to its default.
        return as_type.validate_python(value, extra="forbid")
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise BadRecord(f"{what}{', ' if where else ''}{where}: {problem['msg']}") from error
