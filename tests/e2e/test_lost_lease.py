"""A painter whose lease passes to another while its request is under way."""

import redis


async def test_a_board_sent_on_a_lost_lease_is_taken_down(world, redis_server):
    room = world.private()

    def take_the_lease(method, chat):
        if chat == room.chat.id:
            world.playground.faults.hook = None
            with redis.Redis.from_url(redis_server.url) as client:
                client.hset(room.address.key("gate"), mapping={"token": "", "until": 0})

    world.playground.faults.hook = take_the_lease
    room.say("/new machi_koro")
    live = await room.board()

    assert len(room.sends()) == 2
    await world.playground.until(lambda: [m for m in room.chat.messages if m.from_bot] == [live])
