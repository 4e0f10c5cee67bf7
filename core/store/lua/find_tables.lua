-- Reads an address, and the open tables that a listing or an id names. Returns nothing for a known receipt.
-- Each table comes as {id, home, what read_address gives}, cut short if it has no home or is at that address.
-- args: address, chats (the prefix of chats' keys), listing or table (the other ""), receipt ("" for none)
-- include core.store read_address
local homes, receipts = unpack(KEYS)
local args = cjson.decode(ARGV[1])

local function read(address)
  local chat, name = address:match('^%d+:(%-?%d+):(.*)$')
  return read_address(args.chats .. chat .. ':', name)
end

if args.receipt ~= '' and redis.call('LPOS', receipts, args.receipt) then return false end
local found = {}
for _, id in ipairs(args.listing == '' and {args.table} or redis.call('SMEMBERS', args.listing)) do
  local home = redis.call('HGET', homes, id)
  found[#found + 1] = {id, home or nil, home and home ~= args.address and read(home) or nil}
end
return {read(args.address), found}
