"""Alice in her private chat, through the playground page's own endpoints."""

import asyncio

import aiohttp

from core.games import GAMES
from core.table.record import read_record, replay
from tests.bot.runtime.process import PATIENCE
from tests.buttons import unpack

THINKING = "💭"


class Visitor:
    def __init__(self, url):
        self.url = url

    async def get(self, path):
        async with aiohttp.request("GET", self.url + path, raise_for_status=True) as response:
            return await response.read()

    async def say(self, text):
        await self._post("say", text=text)

    async def tap(self, action, arg=None):
        """Waits for such a button on the latest board, taps it, and waits for the board to change."""
        board, data = await self.button(action, arg)
        await self._post("tap", message=board["id"], data=data)
        await self._until(lambda messages: (new := _board(messages)) and new["keyboard"] != board["keyboard"])

    async def button(self, action, arg=None):
        def find(messages):
            board = _board(messages)
            return board and (data := _data(board, action, arg)) and (board, data)

        return await self._until(find)

    async def start_against_the_top(self, game):
        await self.say(f"/new {game}")
        await self.tap("page", "options")
        await self.tap("level", "1.level6")
        await self.tap("page", "")
        await self.tap("start")

    async def pass_a_turn(self):
        """Returns when the computer has moved, and it is Alice's turn again."""
        await self._own_turn()
        await self.tap("pass")
        await self._own_turn()

    async def board_again(self):
        old = await self._until(_board)
        await self.say("/board")
        await self._until(lambda messages: (board := _board(messages)) and board["id"] > old["id"])

    async def record(self):
        before = (await self._until(lambda messages: messages))[-1]["id"]
        await self.say("/export")

        def document(messages):
            files = (m["file"] for m in messages if m["id"] > before and m["file"])
            return next((file for file in files if not file["size"]), None)

        return read_record(await self.get(f"/page/file/{(await self._until(document))['id']}"))

    async def _own_turn(self):
        def awaited(messages):
            return (board := _board(messages)) and THINKING not in board["text"] and board

        while _data(await self._until(awaited), "decline"):
            await self.tap("decline")

    async def _until(self, condition):
        version = -1
        async with asyncio.timeout(PATIENCE):
            while True:
                state = await self._state(version)
                if result := condition(state["chats"]["private"]["messages"]):
                    return result
                version = state["version"]

    async def _state(self, version=-1):
        async with aiohttp.request("GET", f"{self.url}/page/state?version={version}") as response:
            return await response.json()

    async def _post(self, what, **fields):
        state = await self._state()
        fields |= {"chat": state["chats"]["private"]["id"], "user": state["user"]}
        async with aiohttp.request("POST", f"{self.url}/page/{what}", json=fields, raise_for_status=True):
            pass


def _board(messages):
    return next((message for message in reversed(messages) if message["keyboard"]), None)


def _data(board, action, arg=None):
    taps = ((button["data"], unpack(button["data"])) for row in board["keyboard"] for button in row)
    return next((data for data, tap in taps if tap and tap.action == action and arg in (None, tap.arg)), None)


def movers(record):
    actors = {GAMES[record.game].actor(ply.before) for ply in replay(record)}
    return actors & set(range(len(record.players)))
