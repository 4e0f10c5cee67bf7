-- Extends a lease, if it is still held.
-- args: token, expires_at
local state = KEYS[1]
local args = cjson.decode(ARGV[1])

if redis.call('HGET', state, 'token') ~= args.token then return 0 end
redis.call('HSET', state, 'until', args.expires_at)
return redis.call('EXPIRE', state, 120)
