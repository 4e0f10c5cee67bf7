-- Reads a table's hash, a chat's settings and its new id: by default the table's own. Tables.parse takes the reply.
local function read_address(chat_prefix, name, reader_prefix)
  reader_prefix = reader_prefix or chat_prefix
  local stored = redis.pcall('HMGET', chat_prefix .. 'table:' .. name, 'rev', 'format', 'game', 'table', 'clock')
  if stored.err then stored = {'', 'not a hash', '', '', ''} end
  local settings = redis.call('HMGET', reader_prefix .. 'settings', 'language', 'view')
  return {stored, settings, redis.call('GET', reader_prefix .. 'moved') or 0}
end
