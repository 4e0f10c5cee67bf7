from io import BytesIO

import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import BufferedInputFile
from PIL import Image

from bot.playground import TOKEN, Playground


@pytest.fixture
async def playground():
    async with Playground(limits=False) as playground:
        yield playground


@pytest.fixture
async def connect():
    bots = []

    def connect(playground, token=TOKEN):
        session = AiohttpSession(api=TelegramAPIServer.from_base(playground.url))
        bots.append(Bot(token, session, DefaultBotProperties(parse_mode="HTML")))
        return bots[-1]

    yield connect
    for bot in bots:
        # aiogram's own close() sleeps a quarter of a second for TLS.
        await (await bot.session.create_session()).close()


@pytest.fixture
def bot(playground, connect):
    return connect(playground)


@pytest.fixture
def alice(playground):
    return playground.add_user("Alice")


@pytest.fixture
def bob(playground):
    return playground.add_user("Bob")


@pytest.fixture
def chat(playground, alice):
    return playground.private_chat(alice)


@pytest.fixture
def group(playground, alice, bob):
    return playground.add_group("Club", [alice, bob], admins=[alice])


@pytest.fixture
def picture():
    def picture(size=(40, 30), kind="PNG"):
        content = BytesIO()
        Image.new("RGB", size).save(content, kind)
        return BufferedInputFile(content.getvalue(), "board")

    return picture
