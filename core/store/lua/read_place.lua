-- Reads a table's hash, its chat's settings and the chat's new id. Tables.parse takes the reply.
local function read_place(chat_prefix, name)
  local stored = redis.pcall('HMGET', chat_prefix .. 'table:' .. name, 'rev', 'posted', 'format', 'game', 'table')
  if stored.err then stored = {'', '', 'not a hash', '', ''} end
  local settings = redis.call('HMGET', chat_prefix .. 'settings', 'language', 'view')
  return {stored, settings, redis.call('GET', chat_prefix .. 'moved') or 0}
end
