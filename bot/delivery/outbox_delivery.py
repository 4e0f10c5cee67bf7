"""Sending one message of the outbox."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from zlib import crc32

from bot.delivery.addresses import is_private
from bot.delivery.cards import edit_card
from bot.delivery.errors import MessageGone, NoUploads
from bot.delivery.messages import Illustrated, Outgoing, RecordFile, RemoveButtons, StandingsFile
from bot.delivery.outbox import Outbox
from bot.delivery.pictures import send_picture
from bot.delivery.screens import live_boards
from bot.delivery.sender import Sender
from bot.delivery.tournaments import send_about_tournament
from bot.views.drawing.chart import draw_chances
from bot.views.drawing.result_card import draw_result_card
from bot.views.games import title
from bot.views.page import Page
from bot.views.pages import daily, finding
from bot.views.pages.review import result_caption, review_keyboard, review_text
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator
from core.store.formats import formats
from core.store.keys import Address
from core.store.queues.notices import (
    Banned,
    CardChanged,
    DailyReminder,
    DailyScore,
    Forgotten,
    Halted,
    ReviewDone,
    ReviewFailed,
    SearchLapsed,
    SetAside,
    TournamentNews,
)
from core.store.store import Store
from core.table.model import AnyEntry, Ending
from core.table.record import Record, write_record


async def send_message(store: Store, sender: Sender, address: Address, outgoing: Outgoing) -> None:
    """Makes one request at most. A plain sender sends no file, but text in its place."""
    match outgoing:
        case Page(text, keyboard, None):
            await sender.send(text, keyboard)
        case Page(text, keyboard, int(message)):
            # A made-up tap on the board must not turn it into a page.
            if message in await live_boards(store, address):
                return
            with suppress(MessageGone):
                await sender.edit_text(message, text, keyboard)
        case RemoveButtons(message):
            with suppress(MessageGone):
                await sender.remove_buttons(message)
        case Illustrated(picture, caption, text, language):
            draw = partial(picture.draw, sender.translator(language))
            await send_picture(
                store, sender, f"text:{picture.kind}:{crc32(text.encode())}", draw, caption, text
            )
        case CardChanged():
            await edit_card(store, sender, outgoing)
        case RecordFile():
            await _send_record(store, sender, address, outgoing)
        case ReviewDone():
            await _send_review(store, sender, address, outgoing)
        case ReviewFailed(language):
            await sender.send(sender.translator(language)("review-failed"), [])
        case Halted(language):
            await sender.send((await _translator(store, sender, language))("halted"), [])
        case Forgotten(language):
            await sender.send(sender.translator(language)("forgotten"), [])
        case Banned(language):
            await sender.send((await _translator(store, sender, language))("hosting-banned"), [])
        case DailyScore(standing, days, is_reminded, language):
            t = await _translator(store, sender, language)
            page = daily.scored(t, standing, days, is_reminded, sender.bot_name)
            await sender.send(page.text, page.keyboard)
        case DailyReminder(days, is_last, language):
            page = daily.reminder(await _translator(store, sender, language), days, is_last)
            await sender.send(page.text, page.keyboard)
        case SearchLapsed(speed, choice, language):
            page = finding.lapsed(await _translator(store, sender, language), speed, choice)
            await sender.send(page.text, page.keyboard)
        case TournamentNews() | StandingsFile():
            await send_about_tournament(store, sender, outgoing)
        case SetAside():
            chosen = (await store.tables.load(address)).language
            # The table that knew the chat's language is the thing that was lost.
            texts = [sender.translator(code)("set-aside") for code in ([chosen] if chosen else LANGUAGES)]
            await sender.send("\n\n".join(texts), [])


async def _translator(store: Store, sender: Sender, language: str) -> Translator:
    """Speaks the language that the chat has chosen, or else this one."""
    return sender.translator((await store.tables.load(sender.address)).language or language)


async def _send_record(store: Store, sender: Sender, address: Address, outgoing: RecordFile) -> None:
    here, found = await store.directory.by_id(address, outgoing.table)
    table = found[0].table if found else here.table
    if table is None or table.id != outgoing.table:
        table = game.table if (game := await store.archive.find(address.bot, outgoing.table)) else None
    t = sender.translator(outgoing.language)
    if sender.plain:
        await sender.send(t("record-not-sent"), [])
        return
    if table is None or (logged := await store.archive.log(address.bot, table)) is None:
        await sender.send(t("refusal-no_record"), [])
        return
    record = record_of(TableView(table, t), *logged)
    caption = t("record-caption", game=title(t, table.game), command="boardroom replay")
    try:
        await sender.send_file(f"{table.game}-{table.id}.json", write_record(record), caption)
    except NoUploads:
        await Outbox(store).add(address, "refusal", Page(t("record-not-sent")))


def record_of(view: TableView[Any], opening: Any, entries: Sequence[AnyEntry]) -> Record:
    table = view.table
    forfeited = [each.forfeited for each in (table.outcome.placings if table.outcome else table.seats)]
    absent = [seat for seat, is_last in enumerate(forfeited) if is_last]
    ended_early = table.outcome is not None and table.outcome.ending in (
        Ending.AGREED,
        Ending.CONCEDED,
        Ending.OUT_OF_TIME,
    )
    return Record(table.game, view.names, opening, [entry.move for entry in entries], absent, ended_early)


async def _send_review(store: Store, sender: Sender, address: Address, outgoing: ReviewDone) -> None:
    if (game := await store.archive.find(address.bot, outgoing.table)) is None:
        return
    view = TableView(game.table, sender.translator(outgoing.language))
    review = formats(game.table.game).review.validate_json(outgoing.review)
    subject = f"review-text:{outgoing.table}:{outgoing.seat}"
    if outgoing.seat is None:
        text = result_caption(view, review)
        await send_picture(store, sender, subject, lambda: draw_result_card(view, review), text, text)
    else:
        text = review_text(view, review, outgoing.seat)
        marked = [(game.table.rules.turn(each.state), outgoing.seat) for each in review.mistakes]
        chart = partial(draw_chances, view, review.chances, review.rounds, marked)
        keyboard = review_keyboard(view, review, "" if is_private(address) else sender.bot_name)
        await send_picture(store, sender, subject, chart, text, text, keyboard)
