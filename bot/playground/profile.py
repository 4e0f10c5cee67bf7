"""What the bot says of itself: its descriptions, its command menus, and which menu a user sees."""

import re
from typing import Any

from bot.playground.chats import Chat, User, present
from bot.playground.markup import units
from bot.playground.wire import Json, Params, bad_request
from bot.playground.world import World

SCOPES = (
    "default",
    "all_private_chats",
    "all_group_chats",
    "all_chat_administrators",
    "chat",
    "chat_administrators",
    "chat_member",
)
DESCRIPTION_UNITS = {"description": 512, "short_description": 120}


def set_commands(world: World, params: Params) -> bool:
    commands = params.array("commands") or []
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    world.commands[_menu_name(params)] = [_checked(world, command) for command in commands]
    world.changed()
    return True


def get_commands(world: World, params: Params) -> list[Json]:
    return world.commands.get(_menu_name(params), [])


def set_description(world: World, field: str, params: Params) -> bool:
    if units(params.text(field)) > DESCRIPTION_UNITS[field]:
        raise bad_request("BOT_DESC_INVALID" if field == "description" else "BOT_SHARETEXT_INVALID")
    world.descriptions[f"{field}/{_language(params)}"] = params.text(field).strip()
    world.changed()
    return True


def get_description(world: World, field: str, params: Params) -> Json:
    return {field: world.descriptions.get(f"{field}/{_language(params)}", "")}


def description(world: World, user: User) -> str:
    """What an empty private chat shows."""
    texts = (
        world.descriptions.get(f"description/{language}") for language in ((user.language or "")[:2], "")
    )
    return next(filter(None, texts), "")


def menu(world: World, chat: Chat, user: User) -> list[Json]:
    """The narrowest scope wins, and within it the user's own language."""
    if chat.private:
        scopes = [f"chat:{chat.id}", "all_private_chats", "default"]
    else:
        scopes = [
            f"chat_member:{chat.id}:{user.id}",
            f"chat_administrators:{chat.id}",
            f"chat:{chat.id}",
            "all_chat_administrators",
            "all_group_chats",
            "default",
        ]
    for scope in scopes:
        if "administrators" in scope and user not in chat.admins:
            continue
        for language in ((user.language or "")[:2], ""):
            if commands := world.commands.get(f"{scope}/{language}"):
                return commands
    return []


def is_ephemeral_command(world: World, chat: Chat, user: User, text: str) -> bool:
    """Whether the text begins with a command that the user's menu in a group marks as ephemeral."""
    command = re.match(rf"/(\w+)(@{world.bot.username})?(\s|$)", text)
    marked = [each["command"] for each in menu(world, chat, user) if each.get("is_ephemeral")]
    return command is not None and command[1] in marked and not (chat.private or world.older_server)


def _menu_name(params: Params) -> str:
    scope = params.mapping("scope") or {"type": "default"}
    if scope.get("type") not in SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    name = ":".join(str(scope[part]) for part in ("type", "chat_id", "user_id") if scope.get(part))
    return f"{name}/{_language(params)}"


def _language(params: Params) -> str:
    if not re.fullmatch(r"([a-z]{2})?", language := params.text("language_code")):
        raise bad_request("invalid language code specified")
    return language


def _checked(world: World, command: Any) -> Json:
    fields = Params(command if isinstance(command, dict) else {})
    name, description = fields.text("command").removeprefix("/"), fields.text("description")
    if not re.fullmatch(r"[a-z0-9_]{1,32}", name):
        raise bad_request("BOT_COMMAND_INVALID")
    if not 1 <= len(description) <= 256:
        raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    is_ephemeral = fields.flag("is_ephemeral") and not world.older_server
    return present(command=name, description=description, is_ephemeral=is_ephemeral or None)
