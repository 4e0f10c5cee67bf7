"""The ladder past its last robot: expansions, longer games and fuller tables."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from core.table.lobby import with_option
from core.table.model import AnyTable, Level

_DUEL = (Level.LEVEL6,)
_THREE, _FOUR = (*_DUEL, Level.LEVEL5), (*_DUEL, Level.LEVEL5, Level.LEVEL4)


class Stage(NamedTuple):
    name: str
    choices: Mapping[str, str]
    """Of options, as the lobby's buttons make them."""
    robots: tuple[Level, ...] = _DUEL

    def options(self, usual: Any) -> Any:
        for name, value in self.choices.items():
            usual = with_option(usual, name, value)
        return usual

    def is_played_at(self, table: AnyTable) -> bool:
        if sorted(seat.level for seat in table.seats if seat.is_robot) != sorted(self.robots):
            return False
        return bool(self.options(table.setup.options) == table.setup.options)


STAGES = {
    "business_club": (
        Stage("standard", {"length": "standard"}),
        Stage("long", {"length": "long"}),
        Stage("three", {}, _THREE),
        Stage("four", {}, _FOUR),
        Stage("six", {}, (*_FOUR, Level.LEVEL3, Level.LEVEL2)),
    ),
    "machi_koro": (
        Stage("harbor", {"harbor": "1", "millionaires_row": "0"}),
        Stage("millionaires_row", {"harbor": "0", "millionaires_row": "1"}),
        Stage("both", {"harbor": "1", "millionaires_row": "1"}),
        Stage("three", {}, _THREE),
        Stage("four", {}, _FOUR),
    ),
}
