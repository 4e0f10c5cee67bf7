"""Tournaments through the bot and the worker."""

import csv
from io import StringIO

import pytest

from core.tournament import model
from core.tournament.model import Phase, Tempo
from tests.e2e.friends import finish_turn, moves_on, tap_own
from tests.e2e.positions import win
from tests.e2e.world import PATIENCE, Room, button, eventually, start_command

NAMES = ("=1+1", "Вера", "<b>Cy", "Di")


@pytest.fixture(autouse=True)
def no_breaks(monkeypatch):
    monkeypatch.setitem(model.TERMS, Tempo.EVENING, model.TERMS[Tempo.EVENING]._replace(rest=0))


class Club:
    """Olga organises, Nick only watches, and the last member is the group's admin."""

    def __init__(self, world, language="en"):
        self.world, self.group = world, world.group(*NAMES, "Olga", "Nick", "Admin", language=language)
        *self.players, self.olga, self.nick, self.admin = (
            Room(world, world.playground.private_chat(user), [user]) for user in self.group.users
        )

    async def event(self, condition=lambda event: True):
        async def holds():
            found = await self.world.store.tournaments.of_group(self.group.address)
            return found and condition(found[0]) and found[0]

        return await eventually(holds)

    async def shows(self, words):
        def found():
            return next((message for message in self.group.posts() if words in message.text), None)

        return await self.world.playground.until(found, PATIENCE)

    async def tap(self, member, action):
        """Taps the group's latest such button, and follows any link. Gives the page or the toast."""
        message, data = next(
            (m, b.data) for m in reversed(self.group.posts()) for b in m.buttons if f":{action}" in b.data
        )
        answer = await self.world.playground.tap(message, member.users[0], data, timeout=PATIENCE)
        if not answer.url:
            return answer.text
        return await member.next_message(member.say(start_command(answer.url)), lambda m: not moves_on(m))

    async def sign_up(self):
        message = await self.group.ask("/tournament", self.olga.users[0])
        for player in self.players:
            await self.tap(player, "join")
        return message

    async def begin(self):
        await self.sign_up()
        await self.tap(self.olga, "start")
        return await self.tables(1)

    async def tables(self, number):
        """Gives the players' chats, table by table and in the order of play."""
        games = (await self.event(lambda event: len(event.rounds) == number)).rounds[-1].games
        homes = [self.group.address._replace(chat=0, slot=game.slot) for game in games]
        return [
            [self.players[p].at(home) for p in game.players] for game, home in zip(games, homes, strict=True)
        ]

    async def play_round(self, number):
        for rooms in await self.tables(number):
            await win(rooms[0], min((room.users[0] for room in rooms), key=lambda user: user.id))


@pytest.mark.parametrize(("language", "separator", "over"), [("en", ",", "final"), ("ru", ";", "итоговая")])
async def test_the_group_sees_one_standings_message_a_message_a_round_and_a_podium(
    world, language, separator, over
):
    club = Club(world, language)
    rooms = (await club.begin())[0]
    assert not (await rooms[0].board()).silent
    for number in (1, 2):
        await world.playground.until(
            lambda n=number: len([m for m in club.group.posts() if "🏁" in m.text]) == n, PATIENCE
        )
        await club.play_round(number)
    podium, standings = await club.shows("🥇"), await club.shows(over)
    assert [bool(message.photo) for message in club.group.posts()] == [True, False, False, True]
    assert standings is club.group.posts()[0] and "🥇 =1+1 — 24" in podium.text and "<b>Cy" in standings.text

    await club.tap(club.nick, "file")
    content = (await club.group.next_message(podium)).document.content
    rows = list(csv.reader(StringIO(content.decode("utf-8-sig")), delimiter=separator))
    assert content.startswith(b"\xef\xbb\xbf") and rows[1][:3] + rows[1][4:] == [
        "1",
        "'=1+1",
        "24",
        "2",
        "12",
        "12",
    ]
    assert {row[1] for row in rows[2:]} == {"Вера", "'<b>Cy", "Di"}

    assert "🥇 =1+1" in (await club.group.ask("/tournaments")).text
    await club.tap(club.nick, "repeat")
    assert (await club.event(lambda event: event.live)).is_organiser(club.nick.users[0].id)


async def test_the_organiser_sets_it_up_in_their_own_chat_and_the_group_follows(world):
    club = Club(world)
    message = await club.sign_up()
    assert await club.tap(club.nick, "open:manage") == "That is for the organiser or an admin."
    page = await club.tap(club.olga, "open:manage")
    for label in ("Machi Koro", "Harbor", "A league", "4 a table", "Start time", "+1 day"):
        edits = page.edits
        await tap_own(club.olga, label, on=page)
        await world.playground.until(lambda edits=edits: page.edits > edits, PATIENCE)
    assert await club.shows("starts by itself") is message and club.group.posts() == [message]
    assert all(words in message.text for words in ("Machi Koro", "Harbor", "A league", "tables of 4", "Di"))
    page = await club.tap(club.admin, "open:manage")
    await tap_own(club.admin, "▶️ Start", on=page)
    ((first, *_),) = await club.tables(1)
    assert (await first.table()).state.options.harbor


async def test_a_link_that_is_passed_on_admits_nobody(world):
    club = Club(world)
    await club.sign_up()
    answer = await world.private("Eve").ask(f"/start tournament_{(await club.event()).id}join")
    assert "in its group" in answer.text and len((await club.event()).entrants) == 4


async def test_an_onlooker_follows_one_table_and_cannot_move_or_see_a_draft(world):
    club = Club(world)
    (first, second), (other, _) = await club.begin()
    await club.shows("has begun")
    page, nick = await club.tap(club.nick, "open:tables"), club.nick.at(first.address)
    await tap_own(nick, "Table 1", on=page)
    board = await nick.board()
    assert "Waiting for" in board.text and not moves_on(board)
    refusal = await world.playground.tap(board, nick.users[0], button(await first.board(), "Pass").data)
    assert "not playing" in refusal.text
    await tap_own(first, "Market")
    assert (await nick.board()).text == board.text and not board.edits
    await tap_own(first, "Back")
    await finish_turn(first)
    assert second.users[0].name in (await nick.board()).text.rpartition("Waiting for")[2]
    await tap_own(nick, "Help")
    await nick.next_message(board, lambda message: ":read:" in str(message.buttons))

    await tap_own(nick, "Table 2", on=page)
    assert ((await first.table()).onlookers, (await other.table()).onlookers) == ([], [nick.users[0].id])
    await win(other, other.users[0])
    assert "Tournament points" in (await nick.at(other.address).board()).text


async def test_a_player_who_has_blocked_the_bot_is_a_no_show(world):
    club = Club(world)
    await club.sign_up()
    world.playground.block(club.players[0].users[0])
    await club.tap(club.olga, "start")
    rooms = next(rooms for rooms in await club.tables(1) if club.players[0].chat in (r.chat for r in rooms))
    rival = next(room for room in rooms if room.chat is not club.players[0].chat)
    await finish_turn(rival)
    await rival.run_out_of_time()
    if (await rival.table()).live:  # the rival has yet to move
        await tap_own(rival, "Take the win")
    assert "Tournament points" in (await rival.board()).text
    assert (await club.event(lambda event: len(event.playing) == 3)).playing == [1, 2, 3]


@pytest.mark.parametrize("fault", ["deleted", "no photos", "upgraded"])
async def test_the_standings_come_again_after(world, fault):
    club = Club(world)
    await club.begin()
    await club.shows("has begun")
    if fault == "deleted":
        world.playground.delete_message(await club.shows("still playing: 2"))
    elif fault == "no photos":
        world.playground.restrict(club.group.chat, photos=False)
    else:
        club.group = Room(world, world.playground.upgrade(club.group.chat), club.group.users)
        await club.shows("still playing: 2")
    for number in (1, 2):
        await club.play_round(number)
    podium, standings = await club.shows("🥇"), await club.shows("final")
    assert bool(podium.photo) == bool(standings.photo) == (fault != "no photos")
    assert not [message for message in club.group.posts() if "still playing" in message.text]


async def test_on_a_private_bot_a_listed_groups_members_can_play(world):
    club = Club(world)
    await world.stop_bot()
    await world.start_bot(allowed={club.group.chat.id})
    first, _ = (await club.begin())[0]
    await finish_turn(first)
    assert (await first.table()).log.length == 1


@pytest.mark.parametrize("arg", ["", "-1", "9" * 30, "x.y", "1.1.1", "remove.99", "tables.-3", "edition.x"])
async def test_made_up_buttons_change_nothing(world, arg):
    club = Club(world)
    await club.sign_up()
    page, before = await club.tap(club.olga, "open:manage"), await club.event()
    for action in ("game", "option", "tempo", "seats", "rounds", "time", "extend", "remove", "watch", "page"):
        answer = await world.playground.tap(
            page, club.olga.users[0], f"e:{before.id}:{action}:{arg}", timeout=PATIENCE
        )
        assert "failed" not in answer.text
    assert await club.event() == before and before.phase is Phase.SIGN_UP


async def test_it_comes_to_another_topic_when_its_own_has_been_deleted(world):
    general = world.group("Olga", forum=True)
    general.chat.topics.append(7)
    await Room(world, general.chat, general.users, 7).ask("/tournament")
    world.playground.delete_topic(general.chat, 7)
    assert "Signed up: 0" in (await general.ask("/tournament")).text
