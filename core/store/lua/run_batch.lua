-- Runs the commands in ARGV[2...] if a hash's revision is the expected one ("" for none), and returns 1 if so.
-- Each command is the number of its words, then those words. `written` is the revision that they set, or "".
local function run_batch(key, expected, written)
  local stored = redis.pcall('HGET', key, 'rev')
  local revision = type(stored) == 'string' and stored or ''

  -- The same request again, from a client that lost the answer.
  if revision ~= '' and revision == written then return 1 end
  if revision ~= expected then return 0 end

  local at = 2
  while at <= #ARGV do
    local last = at + tonumber(ARGV[at])
    redis.call(unpack(ARGV, at + 1, last))
    at = last + 1
  end
  return 1
end
