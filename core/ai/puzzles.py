"""The stock of puzzles that is shipped with each game. `python -m core.ai.mining` makes it."""

import gzip
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar, overload

from pydantic import TypeAdapter

from core.games import GAMES

Options = TypeVar("Options")
State = TypeVar("State")
Move = TypeVar("Move")


@dataclass(frozen=True)
class Puzzle(Generic[Options, State, Move]):
    """A position with one clearly best move."""

    options: Options
    state: State
    played: Move
    """The tempting move that a weaker robot made there."""
    better: Move


AnyPuzzle = Puzzle[Any, Any, Any]


@cache
def puzzle_format(game_id: str) -> TypeAdapter[AnyPuzzle]:
    options, state, move, _ = GAMES[game_id].types
    return TypeAdapter(Puzzle[options, state, move])  # type: ignore[valid-type]


class _Stock(Sequence[AnyPuzzle]):
    """Parses each puzzle when it is first asked for."""

    def __init__(self, game_id: str, lines: Sequence[bytes]) -> None:
        self._lines = lines
        self._parse = cache(puzzle_format(game_id).validate_json)

    def __len__(self) -> int:
        return len(self._lines)

    @overload
    def __getitem__(self, index: int) -> AnyPuzzle: ...

    @overload
    def __getitem__(self, index: slice) -> list[AnyPuzzle]: ...

    def __getitem__(self, index: int | slice) -> AnyPuzzle | list[AnyPuzzle]:
        if isinstance(index, slice):
            return [self._parse(line) for line in self._lines[index]]
        return self._parse(self._lines[index])


def stock_file(game_id: str) -> Path:
    return Path(__file__).parent / game_id / "puzzles.jsonl.gz"


@cache
def stock(game_id: str) -> Sequence[AnyPuzzle]:
    """Gives a game's puzzles, from easy to hard."""
    return _Stock(game_id, gzip.decompress(stock_file(game_id).read_bytes()).splitlines())


def write_stock(game_id: str, puzzles: Iterable[AnyPuzzle], path: Path) -> None:
    lines = b"".join(puzzle_format(game_id).dump_json(puzzle) + b"\n" for puzzle in puzzles)
    path.write_bytes(gzip.compress(lines, mtime=0))
