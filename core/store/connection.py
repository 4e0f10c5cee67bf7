"""From a URL to a Redis client."""

from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

import redis.asyncio
from redis.asyncio.connection import parse_url
from redis.asyncio.sentinel import Sentinel

# redis-py annotates every command as "a value or an awaitable", which cannot be awaited under strict typing.
if TYPE_CHECKING:
    Redis = Any
else:
    Redis = redis.asyncio.Redis

OLDEST_SERVER = (6, 2)
_TIMEOUTS: dict[str, Any] = {"socket_timeout": 5, "socket_connect_timeout": 3}


def connect(url: str) -> Redis:
    """Takes redis://, rediss://, unix://, and redis+sentinel://HOST,HOST/MASTER[/DB]. Raises ValueError."""
    parts = urlsplit(url)
    if not parts.scheme.endswith("+sentinel"):
        return redis.asyncio.Redis.from_url(url, **_TIMEOUTS)
    credentials, at, hosts = parts.netloc.rpartition("@")
    master, _, db = parts.path.strip("/").partition("/")
    if not master:
        raise ValueError("a Sentinel URL needs the master's name after the hosts")
    scheme = parts.scheme.removesuffix("+sentinel")
    options: dict[str, Any] = {**_TIMEOUTS, **parse_url(f"{scheme}://{credentials}{at}/{db}?{parts.query}")}
    if options.pop("connection_class", None):
        options["ssl"] = True
    # Sentinels share the master's TLS settings, but have a password of their own or none.
    watching = {name: value for name, value in options.items() if name.startswith(("ssl", "socket_"))}
    watching["password"] = options.pop("sentinel_password", None)
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    sentinel: Any = Sentinel
    watchers = sentinel([(a.hostname, a.port or 26379) for a in addresses], sentinel_kwargs=watching)
    return watchers.master_for(unquote(master), **options)
