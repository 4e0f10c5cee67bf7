"""What somebody who is not on the list may do in their own chat. Whatever is not named here is refused."""

from aiogram.filters import CommandObject

from bot.middlewares.allow_list import AllowList
from bot.views import links
from bot.views.keyboards.buttons import MenuAction, TableAction
from bot.views.keyboards.callback_data import MenuButton, MoveButton, TableButton
from bot.views.pages.reference import Address
from core.games.protocol import Refused
from core.store.keys import Place
from core.store.store import Store
from core.store.tables.listings import open_of
from core.store.users import is_stored
from core.table import invitations, rematch
from core.table.model import AnyTable

# For whoever has a seat.
_COMMANDS = {
    *("board", "leave", "pause", "resume", "table", "stop", "export"),
    *("games", "rules", "help", "settings", "language"),
}
_MENUS = {
    *(MenuAction.BOARD, MenuAction.GAMES, MenuAction.RULES, MenuAction.RULES_PAGE),
    *(MenuAction.SETTINGS, MenuAction.LANGUAGE, MenuAction.VIEW, MenuAction.MENTIONS, MenuAction.CALLS),
}


class Guest:
    """A guest's tables are those by invitation, and those of allowed groups, where they have a seat."""

    def __init__(self, store: Store, allowed: AllowList, own_chat: Place) -> None:
        self._store, self._allowed, self._chat, self._user = store, allowed, own_chat, own_chat.chat

    async def may_send(self, command: CommandObject) -> bool:
        match command.command.lower():
            case "start":
                return await self._may_follow(command.args or "")
            case "forgetme":
                return await is_stored(self._store, self._user, self._chat)
            case name:
                return name in _COMMANDS and await self.has_a_seat()

    async def may_tap(self, button: object) -> bool:
        match button:
            case TableButton(action=TableAction.REMATCH | TableAction.SWITCH):
                return await self._may_play_again(button.table)
            case TableButton() if _opens_another(button):
                return False
            case TableButton() | MoveButton():
                return await self._sits_at(await self._find(button.table))
            case MenuButton(action=MenuAction.READ):
                return await self._may_read(button.arg)
            case MenuButton(action=MenuAction.FORGET | MenuAction.CANCEL):
                return await is_stored(self._store, self._user, self._chat)
            case MenuButton():
                return button.action in _MENUS and await self.has_a_seat()
        return False

    async def has_a_seat(self) -> bool:
        return bool(await self._open_tables())

    async def _may_follow(self, link: str) -> bool:
        if link.startswith(links.JOIN):
            table_id, secret = links.read_token(link.removeprefix(links.JOIN))
            found = await self._find(table_id)
            return bool(found and invitations.admits(found[0], secret)) or await self._sits_at(found)
        if link.startswith(links.READ):
            return await self._may_read(link.removeprefix(links.READ))
        if link.startswith(links.SHOW):
            return await self._sits_at(await self._find(link.removeprefix(links.SHOW)))
        return link == links.GAMES and await self.has_a_seat()

    async def _may_read(self, text: str) -> bool:
        """A reference is for the table's players, and its group's onlookers, whose link has the secret."""
        try:
            address = Address.parse(text)
        except Refused:
            return False
        table_id, secret = links.read_token(address.token)
        chat = await self._store.archive.current_id(self._chat.bot, address.chat)
        found = await self._find(table_id, Place(self._chat.bot, chat, address.topic))
        if found and found[0].in_group and found[0].has_secret(secret):
            return await self._allowed.has(found[1].chat)
        return await self._sits_at(found)

    async def _may_play_again(self, table_id: str) -> bool:
        """A rematch must have been asked for by somebody else."""
        found = await self._find(table_id)
        if found is None or not await self._sits_at(found):
            return False
        old = found[0]
        # Only at this home does the handler join the rematch, and not open another.
        return old.in_group or any(
            table.rematch_of == old.id and len(old.users) > 1 and home.chat == rematch.home_chat(old)
            for table, home in await self._open_tables()
        )

    async def _sits_at(self, found: tuple[AnyTable, Place] | None) -> bool:
        if found is None or self._user not in found[0].users:
            return False
        table, home = found
        # Not by who sits there: a table by invitation outlives its host's leaving.
        return table.by_invitation or await self._allowed.has(home.chat)

    async def _open_tables(self) -> list[tuple[AnyTable, Place]]:
        # First, because the directory would leave its mark on a former player.
        if not await self._store.redis.exists(open_of(self._chat.bot, self._user)):
            return []
        listed = await self._store.directory.of_user(self._chat, self._user)
        found = [(table, snapshot.place) for table, snapshot in listed]
        return [each for each in found if await self._sits_at(each)]

    async def _find(self, table_id: str, likely_at: Place | None = None) -> tuple[AnyTable, Place] | None:
        """Gives a table, open or ended, with its home."""
        here, listed = await self._store.directory.by_id(likely_at or self._chat, table_id)
        if listed:
            return listed[0].table, listed[0].snapshot.place
        if here.table and here.table.id == table_id:  # format 1 is in no index
            return here.table, here.place
        ended = await self._store.archive.find(self._chat.bot, table_id)
        return (ended.table, ended.home) if ended else None


def _opens_another(button: TableButton) -> bool:
    """Tells whether it stops a game to make way for the next."""
    next_game = button.arg.partition(".")[2] if button.action is TableAction.RESIGN else button.arg
    return button.action in (TableAction.STOP, TableAction.RESIGN) and bool(next_game)
