"""People who play by invitation, each from their own chat."""

import re
from random import Random

from bot.views.translator import Translator
from core.table.model import Status
from tests.e2e.world import PATIENCE, button


def joining(lobby):
    """The command that the lobby's link sends."""
    return "/start " + re.search(r"\?start=(join_\S+)", lobby.text)[1]


async def invite(world, game, *guests):
    """Alice opens a lobby from /start, and each guest, a name or a chat, opens its link. Gives the chats."""
    host = world.private()
    await host.tap("Play with a friend", on=(welcome := await host.ask("/start")))
    choice = await host.next_message(welcome)
    await world.playground.tap(choice, host.users[0], f"m:friend:{game}", timeout=PATIENCE)
    link = joining(await host.board())
    chats = [world.private(guest) if isinstance(guest, str) else guest for guest in guests]
    return [host, *[await chat.open(link) for chat in chats]]


async def playing(world, game, *guests, pace=None):
    """The same with the game begun, and the chats in the order of play."""
    rooms = await invite(world, game, *guests)
    host = rooms[0]
    if pace:
        await host.choose(Translator("en")(f"pace-{pace}"))
    await host.press("start", host.users[0])
    for room in rooms:
        await room.board()
    order = (await host.table()).users
    return sorted(rooms, key=lambda room: order.index(room.users[0].id))


async def mover(rooms):
    """The chat of whoever is awaited."""
    table = await rooms[0].until(lambda table: table.awaited is not None)
    return next(room for room in rooms if room.users[0].id == table.seats[table.awaited].user)


async def finish_turn(room):
    """Passes until somebody else is awaited."""
    while (table := await room.until(lambda t: t.awaited is not None)).awaited == table.seat_of(
        room.users[0].id
    ):
        await room.idle()


async def play_out(rooms, seed=0):
    """Gives each chat's result."""
    rng = Random(seed)
    while (await rooms[0].until(lambda t: t.awaited is not None or not t.live)).status is Status.PLAYING:
        await (await mover(rooms)).move(rng)
    return [await room.board() for room in rooms]


async def tap_own(room, label, on=None):
    """A tap by the chat's one member, whoever is awaited. Gives the toast."""
    message = on or await room.board()
    return (
        await room.playground.tap(message, room.users[0], button(message, label).data, timeout=PATIENCE)
    ).text


def moves_on(message):
    return [each for each in message.buttons if (each.data or "").startswith("g:")]


def rings(room, after):
    """The bot's later messages that make a phone ring."""
    return [message for message in room.posts() if message.id > after.id and not message.silent]
