-- Runs a batch as one write, if the revision of the hash in KEYS[1] is the expected one.
-- args: expected, written
-- include core.store run_batch
local args = cjson.decode(ARGV[1])

return run_batch(KEYS[1], args.expected, args.written)
