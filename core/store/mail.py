"""What waits to be sent: stale boards and the outbox, with the rate limits that all bots share.

A queue says when each chat is next to be served. A chat's own list says what for: boards and letters. Its
gate holds the lease of whoever serves it, and its recent sends.
"""

import json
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
# The most of those that letters get while a game is being played, so that the board keeps the rest.
GROUP_LETTERS, PLAYED_WITHIN = 8, 300
# Telegram allows 30 a second. The rest is room for requests that arrive closer together than they left.
SEND_GAP = 1 / 28.3
MAX_LETTERS, LETTER_LIFE = 20, 6 * 3600
BOARDS_BEFORE_A_LETTER = 3

_SHARED = """
local function is_board(item) return item:sub(1, 1) == 'B' end

local function letters_after(gate) return tonumber(redis.call('HGET', gate, 'letters_after') or 0) end

local function requeue(queue, prefix, chat, not_before)
  local items = redis.call('ZRANGE', prefix .. chat .. ':due', 0, -1, 'WITHSCORES')
  if #items == 0 then return redis.call('ZREM', queue, chat) end
  local first, letters = math.huge, letters_after(prefix .. chat .. ':gate')
  for i = 1, #items, 2 do
    first = math.min(first, math.max(tonumber(items[i + 1]), is_board(items[i]) and 0 or letters))
  end
  redis.call('ZADD', queue, math.max(first, not_before), chat)
end
"""

# A claimed item is scored 0. A change meanwhile scores it anew, which is how release knows to keep it.
_CLAIM = (
    _SHARED
    + """
local queue, prefix, token = KEYS[1], ARGV[1], ARGV[2]
local now, lease, most_passes = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])

local function next_item(gate, due)
  local board, letter
  for _, item in ipairs(redis.call('ZRANGEBYSCORE', due, '-inf', now)) do
    if is_board(item) then board = board or item else letter = letter or item end
  end
  if not letter or letters_after(gate) > now then return board end
  if board and redis.call('HINCRBY', gate, 'passes', 1) <= most_passes then return board end
  redis.call('HDEL', gate, 'passes')
  return letter
end

local claims = {}
for _, chat in ipairs(redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'LIMIT', 0, ARGV[6])) do
  local gate, due = prefix .. chat .. ':gate', prefix .. chat .. ':due'
  local closed = tonumber(redis.call('HGET', gate, 'until') or 0)
  local item = closed <= now and next_item(gate, due)
  if not item then
    requeue(queue, prefix, chat, closed)
  else
    redis.call('ZADD', due, 0, item)
    redis.call('HSET', gate, 'until', now + lease, 'token', token)
    redis.call('EXPIRE', gate, 120)
    redis.call('ZADD', queue, now + lease, chat)
    local letter = redis.call('HGET', prefix .. chat .. ':outbox', item) or ''
    claims[#claims + 1] = {chat, item, letter, redis.call('HGET', gate, 'failures:' .. item) or '0'}
  end
end
return {claims, redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2] or ''}
"""
)

_RELEASE = (
    _SHARED
    + """
local queue, table_key, bell = KEYS[1], KEYS[2], KEYS[3]
local given = cjson.decode(ARGV[1])
local chat, item, now, window = given.chat, given.item, given.now, given.window
local function key(name) return given.prefix .. chat .. ':' .. name end
local gate, due = key('gate'), key('due')

-- Counts a send, and gives the time of the next.
local function spend(sent, most)
  redis.call('LPUSH', sent, now)
  redis.call('LTRIM', sent, 0, most - 1)
  redis.call('EXPIRE', sent, math.ceil(window) + 1)
  local used, frees = 0, now
  for i, at in ipairs(redis.call('LRANGE', sent, 0, -1)) do
    if tonumber(at) + window > now then used, frees = i, tonumber(at) + window end
  end
  -- The second half is spread over what is left of the window, so a quick table slows down and never freezes.
  return 2 * used >= most and now + (frees - now) / (most - used + 1) or now
end

if redis.call('HGET', gate, 'token') ~= given.token then
  -- The lease ran out, so this send may have landed after a newer one.
  if is_board(item) then
    redis.call('ZADD', due, now, item)
    redis.call('ZADD', queue, 'LT', now, chat)
  end
  return 0
end
if given.posted ~= '' and redis.call('EXISTS', table_key) == 1 then
  redis.call('HSET', table_key, 'posted', given.posted)
end
if tonumber(redis.call('ZSCORE', due, item) or 1) == 0 then
  if given.done then
    redis.call('ZREM', due, item)
    redis.call('HDEL', key('outbox'), item)
  else
    redis.call('ZADD', due, now, item)
  end
end
local closed = now + given.wait
if given.in_group then
  closed = math.max(closed, spend(key('sent'), given.sends))
  if given.game_over then
    redis.call('DEL', key('played'))
    redis.call('HDEL', gate, 'letters_after')
  elseif is_board(item) then
    redis.call('SET', key('played'), 1, 'EX', given.played_within)
  elseif redis.call('EXISTS', key('played')) == 1 then
    redis.call('HSET', gate, 'letters_after', spend(key('sent:letters'), given.letters))
  end
end
redis.call('HSET', gate, 'until', closed, 'token', '')
if given.failures > 0 then
  redis.call('HSET', gate, 'failures:' .. item, given.failures)
else
  redis.call('HDEL', gate, 'failures:' .. item)
end
redis.call('EXPIRE', gate, math.ceil(closed - now) + 120)
requeue(queue, given.prefix, chat, closed)
if redis.call('EXISTS', due) == 1 then
  redis.call('LPUSH', bell, 1)
  redis.call('LTRIM', bell, 0, 0)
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
    batch.add("EXPIRE", place.key("outbox"), LETTER_LIFE)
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

    async def post_once(self, place: Place, subject: str, letter: Letter, seconds: int) -> None:
        """Does nothing if the chat has had this subject within the seconds."""
        add_letter(batch := Batch(), place, subject, letter, self._now())
        batch.add("HSET", place.key(f"once:{subject}"), "rev", 1)
        batch.add("EXPIRE", place.key(f"once:{subject}"), seconds)
        await self._writer.write_if(place.key(f"once:{subject}"), b"", batch)

    async def redraw(self, place: Place) -> None:
        mark_stale(batch := Batch(), place, self._now())
        await self._writer.write(batch)

    async def claim(self, bot: int, most: int) -> tuple[list[Claim], float | None]:
        """Leases the chats that have waited longest. Also gives the time at which the next one is due."""
        token = secrets.token_hex(6)
        arguments = [keys.of_bot(bot, "chat:"), token, self._now(), LEASE, BOARDS_BEFORE_A_LETTER, most]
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
        failures: int = 0,
        posted: bytes = b"",
        game_over: bool = False,
    ) -> bool:
        """False if the lease has passed to another painter, and so nothing was noted.

        Limits count from the answer, so that a slow request cannot bunch up with the next.
        """
        place, paced = claim.place, sent and self._pacing
        given = {
            "prefix": keys.of_bot(place.bot, "chat:"),
            "chat": str(place.chat),
            "item": claim.item,
            "token": claim.token,
            "now": self._now(),
            "done": done,
            "wait": max(wait, CHAT_GAP if paced else 0),
            "failures": failures,
            "posted": posted.decode(),
            "game_over": game_over,
            "in_group": paced and not place.private,
            "window": GROUP_WINDOW,
            "sends": GROUP_SENDS,
            "letters": GROUP_LETTERS,
            "played_within": PLAYED_WITHIN,
        }
        names = [keys.of_bot(place.bot, "queue"), place.table, self.bell(place.bot)]
        return bool(await self._release(names, [json.dumps(given)]))

    async def next_slot(self, bot: int) -> float:
        """Reserves the time of one send among all of the bot's."""
        return float(await self._slot([keys.of_bot(bot, "slot")], [self._now(), SEND_GAP]))

    def bell(self, bot: int) -> str:
        return keys.of_bot(bot, "bell")

    async def backlog(self, bot: int) -> int:
        return int(await self._redis.zcount(keys.of_bot(bot, "queue"), "-inf", self._now()))
