"""The kinds of table, and what each allows. A new kind is a new row of POLICIES."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random


class Kind(StrEnum):
    SOLO = auto()
    LESSON = auto()
    GROUP = auto()
    INVITATION = auto()


class Role(Enum):
    """An admin is one of the group in which the table is shown."""

    NOBODY = auto()
    HOST = auto()
    HOST_OR_ADMIN = auto()


class Joining(Enum):
    NOBODY = auto()
    IN_GROUP = auto()  # its members, in the lobby or later in a robot's seat
    BY_LINK = auto()


class Rematch(Enum):
    NONE = auto()
    AT_ONCE = auto()
    ASKED = auto()  # of each person


class Scope(StrEnum):
    """The games from which one rating is made."""

    OVERALL = auto()
    GROUP = auto()
    MONTH = auto()  # of a group


Chance = Callable[[Random, str, int], Random]
"""Gives the generator for a move of chance, from the system's own, the table's secret and the turn."""


def fresh(system: Random, secret: str, turn: int) -> Random:
    return system


@dataclass(frozen=True, slots=True)
class Policy:
    managed_by: Role
    """Who may remove people from the lobby, call a stand-in and stop the table.

    With NOBODY, the clock is fixed.
    """
    joining: Joining = Joining.NOBODY
    pauses: bool = True
    hints: bool = True
    """Whether the setup may allow them."""
    alone: bool = False
    """It is for one person, who may take moves back."""
    rematch: Rematch = Rematch.NONE
    is_game: bool = True
    """Whether it is kept, and counts in anybody's totals."""
    ladder: bool = False
    ratings: tuple[Scope, ...] = ()
    chance: Chance = fresh


POLICIES = {
    Kind.SOLO: Policy(Role.HOST_OR_ADMIN, alone=True, rematch=Rematch.AT_ONCE, ladder=True),
    Kind.LESSON: Policy(Role.HOST_OR_ADMIN, alone=True, is_game=False),
    Kind.GROUP: Policy(Role.HOST_OR_ADMIN, Joining.IN_GROUP, rematch=Rematch.AT_ONCE, ratings=tuple(Scope)),
    Kind.INVITATION: Policy(Role.HOST, Joining.BY_LINK, rematch=Rematch.ASKED, ratings=(Scope.OVERALL,)),
}
