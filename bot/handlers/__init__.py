"""From Telegram's updates to commands on a table."""

from random import Random, SystemRandom

from aiogram import Dispatcher, Router

from bot.handlers import lobby, membership, moves, opening, pages, records, sitting
from bot.handlers.reception import Reception
from core.store.store import Store


def make_dispatcher(store: Store, bot_name: str, dice: Random | None = None) -> Dispatcher:
    dispatcher = Dispatcher(disable_fsm=True, store=store, bot_name=bot_name)
    reception = Reception(store, bot_name, dice or SystemRandom())
    # Taps are received before their filters run, so that each gets an answer. Messages are received after, so
    # that a group's chatter costs nothing.
    dispatcher.callback_query.outer_middleware(reception.on_tap)
    people, chats = Router(name="people"), Router(name="chats")
    people.message.middleware(reception.on_command)
    chats.message.middleware(reception.on_chat_event)
    chats.my_chat_member.middleware(reception.on_chat_event)
    for handlers in (moves, lobby, opening, sitting, records, pages):
        handlers.register(people)
    membership.register(chats)
    dispatcher.include_routers(people, chats)
    return dispatcher
