#!/bin/sh
# install.sh PACKAGE...: installs the first of these that the system's package manager has, saying so first.
set -u

has() { command -v "$1" >/dev/null 2>&1; }

for tool in apt-get dnf yum apk pacman zypper brew none; do
    has "$tool" && break
done
case $tool in
    apt-get) install="env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends" ;;
    dnf | yum) install="$tool install -y" ;;
    apk) install="apk add" ;;
    pacman) install="pacman -S --needed --noconfirm" ;;
    zypper) install="zypper --non-interactive install" ;;
    brew) install="brew install" ;;
    none) echo "Cannot install $1: no known package manager." >&2; exit 1 ;;
esac

as_root=
if [ "$tool" != brew ] && [ "$(id -u)" != 0 ]; then
    if has sudo; then
        as_root=sudo
    elif has doas; then
        as_root=doas
    else
        echo "Cannot install $1: that needs root, and there is no sudo." >&2
        exit 1
    fi
    # With no terminal, nobody can type a password.
    [ -t 0 ] || as_root="$as_root -n"
fi

echo "Installing $1 from the system's packages, with ${as_root:+$as_root }$tool."
$as_root true || exit 1
# A fresh machine has no package lists. One broken source need not stop the install.
[ "$tool" != apt-get ] || $as_root apt-get update -qq
for package; do
    # shellcheck disable=SC2086
    $as_root $install "$package" && exit 0
done
echo "Could not install $1." >&2
exit 1
