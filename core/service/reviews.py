"""What a review leaves behind for its player: their mistakes, and their accuracy."""

from typing import Any

from core.ai.review import Review
from core.store.puzzles import keep_mistakes
from core.store.results.careers import add_accuracy
from core.store.results.transaction import Transaction, review_mark
from core.store.store import Store
from core.store.tables.archive import Archived


async def keep_review(store: Store, bot: int, table_id: str, seat: int, review: Review[Any, Any]) -> None:
    """The accuracy counts once. The mistakes are kept anew each time, since old ones are dropped."""

    async def mistakes(transaction: Transaction, game: Archived) -> None:
        if (user := game.table.seats[seat].user) is not None:
            await keep_mistakes(transaction, bot, user, game.table, review.mistakes)

    async def accuracy(transaction: Transaction, game: Archived) -> None:
        own = game.table.seats[seat]
        if own.user is not None and review.accuracy is not None and not own.helped:
            await add_accuracy(transaction, game, own.user, review.accuracy)

    await store.outcomes.deliver(bot, table_id, None, mistakes)
    await store.outcomes.deliver(bot, table_id, review_mark(seat), accuracy)
