-- Runs commands as one write, if a hash's revision is the expected one. Returns 1 if they have been run.
-- args: expected ("" for no revision), written (the revision that the commands set, or "")
-- ARGV[2...]: each command as the number of its words, then those words
local args = cjson.decode(ARGV[1])
local stored = redis.pcall('HGET', KEYS[1], 'rev')
local revision = type(stored) == 'string' and stored or ''

-- The same request again, from a client that lost the answer.
if revision ~= '' and revision == args.written then return 1 end
if revision ~= args.expected then return 0 end

local at = 2
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return 1
