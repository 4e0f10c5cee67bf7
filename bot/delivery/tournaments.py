"""Sending what a tournament has to tell, and keeping its message in the group up to date."""

from dataclasses import replace

from bot.delivery.boards import remove_board
from bot.delivery.errors import MessageGone, NoUploads
from bot.delivery.live_board import LIVE_BOARD, SEND_ANEW, LiveBoard, read_live_board
from bot.delivery.messages import StandingsFile
from bot.delivery.outbox import Outbox
from bot.delivery.pictures import send_picture
from bot.delivery.render_pool import render
from bot.delivery.sender import Sender
from bot.views.page import Page
from bot.views.tournament import in_group, in_private
from bot.views.tournament.pictures import draw_podium, draw_standings
from bot.views.tournament.spreadsheet import standings_file
from bot.views.tournament.view import TournamentView
from core.store.queues.notices import TournamentNews
from core.store.store import Store
from core.store.tournaments import LIFE, posted_key, subject_of
from core.tournament.news import News


async def send_about_tournament(
    store: Store, sender: Sender, outgoing: TournamentNews | StandingsFile
) -> None:
    if (stored := await store.tournaments.load(sender.address.bot, outgoing.tournament)) is None:
        return
    chat = await store.tables.load(sender.address)
    t = sender.translator(chat.language or outgoing.language)
    view = TournamentView(stored.event, t, store.clock.time_of_day)
    match outgoing:
        case StandingsFile():
            await _send_file(store, sender, view)
        case TournamentNews(news=News.CHANGED):
            await _keep_up_to_date(store, sender, view, outgoing, not chat.text_board)
        case TournamentNews(news=News.PODIUM) if chat.text_board:
            page = in_group.podium(view)
            await sender.send(page.text, page.keyboard)
        case TournamentNews(news=News.PODIUM):
            page, subject = in_group.podium(view), f"podium:{outgoing.tournament}"
            await send_picture(
                store, sender, subject, lambda: draw_podium(view), page.text, page.text, page.keyboard
            )
        case TournamentNews(news=News.ROUND):
            page = in_group.round_begun(view, outgoing.round)
            await sender.send(page.text, page.keyboard)
        case TournamentNews(_, news, number):
            page = in_private.told(view, news, number, sender.address.chat)
            await sender.send(page.text, page.keyboard)


async def _send_file(store: Store, sender: Sender, view: TournamentView) -> None:
    failure = Page(view.t("standings-not-sent"))
    try:
        if sender.plain:
            await sender.send(failure.text, [])
        else:
            name = f"tournament-{view.event.id}.csv"
            await sender.send_file(name, standings_file(view), f"{view.heading}\n{view.state}")
    except NoUploads:
        await Outbox(store).add(sender.address, "refusal", failure)


async def _keep_up_to_date(
    store: Store, sender: Sender, view: TournamentView, notice: TournamentNews, wants_picture: bool
) -> None:
    """Like a board, it is edited while it can be, and otherwise sent anew in place of the old one."""
    event, key = view.event, posted_key(sender.address, view.event.id)
    old = read_live_board(await store.redis.get(key))
    may_upload = wants_picture and event.rounds and old.no_photos != event.reposts and not sender.plain
    picture = await render(lambda: draw_standings(view)) if may_upload else None
    is_same = (old.reposts, old.picture is None) == (event.reposts, picture is None) and not sender.plain
    page = in_group.main_message(view, under_picture=picture is not None)
    try:
        message = await _show(
            sender, page, picture, old.message if is_same else None, silent=bool(event.rounds)
        )
    except (MessageGone, NoUploads) as error:
        is_gone = isinstance(error, MessageGone)
        note = replace(old, reposts=SEND_ANEW) if is_gone else replace(old, no_photos=event.reposts)
        await Outbox(store).add(sender.address, subject_of(notice), notice)
    else:
        note = LiveBoard(message, event.reposts, "standings" if picture else None, no_photos=old.no_photos)
    await store.redis.set(key, LIVE_BOARD.dump_json(note), ex=LIFE)
    if old.message and old.message != note.message:
        await remove_board(store, sender, sender.address, old.message)


async def _show(sender: Sender, page: Page, picture: bytes | None, message: int | None, silent: bool) -> int:
    if message is None:
        return await sender.send(page.text, page.keyboard, picture, silent)
    if picture:
        await sender.edit_picture(message, page.text, page.keyboard, picture)
    else:
        await sender.edit_text(message, page.text, page.keyboard)
    return message
