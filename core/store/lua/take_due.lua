-- Returns the due items of a sorted set with their scores, and the time of the next.
-- They are put off and not removed, so that one whose job is lost comes due again.
-- args: now, again_at, most
local queue = KEYS[1]
local args = cjson.decode(ARGV[1])

local due = redis.call('ZRANGEBYSCORE', queue, '-inf', args.now, 'WITHSCORES', 'LIMIT', 0, args.most)
for i = 1, #due, 2 do redis.call('ZADD', queue, args.again_at, due[i]) end
return {due, redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2] or ''}
