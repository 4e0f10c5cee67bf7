"""What people do in a messenger, and the updates that the bot gets for it."""

import asyncio
import time
from collections.abc import Iterable

from bot.playground.chats import ANONYMOUS_ADMIN, CHANNEL, OTHER_BOT, TELEGRAM, Chat, Message, User
from bot.playground.ephemeral import Ephemeral
from bot.playground.inline import Result, Results
from bot.playground.markup import typed
from bot.playground.profile import is_ephemeral_command
from bot.playground.taps import Answer, Taps
from bot.playground.updates import Updates
from bot.playground.wire import Json
from bot.playground.world import World

FIRST_USER_ID = 1001
FIRST_PAIR_ID = 900_000_001
FIRST_GROUP_ID = -5001
FIRST_SUPERGROUP_ID = -1_001_000_000_001
CHANNEL_ID = -1_002_000_000_001
CHANNEL_CHAT = {"id": CHANNEL_ID, "type": "channel", "title": "Channel"}
LARGE_GROUP = 50


class People:
    def __init__(self, world: World) -> None:
        self.world = world
        self.updates = Updates()
        self.taps = Taps()
        self.ephemeral = Ephemeral(world)
        self.queries: dict[str, asyncio.Future[Results]] = {}

    def add_user(self, name: str, language: str | None = "en") -> User:
        user = User(FIRST_USER_ID + len(self.world.users), name, language)
        self.world.users[user.id] = user
        self.world.changed()
        return user

    def private_chat(self, user: User, started: bool = True) -> Chat:
        """If a new one is not `started`, the bot cannot write there until the user has."""
        known = self.world.chats.get(user.id)
        return known or self._open(Chat(user.id, "private", user.name, [user], started=started))

    def pair_chat(self, one: User, other: User) -> Chat:
        """The chat between two users. The bot hears only of taps on inline messages there."""
        for chat in self.world.chats.values():
            if chat.kind == "pair" and {*chat.members} == {one, other}:
                return chat
        return self._open(
            Chat(FIRST_PAIR_ID + len(self.world.chats), "pair", "", [one, other], bot_banned=True)
        )

    def add_group(
        self,
        title: str,
        members: Iterable[User],
        admins: Iterable[User] = (),
        forum: bool = False,
        *,
        supergroup: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        """A basic group, unless it is a forum or a supergroup. By default the bot is in it and has posted."""
        kind = "supergroup" if forum or supergroup else "group"
        chat = self._add_group(kind, title, [*members], [*admins], forum)
        chat.bot_banned, chat.bot_posted_last = not with_bot, with_bot
        return chat

    def say(
        self,
        chat: Chat,
        user: User,
        text: str,
        topic: int | None = None,
        anonymous: bool = False,
        *,
        channel: bool = False,
        reply_to: Message | None = None,
        fields: Json | None = None,
        ephemeral: bool = False,
    ) -> Message:
        """Post as the user, as an anonymous admin or as a channel. A topic begins with its first message.

        `fields` are more of the Bot API's, such as `sticker` or `rich_message`. With `ephemeral`, a command
        that the menu marks so goes to the bot alone. So does any reply to an ephemeral message.
        """
        if topic is not None and not (chat.forum or chat.private):
            raise ValueError("only a forum or a private chat has topics")
        if topic is not None and topic not in chat.topics:
            chat.topics.append(topic)
        chat.started = True
        message = chat.add(CHANNEL if channel else ANONYMOUS_ADMIN if anonymous else user)
        message.body, message.topic, message.extra = typed(text), topic, dict(fields or {})
        if channel or anonymous:
            message.extra["sender_chat"] = CHANNEL_CHAT if channel else chat.to_json()
        elif (reply_to and reply_to.reader) or (
            ephemeral and is_ephemeral_command(self.world, chat, user, text)
        ):
            message.reader, message.extra["receiver_user"] = user, self.world.bot.to_json()
            self.ephemeral.allow_answer(chat, user, message.id)
        if reply_to:
            message.reply_to(reply_to)
        if (
            chat.private
            or message.reader
            or (reply_to and reply_to.from_bot)
            or _passes_privacy_mode(message)
        ):
            self._tell_bot(chat, "message", message.to_json())
        self.world.changed(chat)
        return message

    async def query(
        self,
        chat: Chat,
        user: User,
        text: str = "",
        *,
        timeout: float = 10,  # noqa: ASYNC109
    ) -> Results:
        """Type the bot's name and the text in any chat, and wait for what the bot offers."""
        if not self.world.inline_mode:
            raise ValueError("inline mode is off")
        query_id, kind = str(self.world.fresh_id()), {"private": "sender", "pair": "private"}.get(chat.kind)
        query = {
            "id": query_id,
            "from": user.to_json(),
            "query": text,
            "offset": "",
            "chat_type": kind or chat.kind,
        }
        self.queries[query_id] = asyncio.get_running_loop().create_future()
        self.updates.push(self.world.fresh_id(), "inline_query", query)
        try:
            async with asyncio.timeout(timeout):
                return await self.queries[query_id]
        finally:
            del self.queries[query_id]

    def pick(self, chat: Chat, user: User, result: Result) -> Message:
        """Send one of a query's results. Without buttons, the bot could never learn its id."""
        message = chat.add(user)
        message.body, message.keyboard = result.body, result.keyboard
        message.extra["via_bot"] = self.world.bot.to_json()
        message.inline_id = f"inline{self.world.fresh_id()}" if result.keyboard else None
        if chat.private:
            self._tell_bot(chat, "message", message.to_json())
        self.world.changed(chat)
        return message

    def forward(self, message: Message, chat: Chat, user: User) -> Message:
        origin = {"type": "user", "date": message.date, "sender_user": message.sender.to_json()}
        return self.say(chat, user, message.text, fields={"forward_origin": origin})

    def other_bot_posts(self, chat: Chat) -> None:
        """Post as another bot. Until ours posts again, a bare command does not reach it."""
        chat.add(OTHER_BOT).body = typed("Hello from another bot")
        chat.bot_posted_last = False
        self.world.changed(chat)

    def channel_post(self, chat: Chat, text: str) -> Message:
        """A channel's post, as copied to its discussion group. Replies to it are its comments."""
        if chat.kind != "supergroup":
            raise ValueError("only a supergroup can hold a channel's comments")
        chat.linked_channel = CHANNEL_ID
        post = chat.add(TELEGRAM)
        origin = {"type": "channel", "date": post.date, "chat": CHANNEL_CHAT, "message_id": post.id}
        post.body = typed(text)
        post.extra = {"sender_chat": CHANNEL_CHAT, "is_automatic_forward": True, "forward_origin": origin}
        self.world.changed(chat)
        return post

    def notice(self, chat: Chat, user: User, fields: Json, topic: int | None = None) -> None:
        """A service message, such as {"pinned_message": ...}. Private chats have them too."""
        message = chat.add(user)
        message.extra, message.topic = fields, topic
        self._tell_bot(chat, "message", message.to_json())
        self.world.changed(chat)

    async def tap(
        self,
        message: Message,
        user: User,
        data: str,
        *,
        inaccessible: bool = False,
        timeout: float = 10,  # noqa: ASYNC109
    ) -> Answer:
        """Send any callback data from any message that the user sees, and wait for the bot's answer."""
        if not message.is_shown_to(user):
            raise ValueError("only its reader sees an ephemeral message")
        chat, query_id = message.chat, str(self.world.fresh_id())
        stub = {"chat": chat.to_json(), "message_id": message.id, "date": 0}
        query: Json = {"id": query_id, "from": user.to_json(), "chat_instance": str(chat.id), "data": data}
        answer = self.taps.open(query_id)
        if message.inline_id:
            query["inline_message_id"] = message.inline_id
            self.updates.push(self.world.fresh_id(), "callback_query", query)
        else:
            query["message"] = stub if inaccessible else message.to_json()
            self.ephemeral.allow_answer(chat, user, query_id)
            self._tell_bot(chat, "callback_query", query)
        async with asyncio.timeout(timeout):
            return await answer

    def delete_message(self, message: Message) -> None:
        message.chat.messages.remove(message)
        self.world.changed(message.chat)

    def block(self, user: User) -> None:
        self._set_bot_status(self.private_chat(user), user, "member", "kicked")

    def unblock(self, user: User) -> None:
        self._set_bot_status(self.private_chat(user), user, "kicked", "member")

    def kick_bot(self, chat: Chat) -> None:
        self._set_bot_status(chat, _owner(chat), "member", "kicked")

    def add_bot(self, chat: Chat, by: User | None = None, start: str | None = None) -> None:
        """Add the bot to a group. `start` is a ?startgroup link's parameter, sent as a command."""
        by = by or _owner(chat)
        if chat.bot_banned:
            self._set_bot_status(chat, by, "left", "member")
            self.notice(chat, by, {"new_chat_members": [self.world.bot.to_json()]})
        if start is not None:
            self.say(chat, by, f"/start@{self.world.bot.username} {start}")

    def promote_bot(self, chat: Chat) -> None:
        """Tell the bot that it is an admin. It gains no rights here."""
        self._set_bot_status(chat, _owner(chat), "member", "administrator")

    def restrict(self, chat: Chat, *, photos: bool = True, sending: bool = True) -> None:
        """Set what the bot may send. With no keywords, everything again."""
        chat.photos_allowed, chat.sending_allowed = photos, sending
        self.world.changed(chat)

    def close_topic(self, chat: Chat, topic: int) -> None:
        chat.closed_topics = [*{*chat.closed_topics, topic}]
        self.notice(chat, _owner(chat), {"forum_topic_closed": {}}, topic)

    def reopen_topic(self, chat: Chat, topic: int) -> None:
        chat.closed_topics.remove(topic)
        self.notice(chat, _owner(chat), {"forum_topic_reopened": {}}, topic)

    def delete_topic(self, chat: Chat, topic: int) -> None:
        chat.topics.remove(topic)
        chat.messages[:] = [message for message in chat.messages if message.topic != topic]
        self.world.changed(chat)

    def join(self, chat: Chat, *users: User) -> None:
        chat.members += users
        self.notice(chat, users[0], {"new_chat_members": [user.to_json() for user in users]})

    def leave(self, chat: Chat, user: User) -> None:
        chat.members.remove(user)
        chat.admins = [admin for admin in chat.admins if admin != user]
        if len(chat.members) < LARGE_GROUP:
            self.notice(chat, user, {"left_chat_member": user.to_json()})

    def upgrade(self, chat: Chat) -> Chat:
        """Turn a basic group into a supergroup: a new chat, with a new id and new message ids."""
        if chat.kind != "group" or chat.migrated_to:
            raise ValueError("only a basic group can be upgraded")
        successor = self._add_group("supergroup", chat.title, chat.members, chat.admins, forum=False)
        self.notice(chat, _owner(chat), {"migrate_to_chat_id": successor.id})
        successor.bot_posted_last = False
        self.notice(successor, _owner(chat), {"migrate_from_chat_id": chat.id})
        chat.migrated_to = successor.id
        if self.world.page_group_id == chat.id:
            self.world.page_group_id = successor.id
        return successor

    def _add_group(self, kind: str, title: str, members: list[User], admins: list[User], forum: bool) -> Chat:
        chat_id = (FIRST_GROUP_ID if kind == "group" else FIRST_SUPERGROUP_ID) - len(self.world.chats)
        return self._open(Chat(chat_id, kind, title, [*dict.fromkeys(members + admins)], [*admins], forum))

    def _open(self, chat: Chat) -> Chat:
        self.world.chats[chat.id] = chat
        self.world.changed(chat)
        return chat

    def _set_bot_status(self, chat: Chat, by: User, old: str, new: str) -> None:
        chat.bot_banned = new == "kicked"
        change = {
            "chat": chat.to_json(),
            "from": by.to_json(),
            "date": int(time.time()),
            "old_chat_member": self.world.member(self.world.bot, old),
            "new_chat_member": self.world.member(self.world.bot, new),
        }
        self.updates.push(self.world.fresh_id(), "my_chat_member", change)
        self.world.changed(chat)

    def _tell_bot(self, chat: Chat, kind: str, payload: Json) -> None:
        if not chat.bot_banned:
            self.updates.push(self.world.fresh_id(), kind, payload)


def _passes_privacy_mode(message: Message) -> bool:
    if not any(entity["offset"] == 0 for entity in message.body.entities):
        return False
    return "@" in message.text.split()[0] or message.chat.bot_posted_last


def _owner(chat: Chat) -> User:
    return (*chat.admins, *chat.members, ANONYMOUS_ADMIN)[0]
