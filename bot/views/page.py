"""A text with buttons: any answer to a command. It waits in the outbox as it stands."""

from dataclasses import dataclass, field
from typing import Literal

from bot.views.keyboards.buttons import Keyboard


@dataclass(frozen=True)
class Page:
    text: str
    keyboard: Keyboard = field(default_factory=list)
    edit: int | None = None
    """The message that it replaces, if any."""
    kind: Literal["page"] = "page"
