"""Callback data. Buttons outlive releases, so an action keeps its name and meaning for good."""

from collections.abc import Sequence
from typing import NamedTuple

from core.store.letters import Button, Keyboard


class GameTap(NamedTuple):
    """Good for one prompt of one table."""

    table: str
    prompt: int
    action: str
    arg: str = ""

    def pack(self) -> str:
        return f"g:{self.table}:{self.prompt}:{self.action}:{self.arg}"


class TableTap(NamedTuple):
    """Good for as long as the table: joining, setting up, looking things up."""

    table: str
    action: str
    arg: str = ""

    def pack(self) -> str:
        return f"t:{self.table}:{self.action}:{self.arg}"


class MenuTap(NamedTuple):
    action: str
    arg: str = ""

    def pack(self) -> str:
        return f"m:{self.action}:{self.arg}"


Tap = GameTap | TableTap | MenuTap


def unpack(data: str | None) -> Tap | None:
    """A client can send any bytes."""
    match (data or "").split(":"):
        case ["g", table, prompt, action, arg] if prompt.isdecimal():
            return GameTap(table, int(prompt), action, arg)
        case ["t", table, action, arg]:
            return TableTap(table, action, arg)
        case ["m", action, arg]:
            return MenuTap(action, arg)
    return None


def menu_button(text: str, action: str, arg: str = "", style: str | None = None) -> Button:
    return Button(text, MenuTap(action, arg).pack(), style)


def rows_of(buttons: Sequence[Button], most: int) -> Keyboard:
    """As few rows as `most` allows, filled evenly."""
    if not buttons:
        return []
    rows = -(-len(buttons) // most)
    size = -(-len(buttons) // rows)
    return [list(buttons[start : start + size]) for start in range(0, len(buttons), size)]


def ticked(text: str, selected: bool) -> str:
    return f"✓ {text}" if selected else text
