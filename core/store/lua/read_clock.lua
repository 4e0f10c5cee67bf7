-- Returns the shared time and its shift from Redis's own clock. The shift grows whenever that clock turns out
-- to have been put back: when it is behind the last reading, or behind what the caller expects.
-- args: expected (0 if the caller has no idea), life
local clock = KEYS[1]
local args = cjson.decode(ARGV[1])

local time, stored = redis.call('TIME'), redis.call('HMGET', clock, 'shift', 'last')
local shift = tonumber(stored[1]) or 0
local now = time[1] + time[2] / 1e6 + shift
local expected = math.max(args.expected, tonumber(stored[2]) or 0)
if now < expected - 1 then shift, now = shift + expected - now, expected end

now, shift = string.format('%.6f', now), string.format('%.6f', shift)
-- A Redis that takes no writes can still tell the time.
redis.pcall('HSET', clock, 'shift', shift, 'last', now)
redis.pcall('EXPIRE', clock, args.life)
return {now, shift}
