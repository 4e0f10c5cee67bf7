"""The playground's page, in Chromium at a phone's width."""

import shutil
from random import Random

import pytest
from playwright.async_api import async_playwright, expect

from bot.playground import Button
from bot.playground.chats import Text
from core.table.model import Status
from tests import phone
from tests.e2e.world import PATIENCE, Room, sensible

pytestmark = [pytest.mark.browser, pytest.mark.timeout(600)]


def find_chromium():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "this test needs chromium on PATH"
    return chromium


async def test_a_newcomer_plays_from_start_to_the_result(world):
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(viewport={"width": 360, "height": 740})
        errors = []
        page.on("pageerror", errors.append)
        await page.goto(world.playground.url)
        await page.click('[data-chat="private"]')
        await page.click("#start")
        await page.locator(".key", has_text="Business Club").click()

        alice = next(user for user in world.playground.page_group.members if user.name == "Alice")
        room, rng = Room(world, world.playground.private_chat(alice), [alice]), Random(0)
        await page.locator(".key", has_text="Extract").click()
        await expect(page.locator("#toast")).to_contain_text("You have no mine")

        while (await room.board()) and (table := await room.table()).status is Status.PLAYING:
            await page.click(f'.key[data-data="{sensible(await room.board(), rng).data}"]')
            await room.until(
                lambda now, before=table: (now.prompt, now.draft) != (before.prompt, before.draft)
            )

        result = page.locator(".message.from-bot").last
        await expect(result).to_contain_text("🏆")
        await expect(result.locator(".key", has_text="Rematch")).to_be_visible()
        await expect(result.locator(".photo")).to_have_js_property("naturalWidth", 720)
        assert await page.evaluate("document.documentElement.scrollWidth") <= 360
        assert errors == []
        await browser.close()


async def test_the_page_cuts_the_labels_that_a_phone_would(world):
    rows = [["Furniture -3", "Пшеница -1", "💡 Hint"], ["Restaurant -3", "⛏ Extract +10", "Ok"]]
    chat = world.playground.private_chat(world.playground.page_group.members[0])
    message = chat.add(world.playground.world.bot)
    message.body = Text("Which?")
    message.from_bot, message.keyboard = True, [[Button(label, "x") for label in row] for row in rows]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(viewport={"width": 360, "height": 740})
        await page.goto(world.playground.url)
        await page.click('[data-chat="private"]')
        await expect(page.locator(".key")).to_have_count(6)
        await page.evaluate("document.fonts.load('500 15px Phone')")
        cut = await page.locator(".key").evaluate_all(
            "keys => keys.filter(key => key.scrollWidth > key.clientWidth).map(key => key.title)"
        )
        await browser.close()
    assert cut == ["Restaurant -3", "⛏ Extract +10"]
    assert list(phone.keyboard_faults(rows)) == [f"{label!r} is cut in a row of 3" for label in cut]


async def test_one_person_opens_an_invitation_as_another_user(world):
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(viewport={"width": 360, "height": 740})
        await page.goto(world.playground.url)
        await page.click("#start")
        await page.locator(".key", has_text="Play with a friend").click()
        await page.locator('.key[data-data="m:friend:machi_koro"]').click()
        await page.locator(".key", has_text="Invite").click()
        await page.locator("#friends button", has_text="Вера").click()

        # The host's three messages stay until the dialog has closed.
        await expect(page.locator(".message.from-bot")).to_have_count(1)
        await expect(page.locator(".message.from-bot")).to_contain_text("Вера · вы")
        await expect(page.locator('[data-user="Alice"] .badge')).to_have_text("!")
        await expect(page.locator('[data-user="Alice"] .badge')).to_be_visible()
        await browser.close()
