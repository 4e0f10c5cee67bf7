-- Runs the commands in ARGV[2] if a hash's revision is the expected one ("" for none), and returns 1 if so.
-- They are a JSON list of lists of words. `written` is the revision that they set, or "".
local function run_batch(key, expected, written)
  local stored = redis.pcall('HGET', key, 'rev')
  local revision = type(stored) == 'string' and stored or ''

  -- The same request again, from a client that lost the answer.
  if revision ~= '' and revision == written then return 1 end
  if revision ~= expected then return 0 end

  for _, command in ipairs(cjson.decode(ARGV[2])) do redis.call(unpack(command)) end
  return 1
end
