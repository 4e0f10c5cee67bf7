"""A group's evening: seasons, careers, calling the regulars, and the result's card."""

from io import BytesIO

import pytest
from PIL import Image

from core.games.machi_koro.state import Options
from core.store.results import careers
from core.store.results.seasons import month_of
from core.table.clocks import DAY
from tests.e2e.friends import tap_own
from tests.e2e.positions import win
from tests.e2e.stored import forget, stored_about
from tests.e2e.world import Room


@pytest.mark.parametrize(("people", "options"), [(5, Options(harbor=True)), (6, None)])
async def test_the_other_game_is_offered_with_the_box_that_seats_everybody(world, people, options):
    room = world.group(*"ABCDEF"[:people])
    await room.start("business_club")
    result = await win(room, room.users[0])
    assert any("Machi Koro" in each.text for each in result.buttons) == bool(options)
    if options:
        await room.tap("Machi Koro", room.users[0])
        assert (await room.table()).setup.options == options


def days_to(months_ago, now):
    return next(days for days in range(99) if month_of(now - days * DAY) == month_of(now) - months_ago)


async def test_top_shows_the_month_beside_all_time_and_names_the_last_winner(world):
    room = world.group("Ann", "<b>Ben", "Cy")
    ann, ben, cy = room.users
    for winner, months_ago in ((cy, 2), (cy, 2), (cy, 2), (ben, 1), (ann, 0)):
        await room.start("machi_koro")
        await win(room, winner, days_to(months_ago, world.store.now()))
    moved = Room(world, world.playground.upgrade(room.chat), room.users)
    top = await moved.next_message(moved.say("/top@BoardroomBot"), lambda message: "Ratings" in message.text)

    width, height = Image.open(BytesIO(top.photo)).size
    introduction, month, all_time = top.text.split("Machi Koro · ")
    assert height <= width and "winner in Machi Koro: <b>Ben" in introduction
    assert "1. Ann" in month and "(1 of 1)" in month and "1. Cy" in all_time and "(3 of 5)" in all_time
    assert await world.store.redis.hlen(moved.address.key("seasons:machi_koro")) == 2 * 3

    world.playground.restrict(moved.chat, photos=False)
    assert "1. Cy" in (await moved.ask("/top@BoardroomBot")).text


async def test_stats_has_streaks_bests_a_chart_and_rivals_whom_only_their_group_hears_of(world):
    room = world.group("Ann", "Ben")
    ann, ben = room.users
    for winner in (ann, ann, ben, ann):
        await room.start("business_club")
        await win(room, winner)
    elsewhere = Room(
        world, world.playground.add_group("Other", [ann, cy := world.playground.add_user("Cy")]), [ann, cy]
    )
    await elsewhere.start("machi_koro")
    await win(elsewhere, cy)

    page = await room.ask("/stats", ann)
    career = (await world.store.careers.of(1, ann.id))["business_club"]
    assert page.photo and len(career.points) == 5 and career.points[0] == 1000
    assert "1 now, 2 at most" in page.text and f"Best: rating {max(career.points)}." in page.text
    assert "Ben: you were ahead in 3, behind in 1" in page.text and "Cy" not in page.text
    own = await Room(world, world.playground.private_chat(ann), [ann]).ask("/stats")
    assert "Cy: you were ahead in 0, behind in 1" in own.text


async def test_records_against_others_are_bounded_and_forgetme_erases_all_that_is_new(world, monkeypatch):
    monkeypatch.setattr(careers, "MOST_RIVALS", 2)
    own = world.private("Ann")
    (ann,), rivals = own.users, [world.playground.add_user(name) for name in ("Ben", "Cy", "Di")]
    for rival in rivals:
        room = Room(world, world.playground.add_group("Games", [ann, rival]), [ann, rival])
        await room.start("machi_koro")
        await win(room, ann)
    assert set(await world.store.careers.rivals_of(1, ann.id)) == {rival.id for rival in rivals[1:]}

    await tap_own(own, "Do not call me", on=await own.ask("/settings"))
    await forget(own)
    assert await stored_about(world.store.redis, ann) == []
    assert "Ann" not in (await room.ask("/top", rivals[2])).text
    (game,) = await world.store.history.of_chat(room.address)
    assert {game.seats[change.seat].name for change in game.outcome.changes} == {"Di"}


async def test_a_lobby_calls_recent_players_once_but_not_those_who_said_no(world):
    room = world.group("Ann", "Ben", "Cy", "Di", "Ed", "Flo")
    ann, ben, cy, di, *_ = room.users
    assert not [each for each in (await room.ask("/new bc")).buttons if "Call" in each.text]
    await room.tap("Leave", ann)
    old = Room(world, room.chat, [ann, world.playground.add_user("Long ago")])
    for players, days_ago in ((old, 31), (room, 7)):
        await players.start("business_club")
        await win(players, ann, days_ago)
    await world.store.preferences.set_quiet(1, di.id, True)

    lobby = await room.ask("/new mk")
    await room.tap("Call the regulars", ann)
    call = await room.next_message(lobby)
    assert set(call.mentions) == {user.id for user in room.users if user not in (ann, di)} and not call.silent
    assert not [each for each in (await room.board()).buttons if "Call" in each.text]
    assert "You are in" in await room.tap("Join", ben, on=call)
    assert "not be called" in await room.tap("Do not call me", cy, on=call)

    second = await room.open("/new bc")
    assert "called already" in await second.tap("Call the regulars", ann)
    await world.store.redis.delete(room.address.key("once:call:0"))  # an hour has passed
    await second.tap("Call the regulars", ann)
    assert cy.id not in (await room.next_message(await second.board())).mentions


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.slow_unless(game="machi_koro", language="en")
async def test_a_result_comes_as_one_picture_to_forward(world, game, language):
    room = world.group("Ann", "Ben", language=language)
    await room.start(game)
    result = await room.play_to_the_end()
    await room.press("card", room.users[1])
    card = await room.next_message(result)

    width, height = Image.open(BytesIO(card.photo)).size
    assert height <= width and not card.buttons
    assert "🥇" in card.text and "🥈" in card.text and "⚡" in card.text
