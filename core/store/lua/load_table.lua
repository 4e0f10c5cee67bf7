-- Reads an address, or returns nothing if the receipt is among those in KEYS[1].
-- args: prefix (of the chat's keys), name (the address's), receipt ("" for none)
-- include core.store read_address
local args = cjson.decode(ARGV[1])

if args.receipt ~= '' and redis.call('LPOS', KEYS[1], args.receipt) then return false end
return read_address(args.prefix, args.name)
