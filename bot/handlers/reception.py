"""What happens around every handler: throttling, loading the table, refusals, and the answer to a tap."""

import logging
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

from aiogram import Bot
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, TelegramObject
from redis.exceptions import RedisError

from bot.handlers.throttle import COMMAND, TAP, Throttle
from bot.handlers.visit import Alert, Answer, Visit
from bot.views.buttons import GameTap, MenuTap, TableTap, unpack
from bot.views.games import why
from bot.views.words import Words, clip, language_for, plain
from core.games.protocol import Refused
from core.metrics import TAP_TIME
from core.store.keys import Place
from core.store.letters import Page
from core.store.store import Store
from core.table.model import Pause, Refusal
from core.table.seats import regain_contact

log = logging.getLogger(__name__)

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]
MAX_TOAST = 200
REPEATS_WITHIN = 3600


def place_of(bot: Bot, message: Message | InaccessibleMessage) -> Place:
    """A plain reply has a thread id too, but is no topic."""
    in_topic = isinstance(message, Message) and message.is_topic_message
    return Place(bot.id, message.chat.id, getattr(message, "message_thread_id", 0) if in_topic else 0)


class Reception:
    def __init__(self, store: Store, dice: Random) -> None:
        self._store, self._dice, self._throttle = store, dice, Throttle(store.now)

    async def on_command(self, handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(message, Message)
        bot, store, posing = data["bot"], self._store, message.sender_chat
        sender = None if posing else message.from_user
        if not self._throttle.allows(sender.id if sender else message.chat.id, COMMAND):
            return
        if not await store.preferences.first_time(
            bot.id, f"update:{data['event_update'].update_id}", REPEATS_WITHIN
        ):
            return
        seen = await store.tables.load(place_of(bot, message))
        visit = Visit(
            bot,
            store,
            self._dice,
            seen,
            sender,
            anonymous_admin=bool(posing and posing.id == message.chat.id),
        )
        if refusal := await self._handle(handler, message, data, visit):
            await visit.post("refusal", Page(str(refusal), []))

    async def on_tap(self, handler: Handler, query: TelegramObject, data: dict[str, Any]) -> None:
        """The answer is the acknowledgement, so it goes out only after the write."""
        assert isinstance(query, CallbackQuery)
        began, user = time.perf_counter(), query.from_user
        t = Words(language_for(user.language_code))
        answer: Answer = t("toast-slow-down")
        if self._throttle.allows(user.id, TAP):
            try:
                answer = await self._tap(handler, query, data, t)
            except Exception as error:
                log.error("a tap failed: %r", error, exc_info=not isinstance(error, RedisError))
                answer = t("toast-trouble")
        text = answer.text if isinstance(answer, Alert) else plain(answer or "")
        with suppress(AiogramError):  # the toast is lost; the move stands
            await query.answer(clip(text, MAX_TOAST) or None, show_alert=isinstance(answer, Alert))
        TAP_TIME.observe(time.perf_counter() - began)

    async def _tap(self, handler: Handler, query: CallbackQuery, data: dict[str, Any], t: Words) -> Answer:
        bot, store, tap = data["bot"], self._store, unpack(query.data)
        if tap is None or query.message is None:
            return t("refusal-bad_button")
        # A prompt makes a repeated move harmless. Buttons such as "add a computer" have none.
        if not isinstance(tap, GameTap) and not await store.preferences.first_time(
            bot.id, f"tap:{query.id}", REPEATS_WITHIN
        ):
            return None
        place = place_of(bot, query.message)
        if isinstance(query.message, InaccessibleMessage) and not isinstance(tap, MenuTap):
            place = place._replace(topic=(await store.tables.topics(place)).get(tap.table, 0))
        visit = Visit(
            bot,
            store,
            self._dice,
            await store.tables.load(place),
            query.from_user,
            tapped=query.message.message_id,
        )
        answer = await self._handle(handler, query, data | {"tap": tap}, visit)
        if visit.changed and isinstance(tap, GameTap):
            self._throttle.refund(query.from_user.id, TAP)
        return answer

    async def _handle(
        self, handler: Handler, event: TelegramObject, data: dict[str, Any], visit: Visit
    ) -> Answer:
        try:
            if visit.seen.table and visit.seen.table.pause is Pause.UNREACHABLE:
                await visit.commit(regain_contact)
            answer: Answer = await handler(event, data | {"visit": visit})
            if answer is UNHANDLED:
                raise Refused(Refusal.BAD_BUTTON)
        except Refused as refused:
            return why(visit.t, refused.reason, visit.seen.table.game if visit.seen.table else None)
        return answer


def tapped(kind: type[GameTap | TableTap | MenuTap], *actions: str) -> Callable[..., Awaitable[bool]]:
    """A filter. It is async because aiogram runs a plain function in a thread."""

    async def matches(_: CallbackQuery, tap: GameTap | TableTap | MenuTap) -> bool:
        return isinstance(tap, kind) and (not actions or tap.action in actions)

    return matches


@contextmanager
def well_formed() -> Iterator[None]:
    """Around reading a button's argument: data that we never sent gets a toast, not a traceback."""
    try:
        yield
    except (LookupError, ValueError) as error:
        raise Refused(Refusal.BAD_BUTTON) from error
