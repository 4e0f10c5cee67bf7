"""Bringing an accepted card up to date with the stored table."""

from contextlib import suppress

from bot.delivery.errors import MessageGone
from bot.delivery.sender import Sender
from bot.views.cards import accepted
from bot.views.translator import Translator
from core.store.queues.notices import CardChanged
from core.store.store import Store


async def edit_card(store: Store, sender: Sender, card: CardChanged) -> None:
    address = sender.address
    found = (await store.directory.by_id(address, card.table)).tables
    game = found[0] if found else await store.archive.find(address.bot, card.table)
    page = accepted(Translator(card.language), card.game, game.table if game else None)
    with suppress(MessageGone):
        await sender.edit_inline(card.message, page.text, page.keyboard)
