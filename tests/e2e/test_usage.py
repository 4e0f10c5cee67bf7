"""`boardroom stats`, after people have used the bot."""

import json

from bot.playground import BOT
from core.service.usage_report import today_of
from tests.e2e.positions import win
from tests.e2e.world import SENDS, eventually


async def test_an_evening_in_figures(world, command):
    group = world.group("Ann", "Ben", "Cy")
    await group.start("business_club")
    await win(group, group.users[0])
    await group.counted()
    solo = await world.private("Di").open("/solo machi_koro")
    await command("stop", (await solo.table()).id)
    await solo.board()
    await world.private("Ed").open("/learn business_club")
    world.playground.kick_bot(group.chat)
    world.playground.block(solo.users[0])

    async def is_blocked():
        return (await today_of(world.store, BOT.id)).blocks

    await eventually(is_blocked)
    await world.stop_bot()
    (report,) = json.loads((await command("stats", "--json"))[1])
    today = report["days"][-1]
    assert (report["bot"], len(report["days"]), report["limit_per_minute"]) == (BOT.id, 30, 1800)
    assert [list(each.values()) for each in today["games"] + today["exercises"]] == [
        ["business_club", "group", 1, 1, 0],
        ["machi_koro", "solo", 1, 0, 1],
        ["business_club", "lesson", 1],
    ]
    names = "active_users", "new_users", "back_after_day", "first_games_finished", "blocks"
    assert [today[name] for name in names] == [5, 5, None, 3, 1]
    assert today["sends"] == sum(call.method.startswith(SENDS) for call in world.playground.calls)
    lines = [line.split() for line in (await command("stats"))[1].splitlines()]
    assert [today["date"], "5", "5", "?", "?", "2", "1", "1", "3"] in lines


async def test_a_private_bot_s_stranger_is_not_counted(world):
    listed, stranger = world.private(), world.private("Eve")
    await world.stop_bot()
    await world.start_bot(allowed={listed.chat.id})
    for room in (listed, stranger):
        await room.ask("/start")
    assert (await today_of(world.store, BOT.id)).active_users == 1
