"""A line of the log as it is stored: [prompt, by, kind, the move's fields in order].

With their names, the fields would take most of a table's memory. So a move's new field goes after the old.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, TypeAdapter, WrapSerializer

from core.table.model import Entry
from core.table.record import adapter, tagged


def entry_format(moves: Any) -> TypeAdapter[Any]:
    """Gives the format of a game's log. `moves` is the union of its moves."""
    kinds = {move.__dataclass_fields__["kind"].default: move for move in get_args(moves)}
    names = {kind: [f.name for f in fields(move) if f.name != "kind"] for kind, move in kinds.items()}
    of_kind = {kind: adapter(move) for kind, move in kinds.items()}

    def to_row(entry: Any, dump: Callable[[Any], Any]) -> list[Any]:
        prompt, by, move = dump(entry).values()
        kind = move.pop("kind")
        # Inside a field, such as a deal's terms, most values are the defaults.
        move |= of_kind[kind].dump_python(entry.move, mode="json", exclude_defaults=True)
        # A field that the dump leaves out for being None must still hold its place before a later one.
        last = max(map(names[kind].index, move), default=-1)
        return [prompt, by, kind, *map(move.get, names[kind][: last + 1])]

    def from_row(row: list[Any]) -> dict[str, Any]:
        prompt, by, kind, *values = row
        move = dict(zip(names.get(kind, ()), values, strict=False), kind=kind)
        return {"prompt": prompt, "by": by, "move": move}

    entry = Entry[tagged(moves)]  # type: ignore[misc,valid-type]
    return TypeAdapter(Annotated[entry, WrapSerializer(to_row), BeforeValidator(from_row)])
