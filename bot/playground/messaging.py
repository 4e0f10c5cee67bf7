"""The Bot API methods that send, edit and delete messages."""

import time

from bot.playground.chats import Chat, Message, Text, Upload, User
from bot.playground.ephemeral import Ephemeral
from bot.playground.keyboards import parse_keyboard
from bot.playground.limits import Limits
from bot.playground.markup import parse_html, typed, units
from bot.playground.photos import photo_size
from bot.playground.wire import ApiError, Json, Params, bad_request
from bot.playground.world import World

TEXT_UNITS = 4096
CAPTION_UNITS = 1024
DELETABLE_SECONDS = 48 * 3600


def reachable_chat(world: World, params: Params, editing: bool = False) -> Chat:
    """Finds the chat, or refuses as Telegram would. An edit is never told of an upgrade."""
    if not params.text("chat_id"):
        raise bad_request("chat_id is empty")
    chat = world.chats.get(params.number("chat_id") or 0)
    if chat is None or chat.kind == "pair":
        raise bad_request("chat not found")
    if not chat.started:
        raise ApiError(403, "Forbidden: bot can't initiate conversation with a user")
    if chat.migrated_to and not editing:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to)
    if chat.bot_banned:
        reason = "blocked by the user" if chat.private else f"kicked from the {chat.kind} chat"
        raise ApiError(403, f"Forbidden: bot was {reason}")
    return chat


class Messaging:
    def __init__(self, world: World, limits: Limits, ephemeral: Ephemeral) -> None:
        self._world = world
        self._limits = limits
        self._ephemeral = ephemeral

    def send_message(self, params: Params) -> Json:
        return self._send(params, self._text(params), None)

    def send_photo(self, params: Params) -> Json:
        return self._send(params, self._caption(params), self._upload(params, "photo", photo=True))

    def send_document(self, params: Params) -> Json:
        return self._send(params, self._caption(params), self._upload(params, "document", photo=False))

    def edit_text(self, params: Params) -> Json:
        message = self._editable(params)
        if message.upload:
            raise bad_request("there is no text in the message to edit")
        return self._edit(message, params, self._text(params), None)

    def edit_caption(self, params: Params) -> Json:
        message = self._editable(params)
        if not message.upload:
            raise bad_request("there is no caption in the message to edit")
        return self._edit(message, params, self._caption(params), message.upload)

    def edit_media(self, params: Params) -> Json:
        message = self._editable(params)
        media = Params(params.mapping("media") or {}, params.files)
        if media.text("type") not in ("photo", "document"):
            raise bad_request(f'can\'t parse InputMedia: type "{media.text("type")}" is unsupported')
        upload = self._upload(media, "media", photo=media.text("type") == "photo")
        return self._edit(message, params, self._caption(media), upload)

    def edit_keyboard(self, params: Params) -> Json:
        message = self._editable(params)
        return self._edit(message, params, message.body, message.upload)

    def delete(self, params: Params) -> bool:
        chat = reachable_chat(self._world, params, editing=True)
        message = self._find(chat, params)
        if message is None:
            raise bad_request("message to delete not found")
        # The bot is never an admin here, so in a group it may delete only its own messages.
        too_old = time.time() - message.date > DELETABLE_SECONDS
        if not (message.from_bot or chat.private) or too_old or chat.migrated_to:
            raise bad_request("message can't be deleted")
        chat.messages.remove(message)
        self._world.changed(chat)
        return True

    def _send(self, params: Params, body: Text, upload: Upload | None) -> Json:
        chat = reachable_chat(self._world, params)
        keyboard = parse_keyboard(params.mapping("reply_markup"))
        topic = params.number("message_thread_id") or None
        if topic is not None and chat.linked_channel:
            topic = None  # A thread's id alone does not keep a post among the comments.
        _check_rights(chat, topic, upload)
        reader = self._ephemeral.reader(chat, params)
        replied = _replied_to(chat, params, reader)
        self._limits.spend(chat, ephemeral=bool(reader))
        message = chat.add(self._world.bot)
        if replied:
            message.reply_to(replied)
        message.body, message.keyboard, message.upload, message.topic = body, keyboard, upload, topic
        message.from_bot, message.silent = True, params.flag("disable_notification")
        if reader is None:
            chat.bot_posted_last = True
        else:
            message.reader, message.extra["receiver_user"] = reader, reader.to_json()
            if self._ephemeral.is_lost():
                chat.messages.remove(message)
        self._world.changed(chat)
        return message.to_json()

    def _find(self, chat: Chat, params: Params) -> Message | None:
        return chat.find(params.number("message_id"))

    def _editable(self, params: Params) -> Message:
        message = self._find(reachable_chat(self._world, params, editing=True), params)
        if message is None:
            raise bad_request("message to edit not found")
        if not message.from_bot or message.chat.migrated_to:
            raise bad_request("message can't be edited")
        return message

    def _edit(self, message: Message, params: Params, body: Text, upload: Upload | None) -> Json:
        keyboard = parse_keyboard(params.mapping("reply_markup"))
        _check_rights(message.chat, message.topic, None if upload is message.upload else upload)
        self._limits.spend(message.chat, ephemeral=bool(message.reader))
        if (body, keyboard, upload) == (message.body, message.keyboard, message.upload):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are exactly "
                "the same as a current content and reply markup of the message"
            )
        message.body, message.keyboard, message.upload = body, keyboard, upload
        message.edits += 1
        message.extra["edit_date"] = int(time.time())
        self._world.changed(message.chat)
        return message.to_json()

    def _text(self, params: Params) -> Text:
        text = self._parse(params, "text", "entities")
        if not text.plain:
            raise bad_request("message text is empty")
        if units(text.plain) > TEXT_UNITS:
            raise bad_request("MESSAGE_TOO_LONG" if params.text("message_id") else "message is too long")
        return text

    def _caption(self, params: Params) -> Text:
        caption = self._parse(params, "caption", "caption_entities")
        if units(caption.plain) > CAPTION_UNITS:
            raise bad_request("message caption is too long")
        return caption

    def _parse(self, params: Params, field: str, entities: str) -> Text:
        mode = params.text("parse_mode").lower()
        if mode not in ("", "html") or params.array(entities):
            raise bad_request("unsupported parse_mode: the playground formats text only from HTML")
        return parse_html(params.text(field), self._world.users) if mode else typed(params.text(field))

    def _upload(self, params: Params, field: str, *, photo: bool) -> Upload:
        reference = params.text(field)
        file = params.files.get(reference.removeprefix("attach://") or field)
        if file is None:
            known = self._world.uploads.get(reference)
            if known is None or bool(known.size) != photo:
                raise bad_request("wrong file identifier/HTTP URL specified")
            return known
        name, content = file
        if not content:
            raise bad_request("file must be non-empty")
        upload = Upload(
            f"file{self._world.fresh_id()}", name, content, photo_size(content) if photo else None
        )
        self._world.uploads[upload.id] = upload
        return upload


class EphemeralMessaging(Messaging):
    """Edits and deletes as its parent does, but a message is named by its reader and its ephemeral id."""

    def _find(self, chat: Chat, params: Params) -> Message | None:
        reader = self._world.users.get(params.number("receiver_user_id") or 0)
        return chat.find(params.number("ephemeral_message_id"), reader) if reader else None


def _replied_to(chat: Chat, params: Params, reader: User | None) -> Message | None:
    reply = Params(params.mapping("reply_parameters") or {})
    command = reply.number("ephemeral_message_id")
    message = chat.find(command, reader) if command and reader else chat.find(reply.number("message_id"))
    if reply.values and message is None and not reply.flag("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _check_rights(chat: Chat, topic: int | None, upload: Upload | None) -> None:
    if topic is not None and topic not in chat.topics:
        raise bad_request("message thread not found")
    if topic in chat.closed_topics:
        raise bad_request("TOPIC_CLOSED")
    kind = "text messages" if upload is None else "photos" if upload.size else "documents"
    if not chat.sending_allowed or (kind == "photos" and not chat.photos_allowed):
        raise bad_request(f"not enough rights to send {kind} to the chat")
