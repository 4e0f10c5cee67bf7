"""The state file, which lets old buttons be tapped after a restart."""

import asyncio
import json
import logging
import time
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

from bot.playground.chats import Button, Chat, Message, Text, Upload, User
from bot.playground.wire import Json
from bot.playground.world import World

FORMAT = 1
DELAY = 0.2
# With the pictures of 64 players, a save takes long enough to hold up the server.
REST_PER_SECOND_OF_SAVING = 10
# A killed run may have given out ids that it never saved.
UNSAVED_MESSAGES = 100
UNSAVED_IDS = 1_000_000

log = logging.getLogger(__name__)


class StateFile:
    def __init__(self, path: Path, world: World) -> None:
        self._path = path
        self._world = world
        self._dirty = asyncio.Event()
        self._stopping = asyncio.Event()
        self._saver: asyncio.Task[None] | None = None
        world.on_change = self._dirty.set

    def load(self) -> None:
        try:
            _restore(self._world, json.loads(self._path.read_bytes()))
        except FileNotFoundError:
            pass
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            log.warning("The playground's chats in %s are unreadable; starting with none.", self._path)

    def start(self) -> None:
        self._stopping.clear()
        self._saver = asyncio.create_task(self._keep_saving())

    async def stop(self) -> None:
        if self._saver:
            self._stopping.set()
            self._dirty.set()
            await self._saver

    async def _keep_saving(self) -> None:
        last, delay = False, DELAY
        while not last:
            await self._dirty.wait()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), delay)
            last = self._stopping.is_set()
            self._dirty.clear()
            began = time.thread_time()
            text = json.dumps(_snapshot(self._world))
            delay = max(DELAY, (time.thread_time() - began) * REST_PER_SECOND_OF_SAVING)
            try:
                await asyncio.to_thread(self._write, text)
            except OSError as error:
                log.warning("The playground's chats could not be saved: %s", error)

    def _write(self, text: str) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        draft = self._path.with_name(f"{self._path.name}.new")
        draft.write_text(text, encoding="ascii")
        draft.replace(self._path)


def _snapshot(world: World) -> Json:
    return {
        "format": FORMAT,
        "last_id": world.last_id,
        "page_group_id": world.page_group_id,
        "added_group_id": world.added_group_id,
        "scripted": sorted(world.scripted),
        "silent": sorted(world.silent),
        "users": [vars(user) for user in world.users.values()],
        "uploads": [
            {**vars(upload), "content": b64encode(upload.content).decode()}
            for upload in world.uploads.values()
        ],
        "chats": [_dump_chat(chat) for chat in world.chats.values()],
    }


def _dump_chat(chat: Chat) -> Json:
    return vars(chat) | {
        "members": [user.id for user in chat.members],
        "admins": [user.id for user in chat.admins],
        "messages": [_dump_message(message) for message in chat.messages if message.reader is None],
    }


def _dump_message(message: Message) -> Json:
    return vars(message) | {
        "chat": None,
        "sender": vars(message.sender),
        "body": vars(message.body),
        "keyboard": [[vars(button) for button in row] for row in message.keyboard],
        "upload": message.upload.id if message.upload else None,
    }


def _restore(world: World, saved: Json) -> None:
    """Reads everything before it changes anything, so that a bad file leaves the world empty."""
    if saved["format"] != FORMAT:
        raise ValueError("another format")
    users = {fields["id"]: User(**fields) for fields in saved["users"]}
    uploads = {fields["id"]: _load_upload(fields) for fields in saved["uploads"]}
    chats = {fields["id"]: _load_chat(fields, users, uploads) for fields in saved["chats"]}
    last_id = max(world.last_id, saved["last_id"] + UNSAVED_IDS)
    scripted, silent = set(saved.get("scripted", ())), set(saved.get("silent", ()))
    world.page_group_id = saved["page_group_id"]
    world.scripted, world.silent = scripted, silent
    world.added_group_id = saved.get("added_group_id")
    world.last_id = last_id
    world.users.update(users)
    world.uploads.update(uploads)
    world.chats.update(chats)


def _load_upload(fields: Json) -> Upload:
    size = fields["size"]
    return Upload(fields["id"], fields["name"], b64decode(fields["content"]), size and (size[0], size[1]))


def _load_chat(fields: Json, users: dict[int, User], uploads: dict[str, Upload]) -> Chat:
    chat = Chat(**fields)
    chat.members = [users[user_id] for user_id in fields["members"]]
    chat.admins = [users[user_id] for user_id in fields["admins"]]
    chat.messages = [_load_message(message, chat, uploads) for message in fields["messages"]]
    chat.last_message_id += UNSAVED_MESSAGES
    return chat


def _load_message(fields: Json, chat: Chat, uploads: dict[str, Upload]) -> Message:
    message = Message(**fields)
    message.chat = chat
    message.sender = User(**fields["sender"])
    message.body = Text(**fields["body"])
    message.keyboard = [[Button(**button) for button in row] for row in fields["keyboard"]]
    message.upload = uploads[fields["upload"]] if fields["upload"] else None
    return message
