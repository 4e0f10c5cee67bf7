#!/bin/sh
# ensure.sh redis|chromium: installs the program unless it is on PATH. Fails if it is still missing.
set -u

case $1 in
    redis) programs="redis-server valkey-server" packages="redis-server redis valkey" ;;
    chromium) programs="chromium chromium-browser" packages="chromium" ;;
esac

found() {
    for program in $programs; do
        command -v "$program" >/dev/null 2>&1 && return 0
    done
    return 1
}

found && exit 0
# Only Debian's family calls the package redis-server.
command -v apt-get >/dev/null 2>&1 || packages=${packages#redis-server }
# shellcheck disable=SC2086
sh "$(dirname "$0")/install.sh" $packages
found && exit 0
echo "${programs%% *} is not on PATH." >&2
exit 1
