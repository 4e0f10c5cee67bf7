-- Runs a batch as one write, if the pool in KEYS[1] still holds each of these searches.
-- args: ids (of the searches, by user)
local args = cjson.decode(ARGV[1])

for user, id in pairs(args.ids) do
  local stored = redis.call('HGET', KEYS[1], user)
  if not stored or cjson.decode(stored).id ~= id then return 0 end
end
for _, command in ipairs(cjson.decode(ARGV[2])) do redis.call(unpack(command)) end
return 1
