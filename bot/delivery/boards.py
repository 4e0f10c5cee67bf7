"""Bringing a table's live board in one chat up to date with the stored table."""

import logging
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from zlib import crc32

from bot.delivery.errors import Failed, MessageGone, NoUploads, Rejected, Undelivered, Unreachable
from bot.delivery.live_board import GIVEN_UP, SEND_ANEW, UPLOAD_TRIES, LiveBoard
from bot.delivery.messages import RemoveButtons
from bot.delivery.outbox import Outbox
from bot.delivery.render_pool import render
from bot.delivery.screens import Leased
from bot.delivery.sender import Sender
from bot.views.boards.board import Board, board
from bot.views.games import VIEWS
from bot.views.table_view import TableView, view_on
from core.service.screens import lose_contact
from core.store.keys import Address
from core.store.store import Store
from core.store.tables.commit import Change, Snapshot
from core.store.tables.directory import OpenTable
from core.table.clocks import board_shown, deadline_if_shown, starts_clock
from core.table.model import AnyTable, Arrival, Screen

log = logging.getLogger(__name__)


class ClockStart(NamedTuple):
    """The change that starts the turn's clock now that its board has arrived, and what to make it on."""

    snapshot: Snapshot
    change: Change


@dataclass(frozen=True)
class Painted:
    """What came of one try at a board."""

    live_board: LiveBoard | None = None
    retry: bool = False
    failed: bool = False
    """The next try should wait a little."""
    replaced: int | None = None
    """An older board, to be removed."""
    new: int | None = None
    """The board, if it was sent and not edited."""
    clock_start: ClockStart | None = None


async def paint(store: Store, sender: Sender, leased: Leased, anew: bool = False) -> Painted:
    """Sends or edits the board, in one request at most, for the limits to count. `anew` forbids an edit."""
    table, old = leased.snapshot.table, replace(leased.note, reposts=SEND_ANEW) if anew else leased.note
    if table is None or (screen := table.screen_in(sender.address.chat)) is None:
        return Painted(LiveBoard(), replaced=old.message if table or old.live else None)
    # One that has moved to another topic is due there too, and one that is cut off will be when it is back.
    if screen.topic != sender.address.topic or (screen.cut_off and table.live):
        return Painted()
    return await _paint(store, sender, leased.snapshot, table, screen, old)


async def _paint(
    store: Store, sender: Sender, snapshot: Snapshot, table: AnyTable, screen: Screen, old: LiveBoard
) -> Painted:
    deadline = deadline_if_shown(table, store.now())
    view = view_on(table, screen, sender.translator(snapshot.language or screen.language), sender.bot_name)
    if table.state is None:
        view = replace(view, has_cards=await sender.has_inline_mode())
    wants_picture = not snapshot.text_board and old.allows_picture(screen, store.now())
    shown = board(view, picture=wants_picture, deadline=deadline and store.clock.time_of_day(deadline))
    picture_key = _picture_key(view.table, view) if shown.with_picture else None
    same_board = (old.reposts, old.picture is None) == (screen.reposts, picture_key is None)
    message = old.message if same_board else None
    uploads = picture_key is not None and (message is None or picture_key != old.picture)
    sender.plain = old.plain == screen.reposts
    try:
        message = await _show(sender, view, shown, message, uploads, _is_silent(table, screen))
    except MessageGone:
        # Not yet forgotten: a message that cannot be edited may still be there to delete.
        return Painted(replace(old, reposts=SEND_ANEW), retry=True)
    except Rejected as error:
        log.warning("Telegram rejected the board: %s", str(error))
        return await _after_refusal(store, sender, snapshot, table, screen, old)
    except NoUploads as error:
        if picture_key is None:
            return await _after_refusal(store, sender, snapshot, table, screen, old)
        log.info("falling back to the text board: %s", str(error))
        return Painted(old.without_photos(screen), retry=True)
    except Failed as error:
        if not uploads:
            raise
        log.warning("a picture was not delivered: %s", str(error))
        note = old.after_bad_upload(screen, store.now(), UPLOAD_TRIES if sender.slow else 1)
        return Painted(note, retry=True, failed=True)
    note = replace(
        old,
        message=message,
        reposts=screen.reposts,
        picture=picture_key,
        live=table.live,
        refusals=0,
    )
    if uploads:
        note = note.after_bad_upload(screen, store.now()) if sender.slow else note.after_good_upload()
    elif not wants_picture and not snapshot.text_board:
        note = replace(note, no_photos=screen.reposts)
    clock_start = ClockStart(snapshot, lambda latest: board_shown(latest, table, deadline, store.now()))
    return Painted(
        note,
        replaced=old.message if old.message != message else None,
        new=message if message != old.message else None,
        clock_start=clock_start if starts_clock(table, screen) else None,
    )


def _is_silent(table: AnyTable, screen: Screen) -> bool:
    """A game makes a phone ring only to call somebody. A lobby does so too, unless it comes unasked for."""
    is_asked = any(seat.user == screen.user and seat.arrival is Arrival.ASKED for seat in table.seats)
    return screen.rings != screen.reposts and (table.state is not None or is_asked)


async def _show(
    sender: Sender, view: TableView[Any], shown: Board, message: int | None, uploads: bool, silent: bool
) -> int:
    """Edits the message, or sends one if there is none. Gives its id."""
    table, picture = view.table, None
    if uploads and (picture := await render(lambda: VIEWS[table.game].draw(view))) is None:
        raise NoUploads("it could not be drawn")
    if message is None:
        return await sender.send(shown.text, shown.keyboard, picture, silent)
    if picture:
        await sender.edit_picture(message, shown.text, shown.keyboard, picture)
    elif shown.with_picture:
        await sender.edit_caption(message, shown.text, shown.keyboard)
    else:
        await sender.edit_text(message, shown.text, shown.keyboard)
    return message


async def _after_refusal(
    store: Store, sender: Sender, snapshot: Snapshot, table: AnyTable, screen: Screen, old: LiveBoard
) -> Painted:
    note = old.after_refusal(screen)
    if note.refusals < GIVEN_UP:
        return Painted(note, retry=True, failed=True)
    log.error("Telegram rejects the board in every form")
    if table.live and len(table.screens) > 1:
        await lose_contact(store, [OpenTable(table, snapshot)], sender.address.chat)
    elif table.live:
        await store.tables.halt(snapshot.address)
    return Painted(LiveBoard(old.message, old.reposts, old.picture, live=old.live and table.live))


async def remove_board(store: Store, sender: Sender, address: Address, message: int) -> None:
    """Deletes an old board. After 48 hours that is refused, and it loses its buttons instead."""
    try:
        await sender.delete(message)
    except (MessageGone, Unreachable):
        pass
    except Undelivered:
        await Outbox(store).add(address, f"retire:{message}", RemoveButtons(message))


def _picture_key(table: AnyTable, view: TableView[object]) -> str:
    """Names what the picture is drawn from. While that stays the same, only the caption is sent."""
    seats = "".join(
        "f" if seat.forgotten else "c" if seat.user is None else "a" if seat.absence else "p"
        for seat in table.seats
    )
    names = crc32("\n".join(view.names).encode())
    key, draft = f"{table.prompt} {view.t.language} {seats} {names}", table.draft
    shows_draft = VIEWS[table.game].draws_draft(draft)
    return f"{key} {draft.page} {dict(draft.values)}" if shows_draft else key
