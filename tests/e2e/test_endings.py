"""One truth about how a game ended, and a warning before whatever costs rating."""

import json
import re
from dataclasses import replace

import pytest

from bot.views.drawing.chart import draw_chances
from bot.views.games import VIEWS
from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.games.machi_koro.data import Landmark
from core.table.clocks import DAY, MINUTE
from core.table.model import Status
from tests.buttons import acknowledges
from tests.e2e.positions import with_city, with_player
from tests.e2e.world import PATIENCE, Room, button, eventually


async def solo_under_way(world, command="/solo business_club"):
    room = world.private()
    await room.ask(command)
    await room.idle()
    await room.board()
    assert (await room.table()).under_way
    return room


async def rating(room, user=None, game="business_club"):
    return (await eventually(lambda: room.store.ratings.overall(1, (user or room.users[0]).id)))[game]


async def page_after(room, command, user=None):
    return await room.next_message(room.say(command, user), lambda message: not message.photo)


async def test_a_leaver_whose_seat_wins_is_last_everywhere(world, game, monkeypatch):
    room = world.group("Ann", "Ben")
    await room.start(game)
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
    assert "will take a rated loss" in (await room.ask("/leave", leaver)).text
    result = await room.play_to_the_end()
    table = await room.table()
    assert table.rules.standings(table.state) == (2, 1), "by the position alone, the leaver's seat has won"

    assert f"🏆 🦊 {stayer.name} wins" in result.text
    await rating(room, stayer, game)
    assert f"🏆 🦊 {stayer.name} wins" in (await room.ask("/history")).text

    view = TableView(table, Translator("en"))
    assert result.photo == VIEWS[game].draw(view)
    assert draw_chances(view, [[0.5, 0.5], [0, 1]]) == draw_chances(view, [[0.5, 0.5], [1, 0]])
    monkeypatch.setattr("bot.views.drawing.seats.winners", lambda _: [0])
    assert result.photo == VIEWS[game].draw(view)

    record = json.loads((await room.ask("/export")).document.content)
    assert record["absent"] == [1]


@pytest.fixture
def room_for_one(monkeypatch):
    """One table fills a chat."""
    monkeypatch.setattr("bot.handlers.limits.most_tables", lambda place: 1)


async def test_another_game_after_leaving_a_solo_one_warns_of_the_loss(world, room_for_one):
    room = world.private()
    await room.ask("/solo business_club")
    await room.board()
    assert "will take a rated loss" in (await room.ask("/leave")).text
    busy = await room.ask("/solo machi_koro")
    assert "counts as a loss for" in busy.text

    await room.tap("start anew", on=busy)
    assert (await rating(room)).points < 1000
    assert (await room.table()).game == "machi_koro"


async def test_a_button_that_gave_no_warning_asks_again(world, room_for_one):
    room = world.private()
    await room.ask("/solo business_club")
    await room.board()
    busy = await room.ask("/solo machi_koro")
    assert "loss" not in busy.text
    await room.idle()
    await room.board()

    await room.tap("start anew", on=busy)
    await world.playground.until(lambda: "counts as a loss" in busy.text, PATIENCE)
    assert ((await room.table()).game, (await room.table()).status) == ("business_club", Status.PLAYING)

    await room.tap("start anew", on=busy)
    assert ((await room.table()).game, (await rating(room)).rated) == ("machi_koro", 1)


async def test_a_warning_about_one_player_does_not_cover_another(world):
    room = world.group("Host", "Ben", "Cy")
    await room.start("business_club")
    await room.ask("/leave", room.users[1])
    confirmation = await page_after(room, "/stop")
    warning = confirmation.text.partition("⚠️")[2]
    assert "Ben" in warning and "Host" not in warning
    while not (await room.table()).under_way:
        await room.idle()
        await room.board()

    await room.tap("Stop the game", room.users[0], on=confirmation)
    await world.playground.until(lambda: "Host" in confirmation.text, PATIENCE)
    assert (await room.table()).status is Status.PLAYING


async def test_a_guided_game_threatens_no_loss(world):
    room = await solo_under_way(world, "/learn business_club")
    for command in ("/stop", "/leave", "/stop", "/solo machi_koro"):
        assert "loss" not in (await room.ask(command)).text


async def test_a_hint_says_what_it_costs_and_dodges_no_loss(world):
    room = world.private()
    await room.ask("/solo business_club")
    await room.idle()
    assert "Hint or Undo would bar rating gain" in (await room.board()).text
    await room.tap("Hint")
    await room.board()

    await room.tap("Stop the game", on=await room.ask("/stop"))
    assert "counts as a loss for" in (await room.board()).text
    assert ((await rating(room)).rated, (await rating(room)).points < 1000) == (1, True)


async def test_one_players_hint_leaves_the_others_game_rated(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club", "Quick", "Hints")
    helped = await room.awaited()
    await room.tap("Hint")
    await room.play_to_the_end()
    assert (await rating(room, next(user for user in room.users if user != helped))).rated == 1


async def test_a_solo_game_says_when_it_is_about_to_expire_as_a_loss(world):
    room = await solo_under_way(world)
    old = await room.board()
    await room.sit_idle(42 * DAY)
    warning = await room.next_message(old)
    assert ("counts as a loss" in warning.text, warning.silent) == (True, False)
    await room.idle()
    assert "loss" not in (await room.board()).text


async def test_the_host_who_stopped_a_game_has_a_seat_in_its_rematch(world):
    room = world.group("Host", "Guest")
    host, guest = room.users
    await room.start("business_club")
    for _ in range(2):
        await room.idle()
    await room.tap("Stop the game", host, on=await page_after(room, "/stop"))
    await room.tap("Rematch", guest)
    table = await room.table()
    assert (sorted(table.users), table.host, table.deserted) == ([host.id, guest.id], host.id, False)
    assert not any(seat.away for seat in table.seats)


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
    assert "Only the host" in await room.tap("start anew", ben, on=busy)

    await room.sit_idle(11 * MINUTE)
    await room.tap("start anew", ben, on=busy)
    assert (await room.table()).host == ben.id
    (stopped,) = await eventually(lambda: world.store.archive.history_of_chat(room.place))
    assert not any(seat.away for seat in stopped.seats)


async def test_a_second_review_comes_too(world):
    room = await solo_under_way(world)
    await room.tap("Stop the game", on=await room.ask("/stop"))
    last = result = await room.board()
    for _ in range(2):
        assert "on its way" in await room.tap("Review", on=result)
        last = await room.next_message(last, lambda message: "chances of winning" in message.text)


async def test_a_forgotten_player_is_not_called_the_computer_and_brings_no_undo(world):
    room = world.group("Zebedee", "Ben")
    await room.start("business_club")
    await room.tap("Delete my data", room.users[0], on=await room.ask("/forgetme"))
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
    await room.start("business_club", "Quick")
    await room.play_to_the_end()
    table = await room.table()
    await eventually(lambda: world.store.ratings.top(room.place, "business_club"))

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
