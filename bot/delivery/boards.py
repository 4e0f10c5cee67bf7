"""Bringing a table's live board in one chat up to date with the stored table."""

import logging
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.delivery.errors import Failed, MessageGone, NoUploads, Rejected, Undelivered
from bot.delivery.live_board import GIVEN_UP, SEND_ANEW, UPLOAD_TRIES, LiveBoard, posting, read_live_board
from bot.delivery.messages import RemoveButtons
from bot.delivery.outbox import Outbox
from bot.delivery.render_pool import render
from bot.delivery.screens import lose_contact
from bot.delivery.sender import Sender
from bot.views.boards.board import Board, board
from bot.views.games import VIEWS
from bot.views.table_view import TableView
from core.store.keys import Place
from core.store.store import Store
from core.store.tables.commit import Change, Snapshot
from core.table.clocks import board_shown, deadline_if_shown, is_warned, starts_clock
from core.table.model import AnyTable, Screen
from core.table.screens import seen_on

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


async def paint_home(store: Store, sender: Sender, snapshot: Snapshot, anew: bool = False) -> Painted:
    """Sends or edits the board, in one request at most, for the limits to count. `anew` forbids an edit."""
    if snapshot.table is None:
        return Painted()
    old = _note(snapshot, anew)
    # A new table has taken the place of a game whose end the chat has not seen yet.
    if (
        old.live
        and old.table != snapshot.table.id
        and (ended := await store.archive.find(snapshot.place.bot, old.table))
    ):
        return replace(await _paint(store, sender, snapshot, ended.table, None, old), retry=True)
    if snapshot.table.by_invitation:
        return Painted()
    return await _paint(store, sender, snapshot, snapshot.table, None, old)


async def paint_screen(store: Store, sender: Sender, snapshot: Snapshot, anew: bool = False) -> Painted:
    """Does the same on a player's own screen, or removes its board if the screen has gone."""
    table, old = snapshot.table, _note(snapshot, anew)
    if table is None or (screen := table.screen_in(sender.place.chat)) is None:
        return Painted(LiveBoard(), replaced=old.message)
    if screen.topic != sender.place.topic:  # it has moved to another topic, where it is due too
        return Painted()
    return await _paint(store, sender, snapshot, table, screen, old)


def _note(snapshot: Snapshot, anew: bool) -> LiveBoard:
    note = read_live_board(snapshot.live_board)
    return replace(note, reposts=SEND_ANEW) if anew else note


async def _paint(
    store: Store, sender: Sender, snapshot: Snapshot, stored: AnyTable, screen: Screen | None, old: LiveBoard
) -> Painted:
    table, deadline = seen_on(stored, screen), deadline_if_shown(stored, store.now())
    t = sender.translator(snapshot.language or table.language)
    view = TableView(table, t, screen.user if screen else None, sender.bot_name)
    wants_picture = not snapshot.text_board and old.allows_picture(table, store.now())
    shown = board(view, picture=wants_picture, deadline=deadline and store.clock.time_of_day(deadline))
    picture_key = _picture_key(table, view) if shown.with_picture else None
    same_board = (old.table, old.reposts, old.picture is None) == (*posting(table), picture_key is None)
    message = old.message if same_board else None
    uploads = picture_key is not None and (message is None or picture_key != old.picture)
    sender.plain = old.plain == posting(table)
    try:
        message = await _show(sender, view, shown, message, uploads)
    except MessageGone:
        # Not yet forgotten: a message that cannot be edited may still be there to delete.
        return Painted(replace(old, reposts=SEND_ANEW), retry=True)
    except Rejected as error:
        log.warning("Telegram rejected the board: %s", str(error))
        return await _after_refusal(store, sender, snapshot, table, old)
    except NoUploads as error:
        if picture_key is None:
            return await _after_refusal(store, sender, snapshot, table, old)
        log.info("falling back to the text board: %s", str(error))
        return Painted(old.without_photos(table), retry=True)
    except Failed as error:
        if not uploads:
            raise
        log.warning("a picture was not delivered: %s", str(error))
        note = old.after_bad_upload(table, store.now(), UPLOAD_TRIES if sender.slow else 1)
        return Painted(note, retry=True, failed=True)
    note = replace(
        old,
        table=table.id,
        message=message,
        reposts=table.reposts,
        picture=picture_key,
        live=table.live,
        refusals=0,
    )
    if uploads:
        note = note.after_bad_upload(table, store.now()) if sender.slow else note.after_good_upload()
    elif not wants_picture and not snapshot.text_board:
        note = replace(note, no_photos=posting(table))
    # The result of an earlier game stays in the chat.
    replaced = old.message if old.message != message and (old.live or old.table == table.id) else None
    clock_start = ClockStart(snapshot, lambda latest: board_shown(latest, stored, deadline, store.now()))
    return Painted(
        note,
        replaced=replaced,
        new=message if message != old.message else None,
        clock_start=clock_start if starts_clock(stored, screen) else None,
    )


async def _show(
    sender: Sender, view: TableView[Any], shown: Board, message: int | None, uploads: bool
) -> int:
    """Edits the message, or sends one if there is none. Gives its id."""
    table, picture = view.table, None
    if uploads and (picture := await render(lambda: VIEWS[table.game].draw(view))) is None:
        raise NoUploads("it could not be drawn")
    if message is None:
        # Only a mention or a warning should make a phone ring.
        silent = table.state is not None and table.wait.mention != table.reposts and not is_warned(table)
        return await sender.send(shown.text, shown.keyboard, picture, silent)
    if picture:
        await sender.edit_picture(message, shown.text, shown.keyboard, picture)
    elif shown.with_picture:
        await sender.edit_caption(message, shown.text, shown.keyboard)
    else:
        await sender.edit_text(message, shown.text, shown.keyboard)
    return message


async def _after_refusal(
    store: Store, sender: Sender, snapshot: Snapshot, table: AnyTable, old: LiveBoard
) -> Painted:
    note = old.after_refusal(table)
    if note.refusals < GIVEN_UP:
        return Painted(note, retry=True, failed=True)
    log.error("Telegram rejects the board in every form")
    if table.live and table.has_several_boards:
        await lose_contact(store, snapshot, sender.place.chat)
    elif table.live:
        await store.tables.halt(snapshot.place)
    return Painted(LiveBoard(old.table, old.message, old.reposts, old.picture, live=old.live and table.live))


async def remove_board(store: Store, sender: Sender, place: Place, message: int) -> None:
    """Deletes an old board. After 48 hours that is refused, and it loses its buttons instead."""
    try:
        await sender.delete(message)
    except MessageGone:
        pass
    except Undelivered:
        await Outbox(store).add(place, f"retire:{message}", RemoveButtons(message))


def _picture_key(table: AnyTable, view: TableView[object]) -> str:
    """Names what the picture is drawn from. While that stays the same, only the caption is sent."""
    seats = "".join(
        "f" if seat.forgotten else "c" if seat.user is None else "a" if seat.away else "p"
        for seat in table.seats
    )
    key, draft = f"{table.prompt} {view.t.language} {seats}", table.draft
    shows_draft = VIEWS[table.game].draws_draft(draft)
    return f"{key} {draft.page} {dict(draft.values)}" if shows_draft else key
