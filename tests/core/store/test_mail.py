from itertools import pairwise

from core.store.keys import Place
from core.store.letters import LETTER, Page
from core.store.mail import BOARDS_BEFORE_A_LETTER, CHAT_GAP, GROUP_LETTERS, GROUP_SENDS, LEASE, MAX_LETTERS

GROUP, PRIVATE = Place(1, -5), Place(1, 7)


async def claimed(store):
    return (await store.mail.claim(1, 10))[0]


async def served(store):
    claims = await claimed(store)
    for claim in claims:
        await store.mail.release(claim, done=True, sent=True)
    return claims


async def test_a_change_while_a_board_is_drawn_is_drawn_next(store, clock):
    await store.mail.redraw(PRIVATE)
    (claim,) = await claimed(store)
    await store.mail.redraw(PRIVATE)
    assert await claimed(store) == []

    await store.mail.release(claim, done=True, sent=True)
    assert await claimed(store) == []
    clock.now += CHAT_GAP + 0.1
    assert len(await served(store)) == 1
    clock.now += 60
    assert await claimed(store) == []


async def test_a_dead_painters_chat_passes_to_another(store, clock):
    await store.mail.redraw(PRIVATE)
    (first,) = await claimed(store)
    clock.now += LEASE + 0.1
    (second,) = await claimed(store)
    assert (second.place, second.token != first.token) == (PRIVATE, True)


async def test_a_busy_group_gets_its_twenty_a_minute_without_a_freeze_and_holds_nobody_up(store, clock):
    sends = {GROUP: [], PRIVATE: []}
    for _ in range(170):
        for place in sends:
            await store.mail.redraw(place)
        for claim in await served(store):
            sends[claim.place].append(clock.now)
        clock.now += CHAT_GAP + 0.1
    times = sends[GROUP]
    assert min(later - earlier for earlier, later in zip(times, times[GROUP_SENDS:], strict=False)) >= 60
    assert max(later - earlier for earlier, later in pairwise(times)) < 6
    assert (len(times) >= 3 * GROUP_SENDS, len(sends[PRIVATE])) == (True, 170)


async def test_boards_go_before_letters_and_a_subject_is_sent_once(store, clock):
    await store.mail.post(PRIVATE, "help", Page("old", []))
    await store.mail.post(PRIVATE, "help", Page("new", []))
    clock.now += 1
    await store.mail.redraw(PRIVATE)
    order = []
    for _ in range(3):
        order += await served(store)
        clock.now += 2
    assert [claim.is_board for claim in order] == [True, False]
    assert LETTER.validate_json(order[1].letter).text == "new"


async def test_the_outbox_is_bounded(store):
    for number in range(2 * MAX_LETTERS):
        await store.mail.post(GROUP, str(number), Page("", []))
    assert await store.redis.hlen(GROUP.key("outbox")) == MAX_LETTERS


async def test_under_a_flood_of_letters_the_board_keeps_its_share(store, clock):
    """A move every six seconds and a command every two, for five minutes."""
    waits, letters, moved = [], [], None
    for tick in range(600):
        if tick % 12 == 0:
            moved = moved or clock.now
            await store.mail.redraw(GROUP)
        if tick % 4 == 1:
            await store.mail.post(GROUP, str(tick % 40), Page("", []))
        for claim in await served(store):
            if claim.is_board:
                waits, moved = [*waits, clock.now - moved], None
            else:
                letters.append(clock.now)
        clock.now += 0.5
    assert (len(waits), max(waits) <= 5) == (50, True)
    assert (
        min(later - earlier for earlier, later in zip(letters, letters[GROUP_LETTERS:], strict=False)) >= 60
    )


async def test_boards_that_never_let_up_starve_no_letter(store, clock):
    await store.mail.post(PRIVATE, "help", Page("", []))
    order = []
    for _ in range(BOARDS_BEFORE_A_LETTER + 1):
        await store.mail.redraw(PRIVATE)
        order += await served(store)
        clock.now += 2
    assert [claim.is_board for claim in order] == [True] * BOARDS_BEFORE_A_LETTER + [False]


async def test_waiting_letters_follow_a_group_to_its_new_id(store):
    for subject in ("help", "edit:5"):
        await store.mail.post(GROUP, subject, Page(subject, []))
    await store.move_chat(1, GROUP.chat, -1005)
    (claim,) = await served(store)
    assert (claim.place.chat, LETTER.validate_json(claim.letter).text) == (-1005, "help")
    assert not await store.redis.exists(claim.place.key("due"))


async def test_after_the_result_letters_have_the_whole_limit_again(store, clock):
    for game_over in (False, True):
        await store.mail.redraw(GROUP)
        (claim,) = await claimed(store)
        await store.mail.release(claim, done=True, sent=True, game_over=game_over)
        clock.now += 2
    for number in range(GROUP_LETTERS):
        await store.mail.post(GROUP, str(number), Page("", []))
        assert len(await served(store)) == 1
        clock.now += 2
