-- Ends a lease and notes how the item fared. In the same request, it can write a commit of the table.
-- Returns whether the lease was still held, and whether that commit was written.
-- args: chat, item, token, now, done, failures, not_before, messages_after (false to leave it),
--       live_board ("" to leave it), expected and written (the commit's revisions, or "")
-- include core.store run_batch
local queue, wakeup, due, state, outbox, note_key, table_key = unpack(KEYS)
local args = cjson.decode(ARGV[1])
local item = args.item
local committed = args.written ~= '' and run_batch(table_key, args.expected, args.written) or 0

if redis.call('HGET', state, 'token') ~= args.token then
  -- This send may have landed after a newer one.
  if item:sub(1, 1) ~= 'L' then
    redis.call('ZADD', due, args.now, item)
    redis.call('ZADD', queue, 'LT', args.now, args.chat)
  end
  return {0, committed}
end

if args.live_board ~= '' and redis.call('EXISTS', note_key) == 1 then
  redis.call('HSET', note_key, 'posted', args.live_board)
end

local unchanged = tonumber(redis.call('ZSCORE', due, item) or 1) == 0
if unchanged and args.done then
  redis.call('ZREM', due, item)
  redis.call('HDEL', outbox, item)
elseif unchanged then
  -- One that has only had to wait keeps its turn, so that a result comes before the next table.
  redis.call('ZADD', due, args.failures > 0 and args.now or 1, item)
end

redis.call('HSET', state, 'until', args.not_before, 'token', '')
if args.messages_after then redis.call('HSET', state, 'messages_after', args.messages_after) end
if args.failures > 0 then
  redis.call('HSET', state, 'failures:' .. item, args.failures)
else
  redis.call('HDEL', state, 'failures:' .. item)
end
redis.call('EXPIRE', state, math.ceil(args.not_before - args.now) + 120)

if redis.call('EXISTS', due) == 1 then
  redis.call('ZADD', queue, args.not_before, args.chat)
  redis.call('LPUSH', wakeup, 1)
  redis.call('LTRIM', wakeup, 0, 0)
else
  redis.call('ZREM', queue, args.chat)
end
return {1, committed}
