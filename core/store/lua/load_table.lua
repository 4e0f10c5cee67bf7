-- Reads a table, its chat's settings and new id, and whether the chat holds a receipt.
-- args: receipt ("" for none)
local table_key, settings, moved, receipts = unpack(KEYS)
local args = cjson.decode(ARGV[1])

if args.receipt ~= '' and redis.call('LPOS', receipts, args.receipt) then return false end
local stored = redis.pcall('HMGET', table_key, 'rev', 'posted', 'format', 'game', 'table')
if stored.err then stored = {'', '', 'not a hash', '', ''} end
return {stored, redis.call('HMGET', settings, 'language', 'view'), redis.call('GET', moved) or 0}
