"""The chat page's files and endpoints."""

import asyncio
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from bot.playground.chats import Chat, Message, User
from bot.playground.inline import Result
from bot.playground.markup import units
from bot.playground.messaging import TEXT_UNITS
from bot.playground.people import People
from bot.playground.photos import PNG
from bot.playground.profile import description, menu
from bot.playground.scripted import ScriptedMembers
from bot.playground.wire import Json, Params

STATIC = Path(__file__).with_name("static")
CAST = (("Alice", "en"), ("Bob", "en"), ("Вера", "ru"), ("Глеб", "ru"), ("Diana", "en"), ("Егор", "ru"))
GROUP_TITLE, ADDED_GROUP_TITLE = "Game night", "Friends"
POLL_SECONDS = 25
FILES = {
    "index.html": "text/html",
    "page.css": "text/css",
    "page.js": "text/javascript",
    "message.js": "text/javascript",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Page:
    def __init__(self, people: People, scripted: ScriptedMembers) -> None:
        self._scripted = scripted
        self._people = people
        self._world = people.world
        self._offered: dict[User, list[Result]] = {}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", _static),
            web.get("/static/{name}", _static),
            web.get("/font/{face:Regular|Italic|Medium}", _font),
            web.get("/page/state", self._state),
            web.get("/page/file/{id}", self._file),
            web.post("/page/say", self._say),
            web.post("/page/tap", self._tap),
            web.post("/page/query", self._query),
            web.post("/page/pick", self._pick),
            web.post("/page/add", self._add_to_group),
            web.post("/page/scripted/add", self._add_scripted),
            web.post("/page/scripted/{change:silence|wake}", self._silence_or_wake),
            web.post("/page/scripted/remove", self._remove_scripted),
        ]

    def group(self) -> Chat:
        group = self._world.chats.get(self._world.page_group_id or 0)
        if group is None:
            users = [self._people.add_user(name, language) for name, language in CAST]
            for user in users:
                self._people.private_chat(user, started=False)
            group = self._people.add_group(GROUP_TITLE, users, admins=users[:1])
            self._world.page_group_id = group.id
        return group

    def _cast(self) -> list[User]:
        """The people of the top row."""
        return [member for member in self.group().members if member.id not in self._world.scripted]

    async def _state(self, request: web.Request) -> web.Response:
        """Everything that one user sees, as soon as it is not the version that the page has."""
        params = Params(dict(request.query))
        known = params.number("version")
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                await self._world.changes.until(lambda: self._world.version != known)
        group, cast = self.group(), self._cast()
        user = next((user for user in cast if user.id == params.number("user")), cast[0])
        others = [member for member in cast if member != user]
        friend = next((each for each in others if each.id == params.number("friend")), others[0])
        chats = {
            "private": self._people.private_chat(user),
            "group": group,
            "pair": self._people.pair_chat(user, friend),
        }
        if added := self._world.chats.get(self._world.added_group_id or 0):
            chats["added"] = added
        state = {
            "version": self._world.version,
            "bot": vars(self._world.bot),
            "user": user.id,
            "friend": friend.id,
            "users": [{**vars(member), "admin": member in group.admins} for member in cast],
            "rung": {member.id: _last_ring(self._people.private_chat(member)) for member in cast},
            "chats": {name: self._describe(chat, user) for name, chat in chats.items()},
        }
        return web.json_response(state, headers={"Cache-Control": "no-store"})

    def _describe(self, chat: Chat, user: User) -> Json:
        other = next((member for member in chat.members if member != user), self._world.bot)
        return {
            "id": chat.id,
            "title": other.name if chat.kind in ("private", "pair") else chat.title,
            "description": description(self._world, user) if chat.private else "",
            "commands": [] if chat.kind == "pair" else menu(self._world, chat, user),
            "scripted": [
                {"id": each.id, "name": each.name, "silent": self._scripted.is_silent(each)}
                for each in self._scripted.of(chat)
            ],
            "messages": [
                _describe_message(message) for message in chat.messages if message.is_shown_to(user)
            ],
        }

    async def _file(self, request: web.Request) -> web.Response:
        upload = self._world.uploads.get(request.match_info["id"])
        if upload is None:
            raise web.HTTPNotFound
        headers = HEADERS | {"Cache-Control": "private, max-age=3600"}
        if upload.size:
            kind = "image/png" if upload.content.startswith(PNG) else "image/jpeg"
        else:
            kind = "application/octet-stream"
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(upload.name, safe='')}"
        return web.Response(body=upload.content, content_type=kind, headers=headers)

    async def _say(self, request: web.Request) -> web.Response:
        chat, user, params = await self._read(request)
        text = params.text("text").strip()
        if not 0 < units(text) <= TEXT_UNITS:
            raise web.HTTPBadRequest(text=f"A message has 1 to {TEXT_UNITS} characters.")
        self._people.say(
            chat, user, text, reply_to=_seen(chat, user, params.number("replyTo")), ephemeral=True
        )
        return web.json_response({})

    async def _add_to_group(self, request: web.Request) -> web.Response:
        """Follows a ?startgroup link: adds the bot to a second group, made for that."""
        _, user, params = await self._read(request)
        added = self._world.chats.get(self._world.added_group_id or 0)
        if added is None:
            added = self._people.add_group(ADDED_GROUP_TITLE, self._cast(), [user], with_bot=False)
            self._world.added_group_id = added.id
        self._people.add_bot(added, user, params.text("start"))
        return web.json_response({})

    async def _add_scripted(self, request: web.Request) -> web.Response:
        chat, _, params = await self._read(request)
        try:
            self._scripted.add(chat, params.number("count") or 0)
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response({})

    async def _silence_or_wake(self, request: web.Request) -> web.Response:
        chat, _, params = await self._read(request)
        member = next((each for each in self._scripted.of(chat) if each.id == params.number("member")), None)
        if member is None:
            raise web.HTTPNotFound(text="That scripted member is not in this chat.")
        change = self._scripted.silence if request.match_info["change"] == "silence" else self._scripted.wake
        change(member)
        return web.json_response({})

    async def _remove_scripted(self, request: web.Request) -> web.Response:
        chat, _, _ = await self._read(request)
        self._scripted.remove_all(chat)
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        chat, user, params = await self._read(request)
        message = _seen(chat, user, params.number("message"))
        if message is None:
            raise web.HTTPNotFound(text="That message is gone.")
        try:
            answer = await self._people.tap(message, user, params.text("data"))
        except TimeoutError:
            raise web.HTTPGatewayTimeout(text="The bot did not answer.") from None
        return web.json_response(vars(answer))

    async def _query(self, request: web.Request) -> web.Response:
        chat, user, params = await self._read(request)
        try:
            answer = await self._people.query(chat, user, params.text("text"))
        except TimeoutError:
            raise web.HTTPGatewayTimeout(text="The bot did not answer.") from None
        except ValueError:
            raise web.HTTPNotFound(text="The bot's inline mode is off.") from None
        self._offered[user] = answer.results
        results = [
            {"id": each.id, "title": each.title, "description": each.description} for each in answer.results
        ]
        return web.json_response({"results": results, "button": answer.button, "start": answer.start})

    async def _pick(self, request: web.Request) -> web.Response:
        chat, user, params = await self._read(request)
        result = next(
            (each for each in self._offered.get(user, ()) if each.id == params.text("result")), None
        )
        if result is None:
            raise web.HTTPNotFound(text="That result is gone.")
        self._people.pick(chat, user, result)
        return web.json_response({})

    async def _read(self, request: web.Request) -> tuple[Chat, User, Params]:
        # Another site's form cannot send this type, whatever its browser says about origins.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            params = Params(dict(await request.json()))
        except (ValueError, TypeError):
            raise web.HTTPBadRequest(text="A JSON object is expected.") from None
        chat = self._world.chats.get(params.number("chat") or 0)
        user = self._world.users.get(params.number("user") or 0)
        if chat is None or user is None or user not in chat.members:
            raise web.HTTPNotFound(text="That user is not in that chat.")
        return chat, user, params


async def _static(request: web.Request) -> web.FileResponse:
    name = request.match_info.get("name", "index.html")
    if name not in FILES:
        raise web.HTTPNotFound
    return web.FileResponse(
        STATIC / name, headers=HEADERS | {"Content-Type": f"{FILES[name]}; charset=utf-8"}
    )


async def _font(request: web.Request) -> web.Response:
    """Roboto, in which Android draws messages and buttons."""
    font = files("font_roboto") / "files" / f"Roboto-{request.match_info['face']}.ttf"
    return web.Response(body=font.read_bytes(), content_type="font/ttf", headers=HEADERS)


def _seen(chat: Chat, user: User, message_id: int | None) -> Message | None:
    return chat.find(message_id) or chat.find(message_id, user)


def _last_ring(chat: Chat) -> int:
    """Gives the id of the latest message that would make a phone ring, or 0."""
    return next((each.id for each in reversed(chat.messages) if each.from_bot and not each.silent), 0)


def _describe_message(message: Message) -> Json:
    upload = message.upload
    return {
        "id": message.id,
        "sender": {"id": message.sender.id, "name": message.sender.name},
        "fromBot": message.from_bot,
        "via": message.extra.get("via_bot", {}).get("username"),
        "ephemeral": message.reader is not None,
        "date": message.date,
        "edits": message.edits,
        "text": message.text,
        "entities": message.body.entities,
        "mentions": message.mentions,
        "keyboard": [[vars(button) for button in row] for row in message.keyboard],
        "file": upload
        and {"id": upload.id, "name": upload.name, "bytes": len(upload.content), "size": upload.size},
    }
