"""Sending a picture that is no board."""

from collections.abc import Callable, Sequence

from bot.delivery.errors import NoUploads
from bot.delivery.outbox import Outbox
from bot.delivery.render_pool import render
from bot.delivery.sender import Sender
from bot.views.keyboards.buttons import Button
from bot.views.page import Page
from core.store.store import Store


async def send_picture(
    store: Store,
    sender: Sender,
    subject: str,
    draw: Callable[[], bytes],
    caption: str,
    text: str,
    keyboard: Sequence[list[Button]] = (),
) -> None:
    """Where the picture cannot go, `text` goes instead, under `subject`."""
    picture = None if sender.plain else await render(draw)
    try:
        await sender.send(caption if picture else text, [*keyboard], picture)
    except NoUploads:
        await Outbox(store).add(sender.address, subject, Page(text, [*keyboard]), reading=True)
