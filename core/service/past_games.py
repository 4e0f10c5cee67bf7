"""Reading games: the recent ones, a player's own, and a table's reference."""

from core.games.protocol import Refused
from core.service.request import Request
from core.store.keys import Address
from core.store.queues.tasks import MakeReview
from core.store.tables.directory import OpenTable
from core.table.model import AnyTable, Refusal


async def recent(request: Request) -> list[AnyTable]:
    """Gives a group's games; in private, the user's from all chats."""
    if request.by.in_group:
        return await request.store.history.of_chat(request.address)
    return await request.store.history.of_user(request.address.bot, request.user)


async def to_export(request: Request, replied: str | None) -> AnyTable:
    """Gives the game that is replied to, or under way, or else the chat's last."""
    table, games = request.snapshot.table, await recent(request)
    if meant := next((game for game in games if game.id == replied), None):
        return meant
    if table and table.live and table.state is not None and not table.exercise:
        return table
    ended = [
        game for game in (table, *games) if game and game.is_kept and game.screen_in(request.address.chat)
    ]
    if not ended:
        raise Refused(Refusal.NO_RECORD)
    return max(ended, key=lambda game: game.moved)


async def own_game(request: Request, table_id: str) -> AnyTable:
    game = await request.store.archive.find(request.address.bot, table_id)
    # A stranger is not even told that there was such a game.
    if not game or not (request.user in game.table.users or game.table.screen_in(request.address.chat)):
        raise Refused(Refusal.NO_RECORD)
    if request.user not in game.table.users:
        raise Refused(Refusal.NOT_ITS_PLAYER)
    await request.require_admitted(game.table)
    return game.table


async def ask_review(request: Request, table_id: str, language: str) -> None:
    table = await own_game(request, table_id)
    await request.store.tasks.add(
        MakeReview(request.address, table.id, table.seat_of(request.user), language)
    )


async def ask_result_card(request: Request, table_id: str, language: str) -> None:
    if not (await own_game(request, table_id)).winners:
        raise Refused(Refusal.BAD_BUTTON)
    await request.store.tasks.add(MakeReview(request.address, table_id, None, language))


async def to_look_up(request: Request, chat: int, topic: int, table_id: str, secret: str) -> OpenTable:
    """Gives a game to its players, and to its group's onlookers, whose link has the chat and the secret."""
    store, bot = request.store, request.address.bot
    shown_at = Address(bot, await store.archive.current_id(bot, chat), topic)
    here, found = await store.directory.by_id(shown_at, table_id)
    table, snapshot = found[0] if found else (here.table, here)
    if table is None or table.id != table_id or table.state is None:
        raise Refused(Refusal.GAME_OVER)
    if not (
        request.user in (*table.users, *table.onlookers)
        or (table.group and table.group.chat == shown_at.chat and table.has_secret(secret))
    ):
        raise Refused(Refusal.GAME_OVER)
    await request.require_admitted(table)
    return OpenTable(table, snapshot)
