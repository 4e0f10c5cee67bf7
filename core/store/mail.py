"""What waits to be sent: stale boards and the outbox, with the rate limits that all bots share.

A queue says when each chat is next to be served. A chat's own list says what for: boards and letters. Its
gate holds the lease of whoever serves it, and its recent sends.
"""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from core.store import keys
from core.store.batch import Batch, Writer
from core.store.connection import Redis
from core.store.keys import Place
from core.store.letters import LETTER, Letter

LEASE = 4.0
CHAT_GAP = 1.0
GROUP_SENDS, GROUP_WINDOW = 20, 60.0
# Telegram allows 30 a second. The rest is room for requests that arrive closer together than they left.
SEND_GAP = 1 / 28.3
MAX_LETTERS = 20
LETTER_PATIENCE = 5.0

_REQUEUE = """
local function requeue(queue, prefix, chat, not_before)
  local first = redis.call('ZRANGE', prefix .. chat .. ':due', 0, 0, 'WITHSCORES')
  if #first == 0 then return redis.call('ZREM', queue, chat) end
  redis.call('ZADD', queue, math.max(tonumber(first[2]), not_before), chat)
end
"""

# A claimed item is scored 0. A change meanwhile scores it anew, which is how release knows to keep it.
_CLAIM = (
    _REQUEUE
    + """
local queue, prefix, token = KEYS[1], ARGV[1], ARGV[2]
local now, lease, patience = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local claims = {}
for _, chat in ipairs(redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'LIMIT', 0, ARGV[6])) do
  local gate, due = prefix .. chat .. ':gate', prefix .. chat .. ':due'
  local closed = tonumber(redis.call('HGET', gate, 'until') or 0)
  local items = closed <= now and redis.call('ZRANGEBYSCORE', due, '-inf', now, 'WITHSCORES') or {}
  if #items == 0 then
    requeue(queue, prefix, chat, closed)
  else
    local item = items[1]
    for i = 1, #items, 2 do
      if items[i]:sub(1, 1) == 'B' or tonumber(items[i + 1]) < now - patience then item = items[i] break end
    end
    redis.call('ZADD', due, 0, item)
    redis.call('HSET', gate, 'until', now + lease, 'token', token)
    redis.call('EXPIRE', gate, 120)
    redis.call('ZADD', queue, now + lease, chat)
    local letter = redis.call('HGET', prefix .. chat .. ':outbox', item) or ''
    claims[#claims + 1] = {chat, item, letter, redis.call('HGET', gate, 'failures') or '0'}
  end
end
return {claims, redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2] or ''}
"""
)

_RELEASE = (
    _REQUEUE
    + """
local queue, prefix, chat, item, token = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local now, done, wait, failures = tonumber(ARGV[5]), ARGV[6] == '1', tonumber(ARGV[7]), ARGV[8]
local most, window, posted = tonumber(ARGV[9]), tonumber(ARGV[10]), ARGV[11]
local gate, due = prefix .. chat .. ':gate', prefix .. chat .. ':due'
if redis.call('HGET', gate, 'token') ~= token then
  -- The lease ran out, so this send may have landed after a newer one.
  if item:sub(1, 1) == 'B' then
    redis.call('ZADD', due, now, item)
    redis.call('ZADD', queue, 'LT', now, chat)
  end
  return 0
end
if posted ~= '' and redis.call('EXISTS', KEYS[2]) == 1 then redis.call('HSET', KEYS[2], 'posted', posted) end
if tonumber(redis.call('ZSCORE', due, item) or 1) == 0 then
  if done then
    redis.call('ZREM', due, item)
    redis.call('HDEL', prefix .. chat .. ':outbox', item)
  else
    redis.call('ZADD', due, now, item)
  end
end
local closed = now + wait
if most > 0 then
  local sent = prefix .. chat .. ':sent'
  redis.call('LPUSH', sent, now)
  redis.call('LTRIM', sent, 0, most - 1)
  redis.call('EXPIRE', sent, math.ceil(window) + 1)
  local used, frees = 0, now
  for i, at in ipairs(redis.call('LRANGE', sent, 0, -1)) do
    if tonumber(at) + window > now then used, frees = i, tonumber(at) + window end
  end
  -- The second half is spread over what is left of the window, so a quick table slows down and never freezes.
  if 2 * used >= most then closed = math.max(closed, now + (frees - now) / (most - used + 1)) end
end
redis.call('HSET', gate, 'until', closed, 'token', '', 'failures', failures)
redis.call('EXPIRE', gate, math.ceil(closed - now) + 120)
requeue(queue, prefix, chat, closed)
if redis.call('EXISTS', due) == 1 then
  redis.call('LPUSH', KEYS[3], 1)
  redis.call('LTRIM', KEYS[3], 0, 0)
end
return 1
"""
)

_RENEW = """
if redis.call('HGET', KEYS[1], 'token') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'until', ARGV[2])
return redis.call('EXPIRE', KEYS[1], 120)
"""

_SLOT = """
local slot = math.max(tonumber(ARGV[1]), tonumber(redis.call('GET', KEYS[1]) or 0))
redis.call('SET', KEYS[1], string.format('%.4f', slot + tonumber(ARGV[2])), 'EX', 60)
return string.format('%.4f', slot)
"""


class Claim(NamedTuple):
    place: Place
    item: str
    letter: bytes
    """Empty for a board."""
    failures: int
    token: str

    @property
    def is_board(self) -> bool:
        return self.item.startswith("B")


def mark_stale(batch: Batch, place: Place, at: float) -> None:
    _enqueue(batch, place, f"B:{place.topic}", at)


def add_letter(batch: Batch, place: Place, subject: str, letter: Letter, now: float) -> None:
    """A letter replaces one on the same subject that has not left yet."""
    item = f"L:{place.topic}:{subject}"
    batch.add("HSET", place.key("outbox"), item, LETTER.dump_json(letter))
    batch.add("EXPIRE", place.key("outbox"), 6 * 3600)
    _enqueue(batch, place, item, now)


def _enqueue(batch: Batch, place: Place, item: str, at: float) -> None:
    batch.add("ZADD", place.key("due"), at, item)
    batch.add("EXPIRE", place.key("due"), keys.GAME_LIFE)
    batch.add("ZADD", keys.of_bot(place.bot, "queue"), "LT", at, place.chat)
    batch.ring(keys.of_bot(place.bot, "bell"))


class Mail:
    def __init__(self, redis: Redis, pacing: bool, now: Callable[[], float]) -> None:
        self._redis, self._pacing, self._now = redis, pacing, now
        self._writer = Writer(redis)
        self._claim, self._release, self._renew, self._slot = map(
            redis.register_script, (_CLAIM, _RELEASE, _RENEW, _SLOT)
        )

    async def post(self, place: Place, subject: str, letter: Letter) -> None:
        """A chat that is this far behind gets nothing more until it has caught up."""
        if await self._redis.hlen(place.key("outbox")) < MAX_LETTERS:
            add_letter(batch := Batch(), place, subject, letter, self._now())
            await self._writer.write(batch)

    async def redraw(self, place: Place) -> None:
        mark_stale(batch := Batch(), place, self._now())
        await self._writer.write(batch)

    async def claim(self, bot: int, most: int) -> tuple[list[Claim], float | None]:
        """Leases the chats that have waited longest. Also gives the time at which the next one is due."""
        token = secrets.token_hex(6)
        arguments = [keys.of_bot(bot, "chat:"), token, self._now(), LEASE, LETTER_PATIENCE, most]
        rows, upcoming = await self._claim([keys.of_bot(bot, "queue")], arguments)
        claims = [
            Claim(
                Place(bot, int(chat), int(item.split(b":")[1])), item.decode(), letter, int(failures), token
            )
            for chat, item, letter, failures in rows
        ]
        return claims, float(upcoming) if upcoming else None

    async def renew(self, claim: Claim) -> None:
        await self._renew([claim.place.key("gate")], [claim.token, self._now() + LEASE])

    async def release(
        self,
        claim: Claim,
        *,
        done: bool,
        sent: bool,
        wait: float = 0,
        failed: bool = False,
        posted: bytes = b"",
    ) -> bool:
        """False if the lease has passed to another painter, and so nothing was noted.

        Limits count from the answer, so that a slow request cannot bunch up with the next.
        """
        place, paced = claim.place, sent and self._pacing
        held = await self._release(
            [keys.of_bot(place.bot, "queue"), place.table, keys.of_bot(place.bot, "bell")],
            [
                *(
                    keys.of_bot(place.bot, "chat:"),
                    place.chat,
                    claim.item,
                    claim.token,
                    self._now(),
                    int(done),
                ),
                max(wait, CHAT_GAP if paced else 0),
                claim.failures + 1 if failed else 0,
                GROUP_SENDS if paced and not place.private else 0,
                GROUP_WINDOW,
                posted,
            ],
        )
        return bool(held)

    async def next_slot(self, bot: int) -> float:
        """Reserves the time of one send among all of the bot's."""
        return float(await self._slot([keys.of_bot(bot, "slot")], [self._now(), SEND_GAP]))

    def bell(self, bot: int) -> str:
        return keys.of_bot(bot, "bell")

    async def backlog(self, bot: int) -> int:
        return int(await self._redis.zcount(keys.of_bot(bot, "queue"), "-inf", self._now()))
