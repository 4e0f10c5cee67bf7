"""Checking REDIS_URL. No error quotes a library's, which may hold the password."""

from pathlib import Path
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from redis.exceptions import RedisError

from bot.runtime.urls import check_port, split_url
from core.store.server.connection import connect, escape_password

_SCHEMES = ("redis", "rediss", "unix", "redis+sentinel", "rediss+sentinel")
_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")


def check_redis_url(url: str) -> None:
    """Raises ValueError with the part that is wrong."""
    parts = split_url(escape_password(url), _SCHEMES)
    if parts.scheme != "unix":
        _check_server(parts)
    elif not parts.path or parts.hostname:
        raise ValueError("the socket's path must follow unix:// and begin with a third /")
    _check_options(parts)
    if not _makes_a_client(url):
        raise ValueError("it has none of the forms in docs/deploying.md")


def _check_server(parts: SplitResult) -> None:
    hosts, database = parts.netloc.rpartition("@")[2], parts.path.strip("/")
    watched = parts.scheme.endswith("+sentinel")
    if "," in hosts and not watched:
        raise ValueError("several hosts need the scheme redis+sentinel://")
    for host in hosts.split(","):
        check_port(address := urlsplit(f"//{host}"))
        if watched and not address.hostname:
            raise ValueError("a Sentinel's host is missing")
    if watched:
        master, _, database = database.partition("/")
        if not master:
            raise ValueError("the master's name is missing after the hosts")
    if database and not database.isdecimal():
        raise ValueError("the database, after the last /, must be a number")


def _check_options(parts: SplitResult) -> None:
    bare = f"{parts.scheme}://{parts.netloc}{parts.path}"
    may_be_secret = "@" in parts.query
    for number, (name, value) in enumerate(parse_qsl(parts.query), 1):
        option = f"option {number} after the ?" if may_be_secret else f"the option {name}"
        if not _makes_a_client(f"{bare}?{urlencode({name: value})}"):
            raise ValueError(f"{option} is unknown to {parts.scheme}://, or has a wrong value")
        if name in _FILES and not _is_readable(Path(value)):
            raise ValueError(f"{option} names a file that cannot be read")
        # What follows a password can be the rest of it, if an & in it was not encoded.
        may_be_secret |= name.endswith("password")


def _makes_a_client(url: str) -> bool:
    try:
        connect(url).connection_pool.make_connection()
    except (ValueError, TypeError, RedisError):
        return False
    return True


def _is_readable(path: Path) -> bool:
    try:
        path.open("rb").close()
    except OSError:
        return False
    return True
