"""The command menu: what the bot registered, and which list a user sees."""

import re
from typing import Any

from bot.playground.chats import Chat, User
from bot.playground.wire import Params, bad_request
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


def register(world: World, params: Params) -> bool:
    commands = params.array("commands") or []
    scope = params.mapping("scope") or {"type": "default"}
    language = params.text("language_code")
    if scope.get("type") not in SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    name = ":".join(str(scope[part]) for part in ("type", "chat_id", "user_id") if scope.get(part))
    world.commands[f"{name}/{language}"] = [_checked(command) for command in commands]
    world.changed()
    return True


def menu(world: World, chat: Chat, user: User) -> list[dict[str, str]]:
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


def _checked(command: Any) -> dict[str, str]:
    fields = Params(command if isinstance(command, dict) else {})
    name, description = fields.text("command").removeprefix("/"), fields.text("description")
    if not re.fullmatch(r"[a-z0-9_]{1,32}", name):
        raise bad_request("BOT_COMMAND_INVALID")
    if not 1 <= len(description) <= 256:
        raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    return {"command": name, "description": description}
