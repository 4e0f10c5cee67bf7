"""What happens around every handler: throttling, repeats, loading the table, refusals, and a tap's answer."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import Any

from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, InaccessibleMessage, Message, TelegramObject

from bot.handlers.chats import place_of, place_of_own
from bot.handlers.throttle import (
    BURST,
    COMMAND,
    ONLOOKER_BURST,
    ONLOOKER_PER_SECOND,
    PER_SECOND,
    TAP,
    Throttle,
)
from bot.handlers.visit import Alert, Answer, Visit
from bot.views.buttons import GameTap, MenuTap, TableTap, unpack
from bot.views.games import why
from bot.views.words import Words, clip, language_for, plain
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.letters import Page
from core.store.store import Store
from core.store.tables import AlreadyHandled
from core.table.model import Pause, Refusal, Status
from core.table.seats import regain_contact

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]
MAX_TOAST = 200


class Reception:
    def __init__(self, store: Store, bot_name: str, dice: Random) -> None:
        self._store, self._visit = store, partial(Visit, store=store, bot_name=bot_name, dice=dice)
        self._throttle = Throttle(BURST, PER_SECOND)
        self._onlookers = Throttle(ONLOOKER_BURST, ONLOOKER_PER_SECOND)

    async def on_command(self, handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(message, Message)
        sender = message.from_user.id if message.from_user and not message.sender_chat else message.chat.id
        if self._throttle.allows(sender, COMMAND):
            with suppress(AlreadyHandled), self._throttle.refunded_on_error(sender, COMMAND):
                await self._command(handler, message, data)

    async def on_tap(
        self, handler: Handler, query: TelegramObject, data: dict[str, Any]
    ) -> AnswerCallbackQuery | None:
        """Gives the answer. It is the acknowledgement, so it goes out only after the write."""
        assert isinstance(query, CallbackQuery)
        user = query.from_user
        t = Words(language_for(user.language_code))
        answer: Answer = t("toast-slow-down")
        if self._throttle.allows(user.id, TAP):
            try:
                with self._throttle.refunded_on_error(user.id, TAP):
                    answer = await self._tap(handler, query, data, t)
            except AlreadyHandled:
                return None  # an empty answer would acknowledge what may have been refused
        text = answer.text if isinstance(answer, Alert) else plain(answer or "")
        return query.answer(clip(text, MAX_TOAST) or None, show_alert=isinstance(answer, Alert))

    async def on_chat_event(self, handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
        place, receipt = Place(data["bot"].id, data["event_chat"].id), _receipt(data)
        with suppress(AlreadyHandled):
            await self._store.tables.load(place, receipt)
            await handler(event, data)
            await self._store.tables.add_receipt(place, receipt)

    async def _command(self, handler: Handler, message: Message, data: dict[str, Any]) -> None:
        bot, posing, receipt = data["bot"], message.sender_chat, _receipt(data)
        seen = await self._store.tables.load(await place_of(bot, self._store.tables, message), receipt)
        if seen.moved_to:
            seen = await self._store.tables.load(Place(bot.id, seen.moved_to), receipt)
        visit = self._visit(
            bot,
            seen=seen,
            sender=None if posing else message.from_user,
            receipt=receipt,
            anonymous_admin=bool(posing and posing.id == message.chat.id),
        )
        onlooker = (seen.place, visit.user_if_known)
        intrudes = self._store.pacing and visit.is_onlooker and visit.table.status is Status.PLAYING
        if intrudes and not self._onlookers.allows(onlooker, 1):
            return
        with self._onlookers.refunded_on_error(onlooker, intrudes):
            if refusal := await self._handle(handler, message, data, visit):
                await visit.post("refusal", Page(str(refusal), []))
            await visit.finish()

    async def _tap(self, handler: Handler, query: CallbackQuery, data: dict[str, Any], t: Words) -> Answer:
        bot, tables, tap, receipt = data["bot"], self._store.tables, unpack(query.data), _receipt(data)
        if tap is None or query.message is None:
            return t("refusal-bad_button")
        place = place_of_own(bot, query.message)
        if isinstance(query.message, InaccessibleMessage) and not isinstance(tap, MenuTap):
            place = place._replace(topic=(await tables.topics(place)).get(tap.table, 0))
        seen = await tables.load(place, receipt)
        # A group's old messages can still be tapped once it is a supergroup, where their ids name others.
        message = None if seen.moved_to else query.message.message_id
        if seen.moved_to:
            seen = await tables.load(Place(bot.id, seen.moved_to), receipt)
        visit = self._visit(
            bot, seen=seen, sender=query.from_user, receipt=receipt, tapped=True, message=message
        )
        answer = await self._handle(handler, query, data | {"tap": tap}, visit)
        await visit.finish()
        if visit.changed and isinstance(tap, GameTap):
            self._throttle.refund(query.from_user.id, TAP)  # playing fast is not flooding
        return answer

    async def _handle(
        self, handler: Handler, event: TelegramObject, data: dict[str, Any], visit: Visit
    ) -> Answer:
        try:
            out_of_reach = visit.seen.table and visit.seen.table.pause is Pause.UNREACHABLE
            if out_of_reach and not (visit.tapped and visit.is_onlooker):
                await visit.commit(regain_contact, last=False)
            answer: Answer = await handler(event, data | {"visit": visit})
            if answer is UNHANDLED:
                raise Refused(Refusal.BAD_BUTTON)
        except Refused as refused:
            return why(visit.t, refused.reason, visit.seen.table.game if visit.seen.table else None)
        return answer


def _receipt(data: dict[str, Any]) -> str:
    return str(data["event_update"].update_id)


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
