"""One truth about how a game ended."""

import json
import re
from dataclasses import replace

import pytest

from bot.views.games import VIEWS
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.data import Landmark
from core.table import seats
from core.table.clocks import MINUTE
from tests.buttons import acknowledges, table_data
from tests.e2e.positions import with_city, with_player
from tests.e2e.stored import forget
from tests.e2e.world import PATIENCE, Room, button, eventually
from tests.tables import ended


async def solo_under_way(world, command="/solo business_club"):
    room = world.private()
    await room.ask(command)
    await room.idle()
    await room.board()
    assert (await room.table()).under_way
    return room


async def rating(room, user=None, game="business_club"):
    return (await eventually(lambda: room.store.ratings.overall(1, (user or room.users[0]).id)))[game]


async def test_a_leaver_whose_seat_wins_is_last_everywhere(world, game):
    room = world.group("Ann", "Ben")
    await room.start(game)
    await room.past_the_first_round()
    before = await room.table()
    stayer, leaver = (next(user for user in room.users if user.id == seat.user) for seat in before.seats)
    three = (Landmark.SHOPPING_MALL, Landmark.AMUSEMENT_PARK, Landmark.RADIO_TOWER)
    await room.change(
        lambda t: (
            with_player(t, 1, cash=900)
            if game == "business_club"
            else with_city(t, 1, coins=99, landmarks=three)
        )
    )
    assert "will come last" in (await room.ask("/leave", leaver)).text
    result = await room.play_to_the_end()
    table = await room.table()
    assert table.rules.standings(table.state) == (2, 1), "by the position alone, the leaver's seat has won"

    assert f"🏆 🦊 {stayer.name} wins" in result.text
    await room.counted()
    assert f"🏆 🦊 {stayer.name} wins" in (await room.ask("/history")).text

    view = TableView(table, Translator("en"))
    assert result.photo == VIEWS[game].draw(view)

    record = json.loads((await room.ask("/export")).document.content)
    assert record["absent"] == [1]


@pytest.fixture
def room_for_one(monkeypatch):
    """One table fills a chat."""
    monkeypatch.setattr("core.service.limits.most_tables", lambda in_group: 1)


@pytest.mark.parametrize("command", ["/stop", "/forgetme"])
async def test_only_who_asked_can_cancel(world, command):
    room = world.group("Host", "Guest", "Admin")
    await room.start("business_club")
    confirmation = await room.ask(command)
    assert "for whoever asked" in await room.tap("Cancel", room.users[1], on=confirmation)
    await room.board()
    assert confirmation.edits == 0
    await room.tap("Cancel", room.users[0], on=confirmation)
    await world.playground.until(lambda: "Nothing was changed" in confirmation.text, PATIENCE)


async def test_a_new_host_is_announced_in_a_lobby_and_in_a_game(world):
    room = world.group("Ann", "Ben", "Cy")
    lobby = await room.ask("/new business_club")
    for user in room.users[1:]:
        await room.tap("Join", user)
    await room.tap("Leave", room.users[0])
    announced = await room.next_message(lobby)
    assert ("Ben is the host now" in announced.text, announced.mentions) == (True, [room.users[1].id])

    await room.tap("Start", room.users[1])
    await room.board()
    assert "Cy is the host now" in (await room.ask("/leave", room.users[1])).text


async def test_a_takeover_is_not_told_as_leaving(world, game):
    room = world.group("Ann", "Ben")
    await room.start(game)
    await room.change(lambda t: replace(t, seats=tuple(replace(seat, misses=2) for seat in t.seats)))
    text = (await room.run_out_of_time()).text
    assert ("the computer takes over" in text, "leaves" in text) == (True, False)


async def test_resume_gives_a_solo_player_the_seat_back(world, game):
    room = world.private()
    await room.ask(f"/solo {game}")
    await room.board()
    await room.ask("/leave")
    assert "is back" in (await room.ask("/resume")).text
    assert acknowledges(await room.idle())


async def test_a_solo_game_in_a_group_can_soon_be_cleared_at_no_loss(world, room_for_one):
    room = world.group("Ann", "Ben", "Admin")
    ben = room.users[1]
    await room.ask("/solo business_club")
    await room.idle()
    await room.board()
    busy = await room.ask("/new machi_koro", ben)
    assert "after 10 minutes" in busy.text
    assert "cannot stop" in await room.tap("start anew", ben, on=busy)

    await room.sit_idle(11 * MINUTE)
    await room.tap("start anew", ben, on=busy)
    assert (await room.table()).host == ben.id
    (stopped,) = await eventually(lambda: world.store.history.of_chat(room.address))
    assert not any(seat.absence for seat in stopped.seats)


async def test_a_host_cannot_replace_a_rival_who_is_about_to_win(world):
    room = world.group("Host", "Ben")
    host, ben = room.users
    await room.start("machi_koro")
    board, table = await room.past_the_first_round(), await room.table()
    assert not [each for each in (await room.page("/table", "rated game")).buttons if "Ben" in each.text]
    assert (
        "not gone silent"
        in (await world.playground.tap(board, host, table_data(table.id, "hand_over", ben.id))).text
    )
    assert await room.table() == table


async def test_newcomers_who_share_the_win_lead_the_month_and_the_result_says_what_decided(world):
    room = world.group("Ann", "Ben", "Cy", "Di")
    await room.start("business_club")
    await room.past_the_first_round()

    def finish(table):
        for seat, (cash, raw) in enumerate(((100, 0), (100, 0), (50, 1), (50, 0))):
            table = with_player(table, seat, cash=cash, raw=raw)
        return ended(table, now=world.store.now())

    await room.change(finish)
    table, result = await room.counted(), (await room.board()).text
    top = await world.store.ratings.top(room.address, "business_club")
    assert (
        table.outcome.places == (1, 1, 3, 4)
        and top[0].points == top[1].points > top[2].points > top[3].points
    )
    assert [rating.name for rating in top[2:]] == [seat.name for seat in table.seats[2:]]
    assert (
        f"{table.seats[2].name} — net worth 50 (tie-break: more stock)" in result
        and result.count("tie-break") == 1
    )
    assert all(f"{rating.name}\u00a0{rating.points}" in result for rating in top)


async def test_a_rated_result_comes_in_one_edit_with_its_ratings(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    await room.past_the_first_round()
    sends = len(room.sends())
    await room.change(lambda table: ended(with_player(table, 0, cash=99), now=world.store.now()))
    assert "1116\u00a0(+116)" in (await room.board()).text and len(room.sends()) == sends + 1


async def test_pausing_and_resuming_wins_the_mover_no_time(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    mover, soon = await room.awaited(), world.store.now() + 30
    await room.change(lambda table: replace(table, clock=replace(table.clock, deadline=soon)))
    for command in ("/pause", "/resume") * 2:
        await room.ask(command, mover)
    await room.board()
    assert 0 < (await room.table()).clock.deadline - world.store.now() < 30


async def test_a_win_with_a_hint_offers_no_next_level_and_no_win_over_a_robot_is_rated(world):
    room = await solo_under_way(world)
    for helped in (True, False):
        await room.change(
            lambda t, h=helped: ended(
                with_player(seats.update_seat(t, t.awaited, helped=h), t.awaited, cash=99)
            )
        )
        await room.counted()
        result = await room.board()
        assert ("Next up" in result.text, "On to level 2" in result.buttons[0].text) == (
            not helped,
            not helped,
        )
        assert (await rating(room)).progress.beaten == (not helped)
        await room.tap("Rematch")
        await room.board()
    assert ((await rating(room)).points, (await rating(room)).wins) == (1000, 2)


async def test_lessons_and_games_without_a_move_count_nowhere_and_are_not_kept(world):
    room = world.private()
    await room.ask("/learn machi_koro")
    await room.play_to_the_end()
    await room.ask("/solo machi_koro")
    await room.board()
    await room.tap("Stop the game", on=await room.ask("/stop"))
    await room.board()
    assert ["No finished games" in (await room.ask(command)).text for command in ("/stats", "/history")] == [
        True,
        True,
    ]
    assert await world.store.redis.keys("*:game:*") + await world.store.redis.keys("*:log:*") == []


async def test_a_second_review_comes_too(world):
    room = await solo_under_way(world)
    await room.tap("Stop the game", on=await room.ask("/stop"))
    last = result = await room.board()
    for _ in range(2):
        assert "on its way" in await room.tap("Review", on=result)
        last = await room.next_message(last, lambda message: "chance of winning" in message.text)


async def test_a_forgotten_player_is_not_called_the_computer_and_brings_no_undo(world):
    room = world.group("Zebedee", "Ben")
    await room.start("business_club", "+ Computer")
    await forget(room)
    board = await room.board()
    assert "Former player has deleted their data" in board.text
    assert "leaves" not in board.text and "Zebedee" not in board.text

    await room.idle()
    assert not [b for b in (await room.board()).buttons if "Undo" in b.text]


async def test_stats_top_history_and_export_say_what_they_show(world):
    room = world.group("Ann", "Ben")
    ann = room.users[0]
    alone = Room(world, world.playground.private_chat(ann), [ann])
    await alone.ask("/solo business_club")
    await alone.play_to_the_end()
    await room.start("business_club")
    await room.play_to_the_end()
    table = await room.table()
    await eventually(lambda: world.store.ratings.top(room.address, "business_club"))

    overall, in_group = (await room.ask("/stats")).text.split("In this group alone")
    assert "every chat" in overall and "2 games" in overall and "1 game," in in_group
    top = (await room.ask("/top")).text
    points = re.search(r"rating (\d+)", in_group)[1]
    assert "this group's games alone" in top and f"Ann — {points}" in top

    history = (await room.ask("/history")).text
    assert re.search(r"1\. Business Club · \d\d\.\d\d\.\d{4}", history)
    for seat, player in zip(table.seats, table.state.players, strict=True):
        assert f"{seat.name} — net worth {player.net_worth}" in history
    assert "boardroom replay" in (await room.ask("/export")).text


async def test_the_choice_of_mentions_is_ticked(world):
    room = world.group("Ann", "Ben")
    page = await room.ask("/settings")
    assert button(page, "Mention me").text.startswith("✓")
    await room.tap("No mentions", room.users[1], on=page)
    await world.playground.until(lambda: button(page, "No mentions").text.startswith("✓"), PATIENCE)
    assert "for Ben" in page.text
    assert button(await room.ask("/settings"), "Mention me").text.startswith("✓")
