"""The playground's page, in Chromium at a phone's width."""

import shutil
from contextlib import asynccontextmanager
from random import Random

import pytest
from playwright.async_api import async_playwright, expect

from bot.playground import Answer, Button
from bot.playground.chats import Text
from bot.playground.moves import sensible
from bot.views.keyboards.layout import TOAST_WIDTH, fits_toast
from core.table.model import Status
from tests import phone
from tests.e2e.world import PATIENCE, Room

pytestmark = [pytest.mark.browser, pytest.mark.timeout(600)]

IS_WHOLE = "node => node.scrollWidth <= node.clientWidth && node.scrollHeight <= node.clientHeight"


def find_chromium():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "this test needs chromium on PATH"
    return chromium


@asynccontextmanager
async def phone_page(world):
    """Fails the test if the page's script has raised."""
    expect.set_options(timeout=PATIENCE * 1000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page, errors = await browser.new_page(viewport={"width": 360, "height": 740}), []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(world.playground.url)
        yield page
        await browser.close()
    assert errors == []


async def test_a_newcomer_plays_from_start_to_the_result(world):
    async with phone_page(world) as page:
        await page.click('[data-chat="private"]')
        await page.click("#start")
        await page.locator(".key", has_text="Business Club").click()

        alice = next(user for user in world.playground.page_group.members if user.name == "Alice")
        room, rng = Room(world, world.playground.private_chat(alice), [alice]), Random(0)
        await page.locator(".key", has_text="Extract").click()
        await expect(page.locator("#toast")).to_contain_text("You have no mine")
        await page.add_locator_handler(page.locator("#alert-ok"), lambda ok: ok.click())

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


async def test_the_page_cuts_the_labels_that_a_phone_would(world):
    rows = [["Furniture -3", "Пшеница -1", "💡 Hint"], ["Restaurant -3", "⛏ Extract +10", "Ok"]]
    chat = world.playground.private_chat(world.playground.page_group.members[0])
    message = chat.add(world.playground.world.bot)
    message.body = Text("Which?")
    message.from_bot, message.keyboard = True, [[Button(label, "x") for label in row] for row in rows]
    async with phone_page(world) as page:
        await page.click('[data-chat="private"]')
        await expect(page.locator(".key")).to_have_count(6)
        await page.evaluate("document.fonts.load('500 15px Phone')")
        cut = await page.locator(".key").evaluate_all(
            "keys => keys.filter(key => key.scrollWidth > key.clientWidth).map(key => key.title)"
        )
    assert cut == ["Restaurant -3", "⛏ Extract +10"]
    assert list(phone.keyboard_faults(rows)) == [f"{label!r} is cut in a row of 3" for label in cut]


async def test_one_person_opens_an_invitation_as_another_user(world):
    async with phone_page(world) as page:
        await page.click("#start")
        await page.locator(".key", has_text="Play with a friend").click()
        await page.locator('.key[data-data="m:friend:machi_koro"]').click()
        await page.locator(".key", has_text="Send the link").click()
        await page.locator("#friends button", has_text="Вера").click()

        # The host's three messages stay until the dialog has closed.
        await expect(page.locator(".message.from-bot")).to_have_count(1)
        await expect(page.locator(".message.from-bot")).to_contain_text("Вера · вы")
        await expect(page.locator('[data-user="Alice"] .badge')).to_have_text("!")
        await expect(page.locator('[data-user="Alice"] .badge')).to_be_visible()


async def test_one_person_sends_a_card_and_accepts_it_as_the_friend(world):
    async with phone_page(world) as page:
        await page.click("#start")
        await page.locator(".key", has_text="Play with a friend").click()
        await page.locator('.key[data-data="m:friend:machi_koro"]').click()
        await page.locator(".key", has_text="Invite").click()
        await page.locator("#friends button", has_text="Вера").click()
        await page.locator("#results button", has_text="Machi Koro").click()
        await expect(page.locator(".message.own")).to_contain_text("via @BoardroomBot")

        await page.click('[data-user="Вера"]')
        await expect(page.locator("body")).to_have_attribute("data-viewer", "Вера")
        await page.locator(".key", has_text="Accept").click()
        await expect(page.locator(".message.from-bot").last).to_contain_text("Мачи Коро")
        await page.click('[data-chat="pair"]')
        await expect(page.locator(".message").last).to_contain_text("Now playing")


async def test_a_toast_has_one_line_and_an_alert_is_whole(world):
    longest = next(
        text for n in range(60, 0, -1) if fits_toast(text := "🎲 Вам +3. " + "Bakery pays 1. " * 2 + "l" * n)
    )
    toasts = [longest, longest + "ll", "Two\nlines"]
    await world.stop_bot()  # the test answers the taps
    playground = world.playground
    message = playground.private_chat(playground.page_group.members[0]).add(playground.world.bot)
    message.body, message.from_bot, message.keyboard = Text("Which?"), True, [[Button("Tap", "x")]]

    async def tap(answer):
        await page.click(".key")
        (update,) = await playground.updates.poll(0, 1, PATIENCE)
        playground.updates.pending.clear()
        playground.taps.answer(update["callback_query"]["id"], answer)

    async with phone_page(world) as page:
        await page.evaluate("document.fonts.load('14px Phone')")
        whole = []
        for text in toasts:
            await tap(Answer(text))
            await expect(page.locator("#toast")).to_have_text(text)
            whole.append(await page.locator("#toast-text").evaluate(IS_WHOLE))
        assert whole == list(map(fits_toast, toasts)) == [True, False, False]
        assert await page.locator("#toast-text").evaluate("node => node.clientWidth") == TOAST_WIDTH
        await expect(page.locator("#toast")).to_be_hidden()

        await tap(Answer(longest * 3, alert=True))
        await expect(page.locator("#alert-text")).to_have_text(longest * 3)
        assert await page.locator("#alert-text").evaluate(IS_WHOLE)


async def test_a_page_in_the_group_is_shown_to_its_reader_alone(world):
    async with phone_page(world) as page:
        await page.click('[data-chat="group"]')
        await page.click("#menu-button")
        await page.click('#menu [data-command="/rules"]')
        await page.locator(".key", has_text="Machi Koro").click()
        await expect(page.locator(".message.from-bot")).to_contain_text("📖")
        await expect(page.locator(".message .only-you")).to_have_text(["Only you see this"] * 2)

        await page.click('[data-user="Bob"]')
        await expect(page.locator("body")).to_have_attribute("data-viewer", "Bob")
        await expect(page.locator(".message")).to_have_count(0)

        await page.click('[data-user="Alice"]')
        await page.locator(".key", has_text="Open in private").click()
        await expect(page.locator("body")).to_have_attribute("data-view", "private")
        await expect(page.locator(".message.from-bot")).to_contain_text("📖 Machi Koro")
        await page.click('[data-chat="group"]')
        await page.locator(".key", has_text="Close").click()
        await expect(page.locator(".message.from-bot")).to_have_count(0)


async def test_one_person_fills_a_tournament_with_scripted_members_and_silences_one(world):
    scripted = world.playground.scripted
    async with phone_page(world) as page:
        await expect(page.locator("#start")).to_be_visible()
        await expect(page.locator("#members-button")).to_be_hidden()
        await page.click('[data-chat="group"]')
        await page.click("#members-button")
        await page.locator("#friends button", has_text="9 players with you").click()
        await expect(page.locator("#toast")).to_have_text("Scripted members here: 8.")

        await page.click("#members-button")
        await page.locator("#friends button", has_text="Silence one").click()
        await page.locator("#friends button", has_text="Скрипт 3").click()
        await expect(page.locator("#toast")).to_have_text("Скрипт 3 has gone silent.")

        await page.fill("#input", "/tournament")
        await page.click("#send")
        await expect(page.locator(".message.from-bot")).to_contain_text("Signed up: 7")
        await expect(page.locator("#users button")).to_have_count(6)
        assert await page.locator("#composer").evaluate(IS_WHOLE)
    members = scripted.of(world.playground.page_group)
    assert [each.name for each in members if scripted.is_silent(each)] == ["Скрипт 3"]
