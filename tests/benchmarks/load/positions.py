"""Tables that have been played to a given move, and Redis filled with copies of them."""

from dataclasses import replace

from core.ai import roster
from core.games.business_club.data import Length
from core.service.opening import new_table_id
from core.store import keys
from core.store.tables.listings import open_of
from core.table import play
from core.table.clocks import remind
from core.table.model import Log, Pace, Series, Source
from tests.chaos.seating import address_of, screen_in, seat, started
from tests.tables import arranged

# Game, options and people. The largest tables are the worst case for memory.
CLUB, KORO = ("business_club", {}, 4), ("machi_koro", {}, 4)
LARGEST = [
    ("business_club", {"length": Length.LONG}, 6),
    ("machi_koro", {"harbor": True, "millionaires_row": True}, 5),
]
FIRST_COPY = 10**9

_COPY = """
local timer = redis.call('ZSCORE', KEYS[1], ARGV[1])
for chat = tonumber(ARGV[2]), tonumber(ARGV[3]) do
  for i = 4, #ARGV, 2 do redis.call('COPY', ARGV[i], string.format(ARGV[i + 1], chat)) end
  redis.call('ZADD', KEYS[1], timer, string.format('1:-%d:0', chat))
  redis.call('HSET', KEYS[2], string.format('%d', chat), string.format('1:-%d:0', chat))
end
"""


def played_to(moves, chat, game, options, now, rng, endless=False):
    """A live table with that many moves in its log, or the few more that lead to a person's decision.

    Business Club can be `endless`: no game of it lasts 500 moves.
    """
    easy = roster(game).opponents["easy"]
    for _ in range(200):
        table = started(chat, game, options, (), now, rng)
        if endless and game == "business_club":
            opening = replace(table.state, target=10**6, last_round=10**6)
            table = replace(table, state=opening, log=Log(opening=opening))
        while table.live and (table.log.length < moves or table.awaited is None):
            if table.awaited is None:
                table = play.advance(table, table.rules.default(table.state), Source.AUTO, now, rng)
            elif table.awaits_roll:
                table = play.roll(table, table.awaited, now, rng)
            else:
                table = play.play(table, table.awaited, easy.decide(table.state, rng), now, rng)
        if table.live:
            return table
    raise AssertionError(f"no game of {game} lasts {moves} moves")


def moved_to(chat, table):
    """The same game under a new id, with the chat's members in its seats."""
    seats = tuple(replace(old, user=user.id) for old, user in zip(table.seats, chat.members, strict=True))
    table_id = new_table_id()
    return replace(
        table,
        id=table_id,
        series=Series(table_id),
        seats=seats,
        host=seats[0].user,
        screens=(screen_in(chat),),
    )


async def fill(rig, tables, rng):
    """Waiting tables of both games at move 20, each with its log, settings, indexes and timer."""
    redis, share = rig.store.redis, tables // 2
    for number, (game, options, people) in enumerate((CLUB, KORO)):
        chat = rig.group(people)
        table, address = played_to(20, chat, game, options, rig.store.now(), rng), address_of(chat)
        # With a day for the turn and the mention made, no timer comes due while it is measured.
        await seat(rig.store, chat, remind(arranged(table, pace=Pace.SLOW)), pictures=False)
        copies = {
            address.table: keys.of_bot(address.bot, "chat:-%d:table:0"),
            address.key("settings"): keys.of_bot(address.bot, "chat:-%d:settings"),
            address.open_tables: keys.of_bot(address.bot, "chat:-%d:open:0"),
            address.screen(table.id): keys.of_bot(address.bot, "chat:-%d:screen:copy"),
            open_of(address.bot, table.host): keys.of_bot(address.bot, "user:%d:open"),
            keys.log(address.bot, table.id): keys.log(address.bot, "%d"),
            keys.of_user(address.bot, table.host, "tables"): keys.of_bot(address.bot, "user:%d:tables"),
        }
        patterns = [name for pair in copies.items() for name in pair]
        first = FIRST_COPY + number * share
        for start in range(first, first + share - 1, 2000):
            last = min(start + 2000, first + share - 1) - 1
            await redis.eval(
                _COPY, 2, keys.TIMERS, keys.homes(address.bot), str(address), start, last, *patterns
            )
