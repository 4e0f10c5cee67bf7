"""Which edition a table plays. It is settled in the lobby, so a lobby starts with what it has shown."""

from dataclasses import replace
from random import Random
from typing import Any

from core.games import Editions
from core.table.model import AnyTable


def chosen_edition(table: AnyTable) -> str | None:
    """The name of the lobby's edition. None if it has no choice of them."""
    offered = table.lobby.editions
    return table.setup.edition if table.setup.edition in offered else next(iter(offered), None)


def in_edition(table: AnyTable, editions: Editions, rng: Random) -> AnyTable:
    """Offers a lobby the bot's editions, and gives it the numbers of the one that it has chosen."""
    table = replace(table, lobby=replace(table.lobby, editions=tuple(editions.get(table.game, ()))))
    if (name := chosen_edition(table)) is None:
        return table
    return _with_numbers(table, editions[table.game][name](rng), same=False)


def in_same_edition(table: AnyTable, played: AnyTable) -> AnyTable:
    """Gives a lobby the very numbers of a game that has been played."""
    return _with_numbers(table, played.setup.options.edition, same=True)


def can_be_repeated(played: AnyTable) -> bool:
    """Tells whether a finished game had numbers that a rematch would draw anew."""
    edition = getattr(played.setup.options, "edition", None)
    return bool(played.winners) and edition is not None and edition.seed is not None


def options_in_edition(game: str, options: Any, editions: Editions) -> Any:
    """Gives options the numbers of the default edition. If those are drawn, it is always the same sample."""
    if game not in editions:
        return options
    return replace(options, edition=next(iter(editions[game].values()))(Random(0)))


def _with_numbers(table: AnyTable, edition: Any, same: bool) -> AnyTable:
    setup = replace(table.setup, options=replace(table.setup.options, edition=edition))
    return replace(table, setup=setup, lobby=replace(table.lobby, same_edition=same))
