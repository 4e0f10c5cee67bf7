"""Scripted members of a group, who sign up for its tournaments and play. They know only what they see."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NoReturn
from urllib.parse import parse_qs, urlsplit

from bot.playground.chats import Button, Chat, Message, User
from bot.playground.moves import action_of, moves_of, sensible
from bot.playground.people import People
from bot.playground.taps import Answer

MOST_SCRIPTED = 100
"""In one group."""
FIRST_PATIENCE, LONGEST_PATIENCE = 5, 60
"""Seconds until a tap that has changed nothing is made again. They double each time."""
SIGN_UP_TRIES = 3
_NAMES = (("Скрипт", "ru"), ("Script", "en"), ("Script", "en"))

log = logging.getLogger(__name__)


class ScriptedMembers:
    def __init__(self, people: People) -> None:
        self.thinking = 1.0
        """The mean seconds before a tap."""
        self._people = people
        self._world = people.world
        self._acting: dict[User, asyncio.Task[None]] = {}

    def of(self, group: Chat) -> list[User]:
        return [member for member in group.members if member.id in self._world.scripted]

    def add(self, group: Chat, count: int = 1) -> list[User]:
        """They are numbered on from the group's others, and every third uses Russian."""
        present = len(self.of(group))
        if group.kind not in ("group", "supergroup"):
            raise ValueError("Only a group can have scripted members.")
        if count < 1 or present + count > MOST_SCRIPTED:
            raise ValueError(f"A group can have 1 to {MOST_SCRIPTED} scripted members.")
        users = []
        for number in range(present + 1, present + count + 1):
            name, language = _NAMES[number % len(_NAMES)]
            users.append(user := self._people.add_user(f"{name} {number}", language))
            self._world.scripted.add(user.id)
            self._people.private_chat(user, started=False)
        self._people.join(group, *users)
        for user in users:
            self._set_going(user, group)
        return users

    def silence(self, user: User) -> None:
        """They do nothing more, and tell nobody."""
        self._halt(user)
        self._world.silent.add(user.id)
        self._world.changed()

    def wake(self, user: User) -> None:
        self._world.silent.discard(user.id)
        self._world.changed()
        self.start()

    def is_silent(self, user: User) -> bool:
        return user.id in self._world.silent

    def remove_all(self, group: Chat) -> None:
        """They leave the group, and abandon their games."""
        for user in self.of(group):
            self._halt(user)
            self._people.leave(group, user)
        self._world.changed(group)

    def start(self) -> None:
        """Sets going all who are not silent. Their chats tell them where they had got to."""
        for chat in self._world.chats.values():
            for user in [] if chat.private or chat.migrated_to else self.of(chat):
                if user not in self._acting and not self.is_silent(user):
                    self._set_going(user, chat)

    async def stop(self) -> None:
        tasks = list(self._acting.values())
        for user in list(self._acting):
            self._halt(user)
        await asyncio.gather(*tasks, return_exceptions=True)

    def _set_going(self, user: User, group: Chat) -> None:
        member = _Member(self._people, user, group, lambda: self.thinking)
        self._acting[user] = asyncio.create_task(member.act())

    def _halt(self, user: User) -> None:
        if task := self._acting.pop(user, None):
            task.cancel()


class _Member:
    def __init__(self, people: People, user: User, group: Chat, thinking: Callable[[], float]) -> None:
        self._people, self._user, self._group, self._thinking = people, user, group, thinking
        self._own_chat, self._changes = people.private_chat(user), people.world.changes
        self._rng = Random(user.id)
        # A tournament's buttons in their own chat show that they have been through its sign-up.
        known = (_subject(each) for message in self._own_chat.messages for each in message.buttons)
        self._tries = Counter(dict.fromkeys(known, SIGN_UP_TRIES))
        self._confirmed: set[int] = set()
        """The messages on which they have said that they still play."""

    async def act(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._sign_up())
                tasks.create_task(self._play())
        except Exception:
            log.exception("The playground's %s has stopped playing.", self._user.name)

    async def _sign_up(self) -> NoReturn:
        """An answer with no link may be a refusal or a call to tap again, so they try a few times."""
        while True:
            await self._changes.until(lambda: self._group.migrated_to or self._invitation(), self._group.id)
            await self._think()
            if self._group.migrated_to:
                self._group = self._people.world.chats[self._group.migrated_to]
            elif (invitation := self._invitation()) and (answer := await self._tap(*invitation)):
                self._tries[_subject(invitation[1])] += SIGN_UP_TRIES if answer.url else 1
                for start in parse_qs(urlsplit(answer.url).query).get("start", ()):
                    self._people.say(self._own_chat, self._user, f"/start {start}")

    def _invitation(self) -> tuple[Message, Button] | None:
        for message in reversed(self._group.messages):
            for button in message.buttons if message.is_shown_to(self._user) else ():
                if _is_sign_up(button) and self._tries[_subject(button)] < SIGN_UP_TRIES:
                    return message, button
        return None

    async def _play(self) -> NoReturn:
        patience = FIRST_PATIENCE
        while True:
            await self._changes.until(self._call, self._own_chat.id)
            await self._think()
            if message := self._call():
                has_worked = await self._answer(message, patience)
                patience = FIRST_PATIENCE if has_worked else min(2 * patience, LONGEST_PATIENCE)

    async def _answer(self, message: Message, patience: float) -> bool:
        """Taps, and tells whether the chat has moved on in time."""
        shown, button = message.keyboard, _before_moves(message) or sensible(message, self._rng)
        if await self._tap(message, button) and _is_sign_up(button):
            self._confirmed.add(message.id)  # even if it was too late
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                return await self._changes.until(
                    lambda: self._call() is not message or message.keyboard != shown, self._own_chat.id
                )
        return False

    def _call(self) -> Message | None:
        """The message that waits for them. Of one table's boards, the last counts."""
        latest = {
            _subject(button): message
            for message in self._own_chat.messages
            for button in message.buttons
            if _is_on_a_board(button) or (_is_sign_up(button) and message.id not in self._confirmed)
        }
        waiting = (each for each in reversed(latest.values()) if moves_of(each) or _before_moves(each))
        return next(waiting, None)

    async def _think(self) -> None:
        await asyncio.sleep(self._rng.uniform(0.5, 1.5) * self._thinking())

    async def _tap(self, message: Message, button: Button) -> Answer | None:
        with suppress(TimeoutError):
            return await self._people.tap(message, self._user, button.data or "")
        return None


def _subject(button: Button) -> str:
    """The id of the table or tournament that a button is about, if any."""
    kind, subject, *_ = f"{button.data}:".split(":")
    return subject if kind in ("g", "t", "e") else ""


def _is_on_a_board(button: Button) -> bool:
    return (button.data or "").startswith(("g:", "t:"))


def _is_sign_up(button: Button) -> bool:
    return (button.data or "").startswith("e:") and action_of(button) == "join"


def _before_moves(message: Message) -> Button | None:
    """Saying that they still play, taking their seat back, or taking a win that has been left to them."""
    wanted = (
        each for each in message.buttons if _is_sign_up(each) or action_of(each) in ("return", "take_win")
    )
    return next(wanted, None)
