"""Climbing the ladder from a chat."""

from core.table.model import Level
from tests.buttons import table_data
from tests.e2e.positions import with_player, with_state
from tests.e2e.world import eventually


async def levels(room):
    return [seat.level for seat in (await room.table()).seats if seat.user is None]


async def win(room):
    def ahead(table):
        table = with_player(table, table.seat_of(table.users[0]), cash=500)
        return with_state(table, last_round=table.state.round)

    await room.board()
    await room.change(ahead)
    await room.tap("Pass")
    await room.until(lambda table: not table.live)


async def test_a_newcomer_starts_at_the_foot_and_each_win_leads_up(world):
    room = world.private()
    await room.ask("/solo business club")
    assert await levels(room) == [Level.LEVEL1]
    await win(room)
    await room.tap("On to level 2")
    await room.until(lambda table: table.live)
    assert await levels(room) == [Level.LEVEL2] and not (await room.table()).series.games
    await win(room)

    async def counted():
        return "beaten 🔌 Plug, level 2 of 6" in (await room.ask("/stats")).text

    await eventually(counted)
    await room.ask("/solo business club")
    assert await levels(room) == [Level.LEVEL3]
    assert await levels(await room.open("/solo machi koro")) == [Level.LEVEL1]


async def test_any_level_can_be_chosen_and_the_old_buttons_still_choose(world):
    room = world.private()
    await room.ask("/new machi koro")
    assert await room.choose("6") == "🛸 Quantum · robot, level 6"
    assert "🛸 Quantum · robot, level 6" in (await room.board()).text
    old_button = table_data((await room.table()).id, "level", "1.hard")
    await world.playground.tap(await room.board(), room.users[0], old_button)
    assert await levels(room) == [Level.HARD]


async def test_past_the_sixth_robot_the_result_solo_and_stats_lead_on(world):
    room = world.private()
    await room.start("business_club", "6")
    await win(room)
    await room.tap("On to level 7: standard game")
    assert (await room.until(lambda table: table.live)).setup.options.length == "standard"
    await win(room)
    await room.counted()
    stats = (await room.ask("/stats")).text
    assert "Quantum in a long game (level 8 of 11)" in stats and "standard game → ▶️ long game →" in stats
    assert (await (await room.open("/solo bc")).table()).setup.options.length == "long"
    await win(room)
    await room.tap("On to level 9: three seats")
    await room.until(lambda table: table.live)
    assert sorted(await levels(room)) == [Level.LEVEL5, Level.LEVEL6]
