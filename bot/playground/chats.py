"""Users, chats and messages, and how the Bot API spells each."""

import html
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.playground.wire import Json

TOKEN = "1:playground"
HISTORY = 200


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        return present(
            id=self.id,
            is_bot=self.is_bot,
            first_name=self.name,
            username=self.username,
            language_code=self.language,
        )


BOT = User(1, "Boardroom", username="BoardroomBot", is_bot=True)
ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
TELEGRAM = User(777000, "Telegram")
OTHER_BOT = User(2, "Other", username="OtherBot", is_bot=True)
CHANNEL = User(136817688, "Channel", username="Channel_Bot", is_bot=True)


@dataclass(frozen=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    disabled: bool = False
    query: str | None = None  # Typed after the bot's name, in a chat that the user chooses.

    def to_json(self) -> Json:
        return present(
            text=self.text,
            callback_data=self.data,
            url=self.url,
            style=self.style,
            disabled={} if self.disabled else None,
            switch_inline_query_chosen_chat=None if self.query is None else {"query": self.query},
        )


Keyboard = list[list[Button]]


@dataclass(frozen=True)
class Text:
    """What is read, how it is formatted, and the markup that it came from."""

    plain: str = ""
    entities: list[Json] = field(default_factory=list)
    source: str | None = field(default=None, compare=False)


class Document(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    content: bytes = field(repr=False)
    size: tuple[int, int] | None = None  # Only a photo has one.

    def to_json(self) -> Json:
        file = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}
        if self.size is None:
            return {"document": {**file, "file_name": self.name}}
        return {"photo": [{**file, "width": self.size[0], "height": self.size[1]}]}


@dataclass(eq=False)
class Message:
    """One message. Edits change it in place, as they do on a screen."""

    chat: "Chat" = field(repr=False)
    id: int
    sender: User
    body: Text = field(default_factory=Text)
    keyboard: Keyboard = field(default_factory=list)
    upload: Upload | None = None
    topic: int | None = None
    thread: int | None = None  # The message that a chain of replies began with, in a supergroup.
    silent: bool = False
    from_bot: bool = False
    reader: User | None = None  # Makes it ephemeral: nobody else in the group sees it.
    inline_id: str | None = None  # A user has sent it through the bot, which knows it by this alone.
    edits: int = 0
    date: int = field(default_factory=lambda: int(time.time()))
    extra: Json = field(default_factory=dict)  # Rarer Bot API fields: service notices, sender_chat, replies.

    @property
    def text(self) -> str:
        return self.body.plain

    @property
    def html(self) -> str:
        return html.escape(self.text, quote=False) if self.body.source is None else self.body.source

    @property
    def photo(self) -> bytes | None:
        return self.upload.content if self.upload and self.upload.size else None

    @property
    def document(self) -> Document | None:
        if self.upload is None or self.upload.size:
            return None
        return Document(self.upload.name, self.upload.content)

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def mentions(self) -> list[int]:
        return [entity["user"]["id"] for entity in self.body.entities if entity["type"] == "text_mention"]

    def reply_to(self, other: "Message") -> None:
        quoted = other.to_json()
        quoted.pop("reply_to_message", None)
        self.extra["reply_to_message"] = quoted
        if self.chat.kind == "supergroup":
            self.thread = other.thread or (None if other.reader else other.id)

    def is_shown_to(self, user: User) -> bool:
        return self.reader in (None, user)

    def to_json(self) -> Json:
        message = {"message_id": self.id, "date": self.date, "chat": self.chat.to_json(), **self.extra}
        message["from"] = self.sender.to_json()
        if self.reader:
            message |= {"message_id": 0, "ephemeral_message_id": self.id}
        text, entities = self.text or None, self.body.entities or None
        if self.upload:
            message |= self.upload.to_json() | present(caption=text, caption_entities=entities)
        else:
            message |= present(text=text, entities=entities)
        if self.topic is not None:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.thread is not None:
            message["message_thread_id"] = self.thread
        if self.keyboard:
            rows = [[button.to_json() for button in row] for row in self.keyboard]
            message["reply_markup"] = {"inline_keyboard": rows}
        return message


@dataclass(eq=False)
class Chat:
    id: int
    kind: str  # private, group, supergroup, or pair for two users without the bot
    title: str
    members: list[User] = field(repr=False)
    admins: list[User] = field(default_factory=list, repr=False)  # The first one owns the group.
    forum: bool = False
    messages: list[Message] = field(default_factory=list, repr=False)
    last_message_id: int = 0
    topics: list[int] = field(default_factory=list)
    closed_topics: list[int] = field(default_factory=list)
    bot_banned: bool = False
    started: bool = True  # The bot cannot write to a user who has never written to it.
    bot_posted_last: bool = True  # Among the group's bots. Only then do bare commands reach it.
    linked_channel: int | None = None  # Whose posts are commented on here.
    photos_allowed: bool = True
    sending_allowed: bool = True
    migrated_to: int | None = None

    @property
    def private(self) -> bool:
        return self.kind == "private"

    def add(self, sender: User) -> Message:
        self.last_message_id += 1
        message = Message(self, self.last_message_id, sender)
        self.messages.append(message)
        del self.messages[:-HISTORY]
        return message

    def find(self, message_id: int | None, reader: User | None = None) -> Message | None:
        """Finds an ordinary message, or with a `reader` one of their ephemeral ones."""
        found = next((message for message in reversed(self.messages) if message.id == message_id), None)
        return found if found and found.reader == reader else None

    def to_json(self) -> Json:
        if self.private:
            return {"id": self.id, "type": self.kind, "first_name": self.title}
        return present(id=self.id, type=self.kind, title=self.title, is_forum=self.forum or None)


def present(**fields: object) -> Json:
    """The Bot API leaves out what is not there, rather than sending null."""
    return {name: value for name, value in fields.items() if value is not None}
