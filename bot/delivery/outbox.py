"""Sending the letters of the outbox."""

from contextlib import suppress

from bot.delivery.client import Sender
from bot.delivery.easel import drawn
from bot.delivery.errors import MessageGone, NoUploads
from bot.delivery.posted import read_posted
from bot.views.drawing.chart import draw_chances
from bot.views.games import title
from bot.views.review import review_text
from bot.views.scene import Scene
from bot.views.words import LANGUAGES
from core.store.formats import formats
from core.store.keys import Place
from core.store.letters import Halted, Letter, Page, RecordFile, Retire, ReviewDone, ReviewFailed, SetAside
from core.store.store import Store
from core.table.record import Record, write_record


async def deliver(store: Store, sender: Sender, place: Place, letter: Letter) -> None:
    """A plain sender sends no file either, but text in its place."""
    match letter:
        case Page(text, keyboard, None):
            await sender.send(text, keyboard)
        case Page(text, keyboard, int(message)):
            # A made-up tap on the board must not turn it into a page.
            if message == read_posted((await store.tables.load(place)).posted).message:
                return
            with suppress(MessageGone):
                await sender.edit_text(message, text, keyboard)
        case Retire(message):
            with suppress(MessageGone):
                await sender.remove_buttons(message)
        case RecordFile():
            await _record(store, sender, place, letter)
        case ReviewDone():
            await _review(store, sender, place, letter)
        case ReviewFailed(language):
            await sender.send(sender.words(language)("review-failed"), [])
        case Halted(language):
            await sender.send(sender.words(language)("halted"), [])
        case SetAside():
            chosen = (await store.tables.load(place)).language
            # The table that knew the chat's language is the thing that was lost.
            texts = [sender.words(code)("set-aside") for code in ([chosen] if chosen else LANGUAGES)]
            await sender.send("\n\n".join(texts), [])


async def _record(store: Store, sender: Sender, place: Place, letter: RecordFile) -> None:
    table = (await store.tables.load(place)).table
    if table is None or table.id != letter.table:
        table = game.table if (game := await store.archive.find(place.bot, letter.table)) else None
    t = sender.words(letter.language)
    if sender.plain:
        await sender.send(t("record-not-sent"), [])
        return
    if table is None or (logged := await store.archive.log(place.bot, table)) is None:
        await sender.send(t("refusal-no_record"), [])
        return
    opening, entries = logged
    absent = [index for index, seat in enumerate(table.seats) if seat.away]
    record = Record(table.game, Scene(table, t).names, opening, [entry.move for entry in entries], absent)
    caption = t("record-caption", game=title(t, table.game), command="boardroom replay")
    try:
        await sender.send_file(f"{table.game}-{table.id}.json", write_record(record), caption)
    except NoUploads:
        await store.mail.post(place, "refusal", Page(t("record-not-sent"), []))


async def _review(store: Store, sender: Sender, place: Place, letter: ReviewDone) -> None:
    if (game := await store.archive.find(place.bot, letter.table)) is None:
        return
    scene = Scene(game.table, sender.words(letter.language))
    review = formats(game.table.game).review.validate_json(letter.review)
    text = review_text(scene, review, letter.seat)
    chart = None if sender.plain else await drawn(lambda: draw_chances(scene, review.chances))
    try:
        await sender.send(text, [], chart)
    except NoUploads:
        await store.mail.post(place, f"review-text:{letter.table}:{letter.seat}", Page(text, []))
