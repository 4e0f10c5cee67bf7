"""Finding a tournament, signing up for it, withdrawing and watching."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from core.games.protocol import Refused
from core.service.request import Request
from core.store.keys import Address
from core.store.store import Store
from core.store.tournaments import Change
from core.table import screens
from core.table.model import AnyTable, Refusal
from core.tournament import entries
from core.tournament.model import Entry, Person, Tournament
from core.tournament.rounds import open_games


async def find(request: Request, tournament: str) -> Tournament:
    """Gives it to its group, to those whom it names, and to members who have just come from the group."""
    tournaments, bot = request.store.tournaments, request.address.bot
    if (stored := await tournaments.load(bot, tournament)) is None:
        raise Refused(Refusal.NO_TOURNAMENT)
    if request.by.in_group:
        if (await tournaments.group_of(bot, stored.event)).chat != request.address.chat:
            raise Refused(Refusal.NO_TOURNAMENT)
    elif request.user not in stored.event.users:
        await _require_invited(request, tournament)
    return stored.event


async def _require_invited(request: Request, tournament: str) -> None:
    if not await request.store.tournaments.is_invited(request.address.bot, request.user, tournament):
        raise Refused(Refusal.NOT_INVITED)


async def invite(request: Request, event: Tournament) -> None:
    """Lets a member who has tapped in the group go on in their own chat. A link alone could be passed on."""
    await request.store.tournaments.invite(request.address.bot, request.user, event.id)


async def own_tournaments(request: Request) -> list[Tournament]:
    """Gives the requester's open ones, or else their last."""
    found = await request.store.tournaments.of_user(request.address.bot, request.user)
    return [event for event in found if event.live] or found[:1]


async def commit(request: Request, event: Tournament, change: Change) -> Tournament:
    return await request.store.tournaments.commit(request.address.bot, event.id, change)


def person_of(request: Request) -> Person:
    return Person(request.user, request.by.name, request.screen.language, request.address.topic)


async def sign_up(request: Request, event: Tournament) -> Tournament:
    """It is done in the player's own chat, so the bot is sure to reach them."""
    if event.entry_of(request.user) not in (Entry.PLAYING, Entry.ASKED):
        await _require_invited(request, event.id)
    return await commit(request, event, lambda latest: entries.sign_up(latest, person_of(request)))


async def withdraw(request: Request, event: Tournament) -> Tournament:
    return await commit(request, event, lambda latest: entries.withdraw(latest, request.user))


async def watch(request: Request, event: Tournament, table_id: str) -> None:
    """Shows an open table in the requester's own chat, in place of any that they were watching."""
    store, user = request.store, request.user
    if event.entry_of(user) not in (Entry.PLAYING, Entry.ASKED) and not event.is_organiser(user):
        await _require_invited(request, event.id)
    found = (await store.directory.by_id(request.address, table_id)).tables
    if not found or table_id not in [game.table for game in open_games(event)]:
        raise Refused(Refusal.GAME_OVER)
    request.turn_to(found[0].snapshot)
    await request.commit(lambda table: screens.add_onlooker(table, request.screen))
    await stop_watching(store, request.address, lambda other: other.id != table_id)


async def stop_watching(store: Store, own_chat: Address, which: Callable[[AnyTable], bool]) -> None:
    user = own_chat.chat
    for table, snapshot in await store.directory.in_chat(own_chat):
        if user in table.onlookers and which(table):
            await store.tables.try_commit(snapshot.address, lambda latest: screens.drop_screen(latest, user))


async def leave_group(store: Store, group: Address, user: int) -> None:
    if not (events := await store.tournaments.of_group(group)):
        return
    event, tables = events[0], {game.table for game in open_games(events[0])}
    await store.tournaments.uninvite(group.bot, user, event.id)
    await store.tournaments.commit(group.bot, event.id, lambda latest: entries.leave(latest, user))
    await stop_watching(store, Address(group.bot, user), lambda table: table.id in tables)


async def change_own(store: Store, bot: int, user: int, change: Change) -> None:
    """Changes each open tournament that names the user."""
    for event in await store.tournaments.of_user(bot, user):
        with suppress(Refused):
            await store.tournaments.commit(
                bot, event.id, lambda latest: change(latest) if latest.live else latest
            )


async def repost(store: Store, group: Address) -> None:
    """Has the message of a group's open tournament sent anew, in this topic."""

    def change(event: Tournament) -> Tournament:
        return replace(event, topic=group.topic, reposts=event.reposts + 1) if event.live else event

    for event in (await store.tournaments.of_group(group))[:1]:
        await store.tournaments.commit(group.bot, event.id, change)
