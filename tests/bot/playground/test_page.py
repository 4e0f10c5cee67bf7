import asyncio

import aiohttp
import pytest
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BufferedInputFile


@pytest.fixture
async def client(playground):
    async with aiohttp.ClientSession(playground.url) as client:
        yield client


async def state(client, **query):
    return await (await client.get("/page/state", params=query)).json()


async def test_the_first_visit_creates_the_users(playground, client):
    assert not playground.world.users
    users = (await state(client))["users"]
    assert [(user["name"], user["admin"]) for user in users[:2]] == [("Alice", True), ("Bob", False)]
    assert len((await state(client))["users"]) == len(playground.world.users) == 6


async def test_the_page_says_taps_and_hears_of_changes(playground, client, bot):
    before = await state(client)
    who = {"chat": before["chats"]["group"]["id"], "user": before["user"]}
    change = asyncio.create_task(state(client, version=before["version"]))
    await client.post("/page/say", json={**who, "text": "<b>hi"})
    [message] = (await change)["chats"]["group"]["messages"]
    assert (message["text"], message["entities"]) == ("<b>hi", [])
    tap = asyncio.ensure_future(
        client.post("/page/tap", json={**who, "message": message["id"], "data": "go"})
    )
    await (await bot.get_updates(timeout=5))[0].callback_query.answer("Done")
    assert await (await tap).json() == {"text": "Done", "alert": False, "url": ""}


async def test_the_menu_follows_scope_and_language(playground, client, bot):
    await bot.set_my_commands([BotCommand(command="solo", description="Play")])
    await bot.set_my_commands([BotCommand(command="solo", description="Играть")], language_code="ru")
    await bot.set_my_commands(
        [BotCommand(command="new", description="Lobby")], BotCommandScopeAllGroupChats()
    )
    chats = (await state(client, user=playground.page_group.members[2].id))["chats"]
    menus = [[each["description"] for each in chat["commands"]] for chat in chats.values()]
    assert menus == [["Играть"], ["Lobby"], []]


async def test_a_document_is_downloaded_never_shown(client, bot, chat):
    sent = await bot.send_document(chat.id, BufferedInputFile(b"<p>", "page.html"))
    response = await client.get(f"/page/file/{sent.document.file_id}")
    assert (await response.read(), response.content_disposition.type) == (b"<p>", "attachment")


async def test_scripted_members_join_the_group_but_not_the_top_row(playground, client):
    before = await state(client)
    who = {"chat": before["chats"]["group"]["id"], "user": before["user"]}
    await client.post("/page/scripted/add", json={**who, "count": 3})
    await client.post("/page/scripted/silence", json={**who, "member": playground.page_group.members[-1].id})
    await client.post("/page/add", json={**who, "start": "new"})
    after = await state(client)
    listed = [(each["name"], each["silent"]) for each in after["chats"]["group"]["scripted"]]
    assert listed == [("Script 1", False), ("Script 2", False), ("Скрипт 3", True)]
    assert (after["users"], after["chats"]["added"]["scripted"]) == (before["users"], [])

    for action, body, status in [
        ("add", {"count": 98}, 400),
        ("add", {"count": -1}, 400),
        ("add", {"count": 1, "chat": who["user"]}, 400),
        ("silence", {"member": who["user"]}, 404),
        ("remove", {}, 200),
    ]:
        assert (await client.post(f"/page/scripted/{action}", json=who | body)).status == status
    assert len(playground.page_group.members) == 6


async def test_other_sites_are_refused(client):
    assert (await client.get("/")).status == 200
    for headers in ({"Host": "a.invalid"}, {"Origin": "http://a.invalid"}, {"Sec-Fetch-Site": "cross-site"}):
        for path in ("/page/state", "/bot1:playground/getMe"):
            assert (await client.get(path, headers=headers)).status == 403


async def test_bad_requests_are_refused(client, chat, alice, bob):
    for body, status in [
        ([1], 400),
        ({"chat": chat.id, "user": alice.id, "text": " "}, 400),
        ({"chat": chat.id, "user": bob.id, "text": "hi"}, 404),
    ]:
        assert (await client.post("/page/say", json=body)).status == status
    assert (await client.post("/page/say", data={"text": "hi"})).status == 415
    assert not chat.messages
