-- Counts a user once a day by their mark, KEYS[1]. With neither that nor any of the other keys, they are new.
-- args: day, active and new (each a key and a field), back (the same, by first day), count_life, mark_life
local mark = KEYS[1]
local args = cjson.decode(ARGV[1])

local function count(where)
  redis.call('HINCRBY', where[1], where[2], 1)
  redis.call('EXPIRE', where[1], args.count_life)
end

local first, last = unpack(redis.call('HMGET', mark, 'first', 'last'))
if last and tonumber(last) >= tonumber(args.day) then return end

count(args.active)
if redis.call('EXISTS', unpack(KEYS)) == 0 then
  count(args.new)
  redis.call('HSET', mark, 'first', args.day, 'novice', 1)
elseif first and args.back[first] then
  count(args.back[first])
end
redis.call('HSET', mark, 'last', args.day)
redis.call('EXPIRE', mark, args.mark_life)
