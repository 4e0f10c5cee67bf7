#!/bin/sh
# durable_redis.sh [OPTIONS OF redis-cli]: gives a running Redis the settings of redis.conf, for good.
# A server that is restarted with appendonly and has no such file starts empty, so the file is written first.
set -eu

sed '/^#/d' "$(dirname "$0")/../redis.conf" | while read -r name value; do
    redis-cli -e "$@" config set "$name" "$value" >/dev/null
done
while state=$(redis-cli -e "$@" info persistence); echo "$state" | grep -Eq '^aof_rewrite_(in_progress|scheduled):1'; do
    sleep 1
done
if ! echo "$state" | grep -q '^aof_last_bgrewrite_status:ok'; then
    echo "Redis could not write its append-only file: see its log. Its configuration file is unchanged." >&2
    exit 1
fi
redis-cli -e "$@" config rewrite >/dev/null
echo "Redis now keeps every write."
