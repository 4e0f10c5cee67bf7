"""Which market a game gets, and who moves first in a game alone."""

from dataclasses import replace

import pytest

from bot.runtime.editions import with_own
from core.games.business_club.edition import BUILT_IN
from core.table.model import Status
from tests.e2e.friends import playing, tap_own
from tests.e2e.positions import with_state

RICH = replace(BUILT_IN, start_cash=33)


async def finish(*rooms):
    """Has the round that is being played end the game. Gives the table and the first chat's result."""
    await rooms[0].board()
    await rooms[0].change(lambda table: with_state(table, last_round=table.state.round))
    while (table := await rooms[0].until(lambda t: t.awaited is not None or not t.live)).live:
        await next(r for r in rooms if table.seats[table.awaited].user in [u.id for u in r.users]).idle()
    return table, await rooms[0].board()


async def following(room, old):
    return await room.until(lambda table: table.id != old.id and table.status is Status.PLAYING)


def order(table):
    return [seat.user for seat in table.seats]


async def test_each_game_draws_a_market_and_a_result_offers_the_same_one_from_the_other_seat(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club")
    first, result = await finish(room)
    await room.tap("Rematch", on=result)
    await following(room, first)
    second, _ = await finish(room)
    assert None not in (seeds := {first.state.edition.seed, second.state.edition.seed}) and len(seeds) == 2

    await room.tap("Same market", on=result)
    third = await following(room, second)
    assert (third.state.edition, order(third)) == (first.state.edition, order(first)[::-1])

    await room.tap("Rematch", on=(await finish(room))[1])
    assert (await following(room, third)).state.edition.seed not in seeds


async def test_classic_stays_chosen_for_rematches_and_the_next_lobby(world):
    room = world.group("Ann", "Ben")
    await room.start("business_club", "Classic")
    first, result = await finish(room)
    assert first.state.edition == BUILT_IN and "Same market" not in str(result.buttons)
    await room.tap("Rematch", on=result)
    assert (await following(room, first)).state.edition == BUILT_IN
    assert "the Classic market" in (await (await room.open("/new bc")).board()).text


async def test_a_friend_is_told_that_the_market_is_the_same_and_a_plain_rematch_does_not_agree(world):
    ann, ben = await playing(world, "business_club", "Ben")
    first, result = await finish(ann, ben)
    bens_result = await ben.board()
    await tap_own(ann, "Same market", on=result)
    await ben.next_message(bens_result, lambda message: "the same market, seats swapped" in message.text)
    assert "Another rematch" in await tap_own(ben, "Rematch", on=bens_result)
    await tap_own(ben, "Same market", on=bens_result)
    ((second, _),) = await ben.tables()
    assert (second.state.edition, order(second)) == (first.state.edition, order(first)[::-1])


async def test_the_owners_edition_is_the_default_and_a_table_keeps_the_one_that_it_has_shown(world):
    old, waiting, new, drawn = map(world.private, ("Ann", "Ben", "Cy", "Di"))
    await old.start("business_club")
    await waiting.ask("/new business_club")
    await world.stop_bot()
    await world.start_bot(editions=with_own(RICH))

    await waiting.press("start", waiting.users[0])
    await new.start("business_club")
    await drawn.start("business_club", "Drawn")
    editions = [(await room.table()).state.edition for room in (old, waiting, new, drawn)]
    assert [(each.start_cash, bool(each.seed)) for each in editions] == [
        (20, True),
        (20, True),
        (33, False),
        (20, True),
    ]
    assert "starts with 20" in (await old.ask("/rules")).text
    assert "starts with 33" in (await world.private("Eve").ask("/rules business_club")).text

    await world.stop_bot()
    await world.start_bot()
    table, result = await finish(new)
    assert (await world.store.archive.log(new.address.bot, table))[0].edition == RICH
    await new.tap("Rematch", on=result)
    assert (await following(new, table)).state.edition.seed


@pytest.mark.parametrize("again", ["/solo", "/new", "Rematch"])
async def test_solo_games_alternate_the_first_seat_and_stopping_does_not_choose_it(world, again):
    room, seats, result = world.private(), [], None
    for is_stopped in (False, True, True, False, False):
        old = await room.table()
        if again == "Rematch" and result:
            await room.tap("Rematch", on=result)
        elif again == "/new":
            await room.start("bc")
        else:
            room.say("/solo bc")
        table = await (following(room, old) if old else room.until(lambda table: table.state))
        seats.append(table.seat_of(room.users[0].id))
        if is_stopped:
            await room.idle()
            await room.tap("Stop the game", on=await room.page("/stop", "for good"))
            await room.until(lambda table: not table.live)
            result = await room.board()
        else:
            _, result = await finish(room)
    assert seats == [0, 1, 1, 1, 0]


async def test_players_keep_their_markers_when_the_seats_move_on(world):
    room = world.group("Ann", "Ben", "Cy")
    await room.start("business_club")
    first, result = await finish(room)
    await room.tap("Rematch", on=result)
    second = await following(room, first)
    assert order(second) != order(first)
    for table in (first, second):
        assert dict(zip(order(table), table.markers, strict=True)) == {
            u.id: n for n, u in enumerate(room.users)
        }
