"""Bringing a chat's one live board up to date with the stored table."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from bot.delivery.client import Sender
from bot.delivery.easel import drawn
from bot.delivery.errors import MessageGone, NoPhotos, Rejected, Undelivered
from bot.views.board import board
from bot.views.games import VIEWS
from bot.views.scene import Scene
from bot.views.words import Words
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.letters import Retire
from core.store.store import Store
from core.table.clocks import board_shown, deadline_if_shown, is_warned
from core.table.model import AnyTable

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Posted:
    """What is known of the live board. It is stored beside the table."""

    table: str = ""
    message: int | None = None
    reposts: int = 0
    picture: str | None = None
    """What its picture was drawn from. None for a text board."""
    live: bool = False
    no_photos: tuple[str, int] | None = None
    """The table and repost at which a photo was refused. The next of either tries again."""


POSTED = TypeAdapter(Posted)


@dataclass(frozen=True)
class Painted:
    posted: Posted | None = None
    again: bool = False
    replaced: int | None = None
    """An older board, to be removed."""
    new: int | None = None
    """The board, if it was sent and not edited."""


async def paint(store: Store, sender: Sender, place: Place) -> Painted:
    """Makes one request at most, so that the limits can count it."""
    seen = await store.tables.load(place)
    if (table := seen.table) is None:
        return Painted()
    old = read_posted(seen.posted)
    scene = Scene(table, Words(seen.language or table.language))
    deadline = deadline_if_shown(table, store.now())
    wants_picture = not seen.text_board and old.no_photos != (table.id, table.reposts)
    view = board(scene, picture=wants_picture, deadline=deadline)
    subject = _subject(table, scene) if view.with_picture else None
    same_board = (old.table, old.reposts, old.picture is None) == (table.id, table.reposts, subject is None)
    message = old.message if same_board else None
    try:
        picture = None
        if subject and (message is None or subject != old.picture):
            picture = await drawn(lambda: VIEWS[table.game].draw(scene))
            if picture is None:
                raise NoPhotos
        if message is None:
            # Only a mention or a warning should make a phone ring.
            silent = table.state is not None and table.wait.mention != table.reposts and not is_warned(table)
            message = await sender.send(view.text, view.keyboard, picture, silent)
        elif picture:
            await sender.edit_picture(message, view.text, view.keyboard, picture)
        elif subject:
            await sender.edit_caption(message, view.text, view.keyboard)
        else:
            await sender.edit_text(message, view.text, view.keyboard)
    except MessageGone:
        # Not yet forgotten: a message that cannot be edited may still be there to delete.
        return Painted(replace(old, reposts=-1), again=True)
    except (NoPhotos, Rejected) as error:
        if not subject:
            raise
        log.info("falling back to the text board: %s", error)
        return Painted(replace(old, no_photos=(table.id, table.reposts)), again=True)
    with suppress(Refused):
        await store.tables.commit(
            seen, lambda now: board_shown(now, table, deadline, store.now()), redraw=False
        )
    # The result of an earlier game stays in the chat.
    replaced = old.message if old.message != message and (old.live or old.table == table.id) else None
    posted = Posted(table.id, message, table.reposts, subject, table.live, old.no_photos)
    return Painted(posted, replaced=replaced, new=message if message != old.message else None)


async def remove(store: Store, sender: Sender, place: Place, message: int) -> None:
    """After 48 hours a message cannot be deleted, but can still lose its buttons."""
    try:
        await sender.delete(message)
    except MessageGone:
        pass
    except Undelivered:
        await store.mail.post(place, f"retire:{message}", Retire(message))


def read_posted(stored: bytes | None) -> Posted:
    with suppress(ValidationError):
        return POSTED.validate_json(stored) if stored else Posted()
    return Posted()


def _subject(table: AnyTable, scene: Scene[object]) -> str:
    """While this stays the same, as it does through a draft, only the caption is sent."""
    seats = "".join("c" if seat.user is None else "a" if seat.away else "p" for seat in table.seats)
    return f"{table.prompt} {scene.t.language} {seats}"
