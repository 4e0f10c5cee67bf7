"""Reading and writing buttons' data, as it is on the wire, without the bot's own classes."""

from typing import NamedTuple


class Tap(NamedTuple):
    table: str | None
    prompt: int | None
    action: str
    arg: str

    @property
    def is_move(self):
        return self.prompt is not None


def unpack(data):
    """None for a link."""
    match (data or "").split(":"):
        case ["g", table, prompt, action, arg]:
            return Tap(table, int(prompt), action, arg)
        case ["t", table, action, arg]:
            return Tap(table, None, action, arg)
        case ["m", action, arg]:
            return Tap(None, None, action, arg)
    return None


def move_data(table, prompt, action, arg=""):
    return f"g:{table}:{prompt}:{action}:{arg}"


def idle_data(table):
    """A move that is legal at any early prompt of either game."""
    return move_data(table.id, table.prompt, "roll" if table.awaits_roll else "pass")


def table_data(table, action, arg=""):
    return f"t:{table}:{action}:{arg}"


def acknowledges(toast):
    """An answer that is no refusal is empty, tells a player's move, or says that the board must wait."""
    return toast is not None and toast[:1] in "🦊🐼🐤🐷🐻🐨⏳"
