"""Inline mode: queries that wait for their results, and the messages that people make of those."""

import asyncio
from dataclasses import dataclass

from bot.playground.chats import Keyboard, Message, Text
from bot.playground.ephemeral import Ephemeral
from bot.playground.keyboards import DATA_BYTES, parse_keyboard
from bot.playground.limits import Limits
from bot.playground.messaging import Messaging
from bot.playground.wire import Params, bad_request
from bot.playground.world import World

MOST_RESULTS, CACHE_SECONDS = 50, 300


@dataclass(frozen=True)
class Result:
    id: str
    title: str
    description: str
    body: Text
    keyboard: Keyboard


@dataclass(frozen=True)
class Results:
    results: list[Result]
    cache_time: int
    is_personal: bool
    button: str = ""
    """The label of a button above the results, which sends the bot /start with `start`."""
    start: str = ""


class InlineMessaging(Messaging):
    """Edits as its parent does, but a message is named by its inline id, in whichever chat it is."""

    def __init__(
        self, world: World, limits: Limits, ephemeral: Ephemeral, queries: dict[str, asyncio.Future[Results]]
    ) -> None:
        super().__init__(world, limits, ephemeral)
        self._queries = queries

    def answer(self, params: Params) -> bool:
        waiting = self._queries.get(params.text("inline_query_id"))
        if waiting is None or waiting.done():
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        results = [self._result(fields) for fields in params.array("results") or []]
        if len(results) > MOST_RESULTS:
            raise bad_request("RESULTS_TOO_MUCH")
        if len({each.id for each in results}) < len(results):
            raise bad_request("RESULT_ID_DUPLICATE")
        button, cached = Params(params.mapping("button") or {}), params.number("cache_time")
        waiting.set_result(
            Results(
                results,
                CACHE_SECONDS if cached is None else cached,
                params.flag("is_personal"),
                button.text("text"),
                button.text("start_parameter"),
            )
        )
        return True

    def _result(self, fields: object) -> Result:
        result = Params(fields if isinstance(fields, dict) else {})
        if result.text("type") != "article":
            raise bad_request("can't parse inline query result: the playground shows only articles")
        if not 0 < len(result.text("id").encode(errors="replace")) <= DATA_BYTES:
            raise bad_request("RESULT_ID_INVALID")
        if not result.text("title"):
            raise bad_request("ARTICLE_TITLE_EMPTY")
        content = result.mapping("input_message_content") or {}
        return Result(
            result.text("id"),
            result.text("title"),
            result.text("description"),
            self._text(Params(content | {"text": content.get("message_text")})),
            parse_keyboard(result.mapping("reply_markup")),
        )

    def _editable(self, params: Params) -> Message:
        for chat in self._world.chats.values():
            for message in chat.messages:
                if message.inline_id == params.text("inline_message_id"):
                    return message
        raise bad_request("MESSAGE_ID_INVALID")
