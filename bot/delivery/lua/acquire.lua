-- Leases the chats that have waited longest, and picks one due item of each.
-- Returns {chat, item, failures, content} for each, and the time at which the next chat is due.
-- The content is a message's body, or for a board {home, note, what read_address gives}, or '' if its screen has gone.
-- args: prefix (of the chats' keys), token, now, expires_at, most, boards_before_a_message
-- include core.store read_address
-- A chat's `gate` hash holds its lease (`token`) and the time before which it is left alone (`until`).
local queue = KEYS[1]
local args = cjson.decode(ARGV[1])

-- Gives the item to send now, or else nil and the time at which one can be.
local function pick(due, state)
  local items = redis.call('ZRANGE', due, 0, -1, 'WITHSCORES')
  local fields = redis.call('HMGET', state, 'until', 'messages_after')
  local closed, messages_closed = tonumber(fields[1]) or 0, tonumber(fields[2]) or 0
  local board, message, soonest
  for i = 1, #items, 2 do
    local is_board = items[i]:sub(1, 1) ~= 'L'
    local at = math.max(tonumber(items[i + 1]), closed, is_board and 0 or messages_closed)
    soonest = math.min(soonest or at, at)
    if at <= args.now then
      if is_board then board = board or items[i] else message = message or items[i] end
    end
  end
  if not message then return board, soonest end
  if board and redis.call('HINCRBY', state, 'passes', 1) <= args.boards_before_a_message then return board end
  redis.call('HDEL', state, 'passes')
  return message
end

local function read_screen(prefix, table_id)
  local home, note = unpack(redis.call('HMGET', prefix .. 'screen:' .. table_id, 'home', 'posted'))
  if not (home or note) then return '' end
  local chat, name = (home or '0:0:0'):match('^%d+:(%-?%d+):(.*)$')
  return {chat .. ':' .. name, note, read_address(args.prefix .. chat .. ':', name, prefix)}
end

local leases = {}
for _, chat in ipairs(redis.call('ZRANGEBYSCORE', queue, '-inf', args.now, 'LIMIT', 0, args.most)) do
  local prefix = args.prefix .. chat
  local due, state = prefix .. ':due', prefix .. ':gate'
  local item, soonest = pick(due, state)
  if item then
    -- A change meanwhile scores the item anew, which is how release.lua knows to keep it.
    redis.call('ZADD', due, 0, item)
    redis.call('HSET', state, 'until', args.expires_at, 'token', args.token)
    redis.call('EXPIRE', state, 120)
    redis.call('ZADD', queue, args.expires_at, chat)
    local table_id = item:match('^S:[^:]*:(.*)')
    local content = table_id and read_screen(prefix .. ':', table_id) or redis.call('HGET', prefix .. ':outbox', item) or ''
    leases[#leases + 1] = {chat, item, redis.call('HGET', state, 'failures:' .. item) or '0', content}
  elseif soonest then
    redis.call('ZADD', queue, soonest, chat)
  else
    redis.call('ZREM', queue, chat)
  end
end
return {leases, redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2] or ''}
