"""A table as one chat reads it."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import dropwhile
from typing import Any, Generic, TypeVar

from bot.views.keyboards.buttons import MOVE, TABLE, Button, TableAction, packed
from bot.views.translator import Translator, plain
from core.results.ladder import LADDER
from core.table.model import AnySeat, Arrival, Happening, Remark, Screen, Table
from core.table.screens import is_call, seen_on

State = TypeVar("State")

# Animals, which cannot be taken for a card's colour. The pictures draw the same ones.
SEAT_MARKS = ("🦊", "🐼", "🐤", "🐷", "🐻", "🐨")

ROBOT_MARKS = dict(zip(LADDER, ("🔩", "🔌", "🧲", "⚡", "👾", "🛸"), strict=True))

_LINK_START = re.compile(r"([@/#$.:])(?=\w)")


@lru_cache(maxsize=4096)
def as_text(name: str) -> str:
    """A name as HTML that Telegram will not turn into a link or command, nor let reorder the line."""
    text = html.escape(_LINK_START.sub("\\1\u2060", name), quote=False)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{text}\u2069" if right_to_left else text


def mention(user: int | None, name: str) -> str:
    """The name as a link, which notifies its owner if the message is new."""
    return f'<a href="tg://user?id={user}">{as_text(name)}</a>'


def told_apart(wanted: Iterable[str]) -> list[str]:
    names: list[str] = []
    for base in wanted:
        name, number = base, 1
        while name in names:
            number += 1
            name = f"{base} {number}"
        names.append(name)
    return names


@dataclass(frozen=True, eq=False)
class TableView(Generic[State]):
    table: Table[Any, State, Any, Any]
    t: Translator
    reader: int | None = None
    """The user whose own screen it is for. None in a group."""
    bot_name: str = ""
    page: str = ""
    """The page of the lobby that is open."""
    calls: bool = False
    """It is the board that has called the awaited player."""
    has_cards: bool = False
    """The bot's inline mode is on."""

    @property
    def in_private(self) -> bool:
        return self.table.group is None or self.reader is not None

    @property
    def own_seat(self) -> int | None:
        """The seat to address as "you": the reader's, unless they play alone."""
        if self.reader not in self.table.users or self.table.policy.alone:
            return None
        return self.table.seat_of(self.reader)

    @property
    def is_watching(self) -> bool:
        """Whether the open prompt is not for the reader."""
        return self.is_onlooker or (self.own_seat is not None and self.own_seat != self.table.awaited)

    @cached_property
    def is_onlooker(self) -> bool:
        return self.table.assignment is not None and self.reader in self.table.onlookers

    @property
    def state(self) -> State:
        assert self.table.state is not None
        return self.table.state

    @property
    def title(self) -> str:
        """The game's name, with a number if another such table was open, and a special kind's name."""
        table, title = self.table, self.t(f"game-{self.table.game}")
        title += f" #{table.number}" * (table.number > 1)
        if not table.policy.named:
            return title
        kind = "review" if table.exercise and table.exercise.steps else table.kind
        return f"{title} · {self.t(f'kind-{kind}')}"

    @cached_property
    def names(self) -> list[str]:
        """Plain text, never empty and all different."""
        return told_apart(seat.name or self._nameless(seat) for seat in self.table.seats)

    def _nameless(self, seat: AnySeat) -> str:
        if seat.forgotten:
            return self.t("name-forgotten")
        if seat.user is None and self.table.exercise:
            return self.t("name-rival")
        if seat.user is None and seat.level in LADDER:
            return self.t(f"robot-{seat.level}")
        return self.t("name-computer" if seat.user is None else "name-player")

    @cached_property
    def marks(self) -> list[str]:
        """All different: a robot has its own marker, and a second of its level an animal."""
        marks: list[str] = []
        for seat, marker in zip(self.table.seats, self.table.markers, strict=True):
            own = ROBOT_MARKS.get(seat.level) if seat.user is None else None
            marks.append(own if own and own not in marks else SEAT_MARKS[marker])
        return marks

    def name(self, seat: int) -> str:
        return as_text(self.names[seat])

    def who(self, seat: int) -> str:
        return f"{self.marks[seat]} {self.name(seat)}"

    def all_of(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.who, seats))

    def mention(self, seat: int) -> str:
        """A link leads to its owner's profile, which is no stranger's business."""
        if self.table.policy.strangers:
            return self.name(seat)
        return mention(self.table.seats[seat].user, self.names[seat])

    def events(self) -> Iterator[tuple[int, Any]]:
        """The game's recent events, oldest first, each with its turn."""
        return ((note.turn, note.event) for note in self.table.news if not isinstance(note.event, Remark))

    def as_of(self, event: Any) -> "TableView[State]":
        """Gives back to the robots the seats that latecomers have taken since an event of the news."""
        seats = list(self.table.seats)
        if all(seat.arrival is not Arrival.LATE for seat in seats):
            return self
        for note in dropwhile(lambda note: note.event is not event, self.table.news):
            if isinstance(note.event, Remark) and note.event.what is Happening.CAME_LATE:
                seats[note.event.seat] = replace(seats[note.event.seat], user=None, name="")
        return replace(self, table=replace(self.table, seats=tuple(seats)))

    def move_button(self, text: str, action: StrEnum, arg: object = "", style: str | None = None) -> Button:
        """A button for the open prompt."""
        return Button(plain(text), packed(MOVE, self.table.id, self.table.prompt, action, arg), style)

    def table_button(
        self, text: str, action: TableAction, arg: object = "", style: str | None = None
    ) -> Button:
        """A button that outlasts the prompt."""
        return Button(plain(text), packed(TABLE, self.table.id, action, arg), style)


def view_on(
    table: Table[Any, State, Any, Any], screen: Screen, t: Translator, bot_name: str = ""
) -> TableView[State]:
    """Gives the table as one of its screens shows it."""
    return TableView(seen_on(table, screen), t, screen.user, bot_name, screen.page, is_call(table, screen))
