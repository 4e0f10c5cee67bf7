"""People with thousands of finished games, who ask to be forgotten as a storm begins."""

from contextlib import suppress

from bot.playground.chats import User
from core.store import keys
from tests.chaos.players import TAP_AGAIN_AFTER
from tests.e2e.stored import says, stored_about
from tests.veteran import archive_games


class Veteran:
    def __init__(self, playground, number):
        # An id that no other bot's user has, and that no figure in a game can be taken for.
        self._playground, self._user = playground, User(7_000_000 + number, f"Veteran {number}.", "en")
        playground.world.users[self._user.id] = self._user
        self._chat = playground.private_chat(self._user)
        self.has_asked = False

    async def archive_games(self, store):
        group = self._playground.add_group("Games", [self._user, self._playground.add_user("Partner")])
        await archive_games(store, group, self._playground.world.bot.id)

    async def ask(self):
        """Goes on asking until the bot has said that it is at work."""
        self.has_asked = True
        self._playground.say(self._chat, self._user, "/forgetme")
        question = await self._playground.until(lambda: self._told("forget-confirm"), None, chat=self._chat)
        while question.buttons:
            with suppress(TimeoutError):
                await self._playground.tap(
                    question, self._user, question.buttons[0].data, timeout=TAP_AGAIN_AFTER
                )
                await self._playground.until(lambda: not question.buttons, TAP_AGAIN_AFTER, chat=self._chat)

    async def problems(self, store, seconds):
        try:
            await self._playground.until(lambda: self._told("forgotten"), seconds, chat=self._chat)
        except TimeoutError:
            queues = [await store.redis.zrange(queue, 0, -1) for queue in (keys.TASKS, keys.FAILED_TASKS)]
            last = self._chat.messages[-1].text
            return [f"{self._user.name} last heard {last!r}; the tasks that wait and have failed: {queues}"]
        # What has been sent to them may still be noted as due.
        named = [key for key in await stored_about(store.redis, self._user) if not key.endswith(b":due")]
        return [f"{key.decode()} still names {self._user.name}" for key in named]

    def _told(self, text):
        return next((message for message in self._chat.messages if says(message, text)), None)
