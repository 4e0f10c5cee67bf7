"""Challenge cards: signing one, tapping it, and taking the seat that it offers."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from secrets import compare_digest
from typing import Any, NamedTuple

from core.games import GAMES
from core.games.protocol import Refused
from core.service import screens, usage
from core.service.bans import is_banned
from core.service.forgetting import is_stored
from core.service.limits import at_seat_limit, most_tables, require_room, require_seat_to_spare
from core.service.opening import free_number, new_lobby
from core.service.request import Request
from core.service.service import Service
from core.store.cards import CARD_LIFE, TappedCard, home_of
from core.store.keys import NO_CHAT, Address
from core.store.secret import secret_of, signature
from core.store.tables.commit import Change
from core.table import cards, lobby
from core.table.model import (
    ID_LENGTH,
    AcceptedCard,
    AnySeat,
    AnyTable,
    ChallengeCard,
    Kind,
    Refusal,
    Screen,
    Seat,
)


class Sender(NamedTuple):
    name: str
    """Empty if it is not known."""
    is_reached: bool
    """Whether the bot can write to them."""


LookUp = Callable[[int], Awaitable[Sender]]


async def may_send(service: Service, user: int) -> bool:
    return not is_banned(service, user) and (service.allowed is None or await service.allowed.has(user))


async def offers(
    service: Service, own_chat: Address, language: str, typed: str, games: Mapping[str, Any]
) -> list[tuple[ChallengeCard, AnyTable]]:
    """Signs a card for the user's lobby if they have typed its id, or else for each game with its options.

    Each comes with the lobby that it leads to. Nothing is stored.
    """
    secret, user = await secret_of(service.store.redis, own_chat.bot), own_chat.chat

    def signed(subject: str, table: AnyTable | None) -> ChallengeCard:
        card = ChallengeCard(user, subject, language, int(service.now * 1000), "")
        return card._replace(signature=_signature(secret, card, table))

    table = await _open_table(service, own_chat.bot, typed) if len(typed) == ID_LENGTH else None
    if table and table.host == user and cards.takes_card(table):
        return [(signed(table.id, table), table)]
    return [
        (signed(game, None), _lobby(service, game, options, Seat(user), language))
        for game, options in games.items()
    ]


def _lobby(service: Service, game: str, options: Any, host: AnySeat, language: str) -> AnyTable:
    """Gives the lobby that the host would have opened to play with a friend."""
    assert host.user is not None
    screen = Screen(host.user, user=host.user, language=language)
    return new_lobby(service, game, Kind.INVITATION, lobby.friends_lineup(options), [host], [screen])


async def _open_table(service: Service, bot: int, table_id: str) -> AnyTable | None:
    found = (await service.store.directory.by_id(Address(bot, NO_CHAT), table_id)).tables
    return found[0].table if found else None


async def own_table(service: Service, bot: int, user: int, table_id: str) -> AnyTable:
    """Gives the table of an accepted card, to one of its players."""
    if (table := await _open_table(service, bot, table_id)) is None:
        raise Refused(Refusal.GAME_OVER)
    if user not in table.users:
        raise Refused(Refusal.CARD_TAKEN)
    return table


def _signature(secret: bytes, card: ChallengeCard, table: AnyTable | None) -> str:
    """That of a lobby's card covers the lobby's secret and host, so it ends with a change of either."""
    parts = card.sender, card.subject, card.language, card.issued, table and (table.secret, table.host)
    return signature(secret, "card", *parts)


async def tap(service: Service, bot: int, user: int, tapped: TappedCard) -> AnyTable | None:
    """Notes the tap, or gives the table if the user sits at it already.

    The seat is taken only in the user's own chat, so nobody gets a game to which the bot cannot call them.
    """
    if (table := await _check(service, bot, user, tapped.card)) and user in table.users:
        return table
    await service.store.tapped_cards.put(bot, user, tapped)
    return None


async def _check(service: Service, bot: int, user: int, card: ChallengeCard) -> AnyTable | None:
    """Raises Refused unless the card has a seat for the user. Gives its table, if it has one yet."""
    table = None if card.subject in GAMES else await _open_table(service, bot, card.subject)
    expected = _signature(await secret_of(service.store.redis, bot), card, table)
    if not compare_digest(expected, card.signature):
        raise Refused(Refusal.CARD_OLD)
    table = table or (await service.store.tables.load(home_of(bot, card))).table
    is_taken = table is not None and (card.subject in GAMES or not cards.takes_card(table))
    if user == card.sender and not is_taken:
        raise Refused(Refusal.CARD_OWN)
    if table and table.live and user in table.users:
        return table
    if is_taken:
        raise Refused(Refusal.CARD_TAKEN if table and table.card else Refusal.CARD_OLD)
    if service.now >= card.issued / 1000 + CARD_LIFE or not await may_send(service, card.sender):
        raise Refused(Refusal.CARD_OLD)
    return table


async def accept(request: Request, look_up: LookUp, options_of: Callable[[str], Any]) -> bool:
    """Seats the requester by the card that they have last tapped. A player gets their board.

    Gives True if the game has to wait for a sender who is out of reach.
    """
    service, bot = request.service, request.address.bot
    if (tapped := await request.store.tapped_cards.get(bot, request.user)) is None:
        raise Refused(Refusal.CARD_OLD)
    card, home = tapped.card, await request.store.tables.load(home_of(bot, tapped.card))
    if (table := await _check(service, bot, request.user, card)) and request.user in table.users:
        await screens.show_by_id(request, table.id)
        return False
    await require_room(request)
    await require_seat_to_spare(request)
    sender, person = await look_up(card.sender), await request.person()
    accepted = AcceptedCard(tapped.message, card.language)

    def seated(latest: AnyTable) -> AnyTable:
        return cards.accept(
            latest, accepted, person, request.screen, sender.is_reached, service.now, service.dice
        )

    if table:
        await _join(request, table, seated)
    else:
        table = seated(await _senders_lobby(request, card, sender.name, options_of(card.subject)))
        if not await is_stored(request.store, Address(bot, card.sender)):
            await usage.note_active(service, bot, card.sender)  # or the table would make them look old
        if (opened := await request.store.tables.open_once(home, table, request.receipt)) is None:
            raise Refused(Refusal.CARD_TAKEN)
        request.turn_to(opened)
        request.committed = True
    return not sender.is_reached


async def _join(request: Request, table: AnyTable, seated: Change) -> None:
    def if_still_valid(latest: AnyTable) -> AnyTable:
        if (latest.secret, latest.host) != (table.secret, table.host):
            raise Refused(Refusal.CARD_OLD)
        return seated(latest)

    if not (found := (await request.store.directory.by_id(request.address, table.id)).tables):
        raise Refused(Refusal.CARD_OLD)
    request.turn_to(found[0].snapshot)
    await request.commit(if_still_valid)


async def _senders_lobby(request: Request, card: ChallengeCard, name: str, options: Any) -> AnyTable:
    """Raises Refused if the sender has no room for one more table."""
    store, own_chat = request.store, Address(request.address.bot, card.sender)
    theirs = (await store.directory.at(own_chat)).counted
    if len(theirs) >= most_tables(in_group=False) or await at_seat_limit(store, own_chat, card.sender):
        raise Refused(Refusal.CARD_SENDER_BUSY)
    host: AnySeat = Seat(card.sender, name, quiet=await store.preferences.is_quiet(own_chat.bot, card.sender))
    table = _lobby(request.service, card.subject, options, host, card.language)
    return replace(table, number=free_number(table, [*theirs, *(request.shown or ())]))
