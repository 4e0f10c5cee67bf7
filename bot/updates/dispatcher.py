"""The way from an update to its handler: aiogram's dispatcher, with the middlewares in order."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update

from bot.delivery.ephemeral import EphemeralPages
from bot.delivery.outbox import Outbox
from bot.handlers import chat_router, inline_router, user_router
from bot.handlers.admins import Admins
from bot.middlewares import onlookers, throttling
from bot.middlewares.activity import ActivityMiddleware
from bot.middlewares.admission import AdmissionMiddleware
from bot.middlewares.answer import AnswerMiddleware
from bot.middlewares.bans import BansMiddleware
from bot.middlewares.context import ContextMiddleware
from bot.middlewares.onlookers import OnlookersMiddleware
from bot.middlewares.profiles import ProfilesMiddleware
from bot.middlewares.refusals import RefusalsMiddleware
from bot.middlewares.repeats import RepeatsMiddleware
from bot.middlewares.resuming import ResumingMiddleware
from bot.middlewares.throttling import ThrottlingMiddleware
from bot.middlewares.token_bucket import TokenBuckets
from core.service.service import Service

HandleUpdate = Callable[[Update], Awaitable[Any]]

# Outermost first. They run once a handler's filters have passed, so a group's chatter costs no request.
_TAPS = (
    RepeatsMiddleware,
    AnswerMiddleware,
    ThrottlingMiddleware,
    BansMiddleware,
    AdmissionMiddleware,
    ContextMiddleware,
    ActivityMiddleware,
    RefusalsMiddleware,
    ResumingMiddleware,
    ProfilesMiddleware,
)
_COMMANDS = (
    RepeatsMiddleware,
    ThrottlingMiddleware,
    BansMiddleware,
    AdmissionMiddleware,
    ContextMiddleware,
    ActivityMiddleware,
    OnlookersMiddleware,
    RefusalsMiddleware,
    ResumingMiddleware,
    ProfilesMiddleware,
)
_CHAT_EVENTS = (RepeatsMiddleware, AdmissionMiddleware, ContextMiddleware)

_dispatcher = Dispatcher(disable_fsm=True)
_dispatcher.include_routers(inline_router, user_router, chat_router)
for observer, middlewares in (
    (inline_router.inline_query, (ThrottlingMiddleware,)),
    (inline_router.callback_query, (AnswerMiddleware, ThrottlingMiddleware, BansMiddleware)),
    (user_router.callback_query, _TAPS),
    (user_router.message, _COMMANDS),
    (chat_router.message, _CHAT_EVENTS),
    (chat_router.my_chat_member, _CHAT_EVENTS),
):
    for middleware in middlewares:
        observer.middleware(middleware())


def update_handler(bot: Bot, bot_name: str, service: Service) -> HandleUpdate:
    """Gives the function that handles one update. That returns a tap's answer, or a `Later`."""
    return partial(
        _dispatcher.feed_update,
        bot,
        bot_name=bot_name,
        service=service,
        outbox=Outbox(service.store),
        ephemeral=EphemeralPages(bot, bot_name, service.store),
        admins=Admins(bot),
        user_buckets=TokenBuckets(throttling.BURST, throttling.PER_SECOND),
        onlooker_buckets=TokenBuckets(onlookers.BURST, onlookers.PER_SECOND),
    )
