-- Reserves the next free time for one send, among all of a bot's copies.
-- args: now, gap
local next_free = KEYS[1]
local args = cjson.decode(ARGV[1])

local slot = math.max(args.now, tonumber(redis.call('GET', next_free) or 0))
redis.call('SET', next_free, string.format('%.4f', slot + args.gap), 'EX', 60)
return string.format('%.4f', slot)
