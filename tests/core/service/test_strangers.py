"""Between strangers who have met: blocks, rematches and phrases."""

import pytest

from bot.views.games import options_for
from core.games.protocol import Refused
from core.service import (
    forgetting,
    presence,
    rematches,
    searching,
    strangers,
)
from core.store.keys import Address
from core.store.queues.tasks import ForgetUser
from core.table import phrases
from core.table.clocks import DAY, MINUTE
from core.table.model import Kind, Level, Phrase, Refusal
from tests.core.service.evening import Evening
from tests.core.service.matching import GAME, NOW, SLOW, ask, begin_now, change, match_of, play, waiting, wave
from tests.tables import ANN, BEN, CY, ended


@pytest.fixture
def evening(store, clock):
    return Evening(store, clock, Kind.MATCH, GAME, 0, None)


async def test_a_block_stops_pairing_and_rematches_even_after_forgetme(evening):
    played = await play(evening, ANN, BEN)
    await ask(evening, SLOW, ANN)
    await strangers.set_blocked(await evening.request(ANN), played.id, True)
    for user in (ANN, BEN):
        with pytest.raises(Refused) as refusal:
            await rematches.play_again(await evening.request(user), played.id, options_for)
        assert refusal.value.reason is Refusal.NO_REMATCH
    while not await forgetting.take_step(evening.service, ForgetUser(BEN, Address(1, BEN), "en")):
        pass
    await ask(evening, SLOW, BEN)
    await wave(evening, after=DAY)
    assert len(await waiting(evening, SLOW)) == 2
    assert [(await searching.outlook(await evening.request(u))).others[SLOW] for u in (ANN, BEN, CY)] == [
        0,
        0,
        2,
    ]


async def test_a_block_stops_a_rematch_that_is_on_offer(evening):
    played = await play(evening, ANN, BEN)
    await rematches.play_again(await evening.request(ANN), played.id, options_for)
    await match_of(evening, BEN)
    await strangers.set_blocked(await evening.request(ANN), played.id, True)
    with pytest.raises(Refused):
        await rematches.accept(await evening.request(BEN))


async def test_a_block_calls_off_a_match_that_awaits_ready_and_both_search_on(evening):
    played = await play(evening, ANN, BEN)
    await ask(evening, NOW, ANN, BEN)
    await wave(evening, after=MINUTE)
    assert await match_of(evening, ANN)
    await strangers.set_blocked(await evening.request(ANN), played.id, True)
    await wave(evening, after=2 * MINUTE)
    assert set(await waiting(evening, NOW)) == {ANN, BEN}
    assert not any([await evening.store.strangers.no_shows(1, user) for user in (ANN, BEN)])


async def test_a_rematch_is_offered_once_and_stands_in_the_way_of_no_search(evening):
    played = await play(evening, ANN, BEN)
    await rematches.play_again(await evening.request(ANN), played.id, options_for)
    await ask(evening, SLOW, BEN)
    assert list(await waiting(evening, SLOW)) == [BEN]
    await match_of(evening, BEN)
    await presence.leave(await evening.request(BEN), below=False)
    with pytest.raises(Refused):
        await rematches.play_again(await evening.request(ANN), played.id, options_for)


async def test_a_match_for_now_ends_an_offer_of_another(evening):
    await begin_now(evening, ANN, BEN)
    played = await change(evening, lambda table: ended(table, now=evening.clock.now))
    await rematches.play_again(await evening.request(ANN), played.id, options_for)
    assert await match_of(evening, BEN)
    await begin_now(evening, ANN, CY)
    assert set((await match_of(evening, ANN)).users) == {ANN, CY}


async def test_good_game_can_be_said_after_a_rematch_while_the_next_is_on_offer(evening):
    first = await play(evening, ANN, BEN)
    for user in (ANN, BEN):
        await rematches.play_again(await evening.request(user), first.id, options_for)
    await match_of(evening, ANN)
    second = await change(evening, lambda table: ended(table, now=evening.clock.now))
    await rematches.play_again(await evening.request(ANN), second.id, options_for)
    await strangers.say(await evening.request(BEN), second.id, Phrase.GOOD_GAME)
    assert phrases.has_said(await evening.table(), second.seat_of(BEN), Phrase.GOOD_GAME)


async def test_a_rematch_for_now_ends_a_search_for_now(evening):
    await begin_now(evening, ANN, BEN)
    played = await change(evening, lambda table: ended(table, now=evening.clock.now))
    await ask(evening, NOW, ANN)
    for user in (BEN, ANN):
        await rematches.play_again(await evening.request(user), played.id, options_for)
    assert (await match_of(evening, ANN)).state and not await waiting(evening, NOW)


async def test_a_rematch_has_a_new_market_and_cannot_be_turned_on_a_robot(evening):
    played = await play(evening, ANN, BEN)
    with pytest.raises(Refused):
        await rematches.play_again(await evening.request(ANN), played.id, options_for, level=Level.LEVEL1)
    for user in (ANN, BEN):
        await rematches.play_again(await evening.request(user), played.id, options_for)
    again = await match_of(evening, ANN)
    assert (again.kind, again.rated, again.host, again.users) == (Kind.MATCH, True, None, played.users[::-1])
    assert again.setup.options.edition != played.setup.options.edition
    assert again.seats[again.seat_of(ANN)].points > again.seats[again.seat_of(BEN)].points


async def test_a_phrase_is_said_once_and_only_where_it_fits(evening):
    played = await play(evening, ANN, BEN)
    await strangers.say(await evening.request(ANN), played.id, Phrase.GOOD_GAME)
    for user, phrase in ((ANN, Phrase.GOOD_GAME), (BEN, Phrase.GOOD_LUCK), (CY, Phrase.THANKS)):
        with pytest.raises(Refused):
            await strangers.say(await evening.request(user), played.id, phrase)
    assert len((await evening.table()).said) == 1
