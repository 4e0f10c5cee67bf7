"""Which table a command means."""

from collections.abc import Callable

from bot.handlers.context import UpdateContext
from core.service import finding
from core.table.model import AnyTable


async def find_table(context: UpdateContext, suits: Callable[[AnyTable], object] = lambda _: True) -> None:
    """A button or a reply has named its table. Any other command means one of the sender's that it suits."""
    if not context.is_tap and context.replied_table is None:
        await finding.turn_to_own(context.request, suits)
