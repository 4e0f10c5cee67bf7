"""Handles each chat's updates one after another, and the chats side by side."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Any

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import AnswerCallbackQuery, AnswerInlineQuery
from aiogram.types import CallbackQuery, Update

from bot.handlers.context import Later
from bot.metrics import TAP_TIME
from bot.updates.dispatcher import HandleUpdate
from bot.views.translator import Translator, language_for
from core.store.server.connection import MAX_CONNECTIONS
from core.store.server.outages import through_outages
from core.store.store import Store

log = logging.getLogger(__name__)

# A tap that has waited this long is told so, while its answer can still be shown.
LATE_TAP_SECONDS = 5.0
ANSWER_SECONDS = 10
# Handlers at work at a time. The other half of the connections, and of the loop's turns, is left for boards.
HANDLERS = MAX_CONNECTIONS // 2
# A handler that takes longer waits for something, and gives its place to the next.
SLOW_SECONDS = 0.25

Handling = asyncio.Task[None]


class UpdateQueue:
    def __init__(self, bot: Bot, handle: HandleUpdate, store: Store) -> None:
        self._bot, self._handle_update, self._store = bot, handle, store
        self._handling: dict[int, Handling] = {}
        self._last_of_chat: dict[int | None, Handling] = {}
        self._answering: set[asyncio.Task[None]] = set()
        self._arrived: dict[int, float] = {}
        self._places = asyncio.Semaphore(HANDLERS)

    def __len__(self) -> int:
        return len(self._handling)

    @property
    def longest_wait(self) -> float:
        """For how many seconds the oldest update has been here."""
        now = time.perf_counter()
        return now - next(iter(self._arrived.values()), now)

    def add(self, update: Update) -> Handling:
        """Queues an update. The task ends once it has had its effect, however long Redis is away."""
        if task := self._handling.get(update.update_id):
            return task
        chat = _chat_of(update)
        # What happened in a group comes before what happens in the supergroup that it has become.
        former = update.message and update.message.migrate_from_chat_id
        previous = [self._last_of_chat[each] for each in {chat, former or chat} if each in self._last_of_chat]
        task = asyncio.create_task(self._handle(update, chat, previous))
        self._handling[update.update_id] = self._last_of_chat[chat] = task
        return task

    async def finish(self, seconds: float) -> None:
        """Lets what is under way end. The rest is dropped unconfirmed, so Telegram sends it again."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while tasks := [*self._handling.values(), *self._answering]:
                    await asyncio.wait(tasks)
        for task in [*self._handling.values(), *self._answering]:
            task.cancel()

    async def _handle(self, update: Update, chat: int | None, previous: list[Handling]) -> None:
        began, query = time.perf_counter(), update.callback_query
        self._arrived[update.update_id] = began
        late = query and asyncio.get_running_loop().call_later(
            LATE_TAP_SECONDS, self._tell, query, "toast-late"
        )
        try:
            if previous:
                await asyncio.wait(previous)
            answer = await through_outages(self._store.redis, lambda: self._feed(update))
        except Exception:
            self._failed(query)
        else:
            if isinstance(answer, AnswerCallbackQuery):
                self._in_background(self._answer(answer, began))
            elif isinstance(answer, AnswerInlineQuery):
                self._in_background(self._answer(answer))
            elif isinstance(answer, Later):
                self._in_background(self._finish(answer, query))
        finally:
            del self._arrived[update.update_id]
            if late:
                late.cancel()
            if self._last_of_chat[chat] is self._handling.pop(update.update_id):
                del self._last_of_chat[chat]

    async def _feed(self, update: Update) -> Any:
        if not (update.message or update.callback_query or update.inline_query or update.my_chat_member):
            return None
        await self._places.acquire()
        with ExitStack() as place:
            place.callback(self._places.release)
            place.callback(asyncio.get_running_loop().call_later(SLOW_SECONDS, place.close).cancel)
            return await self._handle_update(update)

    async def _finish(self, later: Later, query: CallbackQuery | None) -> None:
        try:
            answer = await through_outages(self._store.redis, later.finish)
        except Exception:
            self._failed(query)
        else:
            if isinstance(answer, AnswerCallbackQuery):
                await self._answer(answer)

    def _failed(self, query: CallbackQuery | None) -> None:
        log.exception("an update failed")
        if query:
            self._tell(query, "toast-trouble")

    def _tell(self, query: CallbackQuery, key: str) -> None:
        self._in_background(
            self._answer(query.answer(Translator(language_for(query.from_user.language_code))(key)))
        )

    def _in_background(self, answering: Coroutine[Any, Any, None]) -> None:
        """Sends an answer by itself, so that a slow one holds up neither its chat nor the next poll."""
        self._answering.add(task := asyncio.create_task(answering))
        task.add_done_callback(self._answering.discard)

    async def _answer(
        self, answer: AnswerCallbackQuery | AnswerInlineQuery, began: float | None = None
    ) -> None:
        with suppress(AiogramError):  # the toast is lost; the move stands
            await self._bot(answer, ANSWER_SECONDS)
        if began:
            TAP_TIME.observe(time.perf_counter() - began)


def _chat_of(update: Update) -> int | None:
    """What comes from a chat that the bot cannot name is in line with its sender's own chat."""
    event = (
        update.message or update.my_chat_member or (update.callback_query and update.callback_query.message)
    )
    if event:
        return event.chat.id
    query = update.callback_query or update.inline_query
    return query.from_user.id if query else None
