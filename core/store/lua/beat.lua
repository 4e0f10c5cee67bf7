-- Notes a heartbeat, and the gap before it if that was long. One before the first beat begins at 0.
-- args: now, longest_gap, most_gaps, life
local heartbeat, gaps = unpack(KEYS)
local args = cjson.decode(ARGV[1])

local last = tonumber(redis.call('HGET', heartbeat, 'beat') or 0)
if args.now < last then return end
if args.now - last > args.longest_gap then
  redis.call('LPUSH', gaps, string.format('%.6f %.6f', last, args.now))
  redis.call('LTRIM', gaps, 0, args.most_gaps - 1)
  redis.call('EXPIRE', gaps, args.life)
end
redis.call('HSET', heartbeat, 'beat', args.now)
redis.call('EXPIRE', heartbeat, args.life)
