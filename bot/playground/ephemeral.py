"""Ephemeral messages, which one member of a group sees: when the bot may send one, and their loss."""

import time
from collections.abc import Callable

from bot.playground.chats import Chat, User
from bot.playground.wire import Params, bad_request
from bot.playground.world import World

ANSWER_SECONDS = 15

Trigger = str | int
"""A tap's query id, or an ephemeral command's id."""


class Ephemeral:
    def __init__(self, world: World) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.losses = 0
        """How many of the next messages are accepted and never shown."""
        self._world = world
        self._deadlines: dict[tuple[int, int, Trigger], float] = {}

    def allow_answer(self, chat: Chat, user: User, trigger: Trigger) -> None:
        self._expire()
        self._deadlines[chat.id, user.id, trigger] = self.clock() + ANSWER_SECONDS

    def reader(self, chat: Chat, params: Params) -> User | None:
        """Gives the one reader of a new message, or None if it is for everybody. Raises ApiError."""
        fields = params.mapping("ephemeral_message_parameters")
        command = Params(params.mapping("reply_parameters") or {}).number("ephemeral_message_id")
        # An older server ignores parameters that it does not know.
        if self._world.older_server or (fields is None and command is None):
            return None
        if fields is None:
            raise bad_request("a reply to an ephemeral message must be ephemeral")
        if chat.private:
            raise bad_request("ephemeral messages can be sent only to groups")
        asked = Params(fields)
        if asked.flag("replace_callback_query_message"):
            raise bad_request("the playground does not show an ephemeral message in place of another")
        user = asked.number("receiver_user_id") or 0
        self._expire()
        if (chat.id, user, asked.text("callback_query_id") or command) not in self._deadlines:
            raise bad_request(f"the receiver has sent no such tap or command in the last {ANSWER_SECONDS} s")
        return self._world.users[user]

    def is_lost(self) -> bool:
        """Uses up one of the losses, if any is left."""
        lost = self.losses > 0
        self.losses -= lost
        return lost

    def _expire(self) -> None:
        while self._deadlines and self._deadlines[oldest := next(iter(self._deadlines))] < self.clock():
            del self._deadlines[oldest]
