from bot.delivery.outbox import MOST_MESSAGES, MOST_WITH_READING
from bot.views.page import Page
from core.store.keys import Address

GROUP = Address(1, -5)


async def test_the_outbox_is_bounded(store, outbox):
    for reading, most in ((True, MOST_WITH_READING), (False, MOST_MESSAGES)):
        for number in range(2 * most):
            await outbox.add(GROUP, f"{reading}:{number}", Page(""), reading)
        assert await store.redis.hlen(GROUP.key("outbox")) == most


async def test_what_is_added_once_is_not_added_again_after_it_has_left(outbox, served, clock):
    for expected in (1, 0):
        await outbox.add_once(GROUP, "greeting", Page(""), 60)
        assert len(await served()) == expected
        clock.now += 2
