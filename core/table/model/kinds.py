"""The kinds of table, and what each allows. A new kind is a new row of POLICIES."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Kind(StrEnum):
    SOLO = auto()
    LESSON = auto()
    GROUP = auto()
    INVITATION = auto()
    DAILY = auto()
    PRACTICE = auto()
    PUZZLE = auto()  # or a step of a review
    MATCH = auto()  # between two who were looking for an opponent
    TOURNAMENT = auto()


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


@dataclass(frozen=True, slots=True)
class Policy:
    managed_by: Role
    """Who may remove people from the lobby, call a stand-in and stop the table.

    With NOBODY, the setup and the clock are fixed, and a lobby only asks whether everybody is ready.
    """
    joining: Joining = Joining.NOBODY
    pauses: bool = True
    timed: bool = True
    """Whether it can be given a clock, whose timeouts make moves."""
    hints: bool = True
    """Whether the setup may allow them, and one who plays alone may take moves back."""
    alone: bool = False
    """It is for one person."""
    rematch: Rematch = Rematch.NONE
    is_game: bool = True
    """Whether it is kept, and counts in anybody's totals."""
    ladder: bool = False
    ratings: tuple[Scope, ...] = ()
    editions: bool = False
    """Whether it takes one of the bot's editions. Otherwise it plays the options that it is given."""
    named: bool = False
    """Whether its boards and lists say what kind it is."""
    strangers: bool = False
    """Its players learn nothing of each other but a name and a rating, and can send fixed phrases."""
    waits_for_all: bool = True
    """Whether a player who lets their first turn run out gets further turns."""
    limited: bool = True
    """Whether it counts against the limits on open tables."""


POLICIES = {
    Kind.SOLO: Policy(Role.HOST_OR_ADMIN, alone=True, rematch=Rematch.AT_ONCE, ladder=True, editions=True),
    Kind.LESSON: Policy(Role.HOST_OR_ADMIN, alone=True, is_game=False, named=True),
    Kind.GROUP: Policy(
        Role.HOST_OR_ADMIN, Joining.IN_GROUP, rematch=Rematch.AT_ONCE, ratings=tuple(Scope), editions=True
    ),
    Kind.INVITATION: Policy(
        Role.HOST, Joining.BY_LINK, rematch=Rematch.ASKED, ratings=(Scope.OVERALL,), editions=True
    ),
    Kind.DAILY: Policy(Role.HOST, timed=False, hints=False, alone=True, named=True),
    Kind.PRACTICE: Policy(Role.HOST, alone=True, is_game=False, named=True),
    Kind.PUZZLE: Policy(
        Role.HOST, pauses=False, timed=False, hints=False, alone=True, is_game=False, named=True
    ),
    Kind.MATCH: Policy(
        Role.NOBODY,
        pauses=False,
        hints=False,
        rematch=Rematch.ASKED,
        ratings=(Scope.OVERALL,),
        editions=True,
        strangers=True,
        waits_for_all=False,
    ),
    Kind.TOURNAMENT: Policy(
        Role.NOBODY,
        pauses=False,
        hints=False,
        ratings=tuple(Scope),
        named=True,
        waits_for_all=False,
        limited=False,
    ),
}
