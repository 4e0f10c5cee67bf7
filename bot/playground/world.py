"""Everything that the people in the playground can see."""

import time
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.playground.changes import Changes
from bot.playground.chats import Chat, Upload, User
from bot.playground.wire import Json

FIRST_ADMIN_RIGHTS = (
    "can_change_info",
    "can_delete_messages",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_promote_members",
    "can_restrict_members",
)
LATER_ADMIN_RIGHTS = (
    "can_delete_stories",
    "can_edit_stories",
    "can_post_stories",
    "can_send_welcome_messages",
)


class World:
    def __init__(self, bot: User) -> None:
        self.bot = bot
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}
        # Weak, so that a file goes with the last message that shows it.
        self.uploads: WeakValueDictionary[str, Upload] = WeakValueDictionary()
        self.commands: dict[str, list[Json]] = {}
        self.descriptions: dict[str, str] = {}
        self.older_server = False
        """Leaves out fields that later versions of the Bot API always send, and has no ephemeral messages."""
        self.inline_mode = True
        """What BotFather's /setinline turns on."""
        self.page_group_id: int | None = None
        self.added_group_id: int | None = None
        self.scripted: set[int] = set()
        """The ids of the users whom a script plays."""
        self.silent: set[int] = set()
        """Those of them who have dropped out."""
        self.changes = Changes()
        self.on_change: Callable[[], None] = lambda: None
        # Counting on from the clock's microseconds keeps ids fresh even if the last run saved nothing.
        self.last_id = time.time_ns() // 1000
        self.version = self.last_id

    def fresh_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def member(self, user: User, status: str) -> Json:
        """The Bot API's ChatMember."""
        rights = FIRST_ADMIN_RIGHTS + (() if self.older_server else LATER_ADMIN_RIGHTS)
        details: dict[str, Json] = {
            "creator": {"is_anonymous": False},
            "administrator": dict.fromkeys(rights, True) | {"is_anonymous": False, "can_be_edited": False},
            "kicked": {"until_date": 0},
        }
        return {"user": user.to_json(), "status": status, **details.get(status, {})}

    def changed(self, chat: Chat | None = None) -> None:
        if chat is None or chat.id not in self.scripted:  # the page never shows a scripted member's own chat
            self.version += 1
        self.changes.announce(chat.id if chat else None)
        self.on_change()
