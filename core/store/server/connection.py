"""From a URL to a Redis client."""

import re
from typing import TYPE_CHECKING, Any
from urllib.parse import SplitResult, quote, unquote, urlsplit

import redis.asyncio
from redis.asyncio.connection import BlockingConnectionPool, parse_url
from redis.asyncio.retry import Retry
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel, SentinelConnectionPool
from redis.backoff import NoBackoff
from redis.exceptions import ConnectionError, ReadOnlyError

# redis-py annotates every command as "a value or an awaitable", which cannot be awaited under strict typing.
if TYPE_CHECKING:
    Redis = Any
else:
    Redis = redis.asyncio.Redis

OLDEST_SERVER = (6, 2)
SENTINEL_PORT = 26379
# For each process. Small hosted servers allow 30 clients.
MAX_CONNECTIONS = 8

# The password runs to the last @ before the query's own options, which may hold one too.
_PASSWORD = re.compile(
    r"(rediss?(?:\+sentinel)?://[^:/?#]*:)((?:(?![?&](?:\w*password|username|ssl_\w+)=).)*)@"
)


def connect(url: str) -> Redis:
    """Makes a client for redis://, rediss://, unix:// or redis+sentinel://HOSTS/MASTER. Raises ValueError."""
    parts = urlsplit(url := escape_password(url))
    if parts.scheme.endswith("+sentinel"):
        return _through_sentinels(parts)
    return redis.asyncio.Redis.from_pool(BlockingConnectionPool(**_options(url)))


def escape_password(url: str) -> str:
    """Percent-encodes a password that was pasted into the URL as it is. Escapes that it has already stay."""
    found = _PASSWORD.match(url)
    return f"{found[1]}{quote(found[2], safe='%')}@{url[found.end() :]}" if found else url


def _options(url: str) -> dict[str, Any]:
    usual: dict[str, Any] = {
        "socket_timeout": 5,
        "socket_connect_timeout": 3,
        "max_connections": MAX_CONNECTIONS,
        # A retry makes the connection anew. After a failover an open one leads to a read-only replica.
        "retry": Retry(NoBackoff(), retries=1),
        "retry_on_error": [ConnectionError, ReadOnlyError],
    }
    parts, options = urlsplit(url), usual | parse_url(url)
    # redis-py would quietly take database 0 for a path that it cannot read.
    if parts.scheme != "unix" and parts.path.strip("/") and "db" not in options:
        raise ValueError("the database must be a number")
    if parts.scheme == "unix" and not parts.path:
        raise ValueError("the socket's path is missing")
    # Left to itself, redis-py accepts any trusted certificate, whoever it was issued to.
    if parts.scheme == "rediss" and options.get("ssl_cert_reqs") != "none":
        options.setdefault("ssl_check_hostname", True)
    return options


def _through_sentinels(parts: SplitResult) -> Redis:
    credentials, at, hosts = parts.netloc.rpartition("@")
    master, _, db = parts.path.strip("/").partition("/")
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not master or not all(address.hostname for address in addresses):
        raise ValueError("a Sentinel URL needs hosts, and the master's name after them")
    options = _options(f"{parts.scheme.removesuffix('+sentinel')}://{credentials}{at}/{db}?{parts.query}")
    if options.pop("connection_class", None):
        options["ssl"] = True
    # Sentinels share the master's TLS settings, but have a password of their own or none.
    watching = {name: value for name, value in options.items() if name.startswith(("ssl", "socket_"))}
    watching["password"] = options.pop("sentinel_password", None)
    sentinel: Any = Sentinel
    watchers = sentinel([(a.hostname, a.port or SENTINEL_PORT) for a in addresses], sentinel_kwargs=watching)
    return watchers.master_for(unquote(master), connection_pool_class=_WatchedPool, **options)


class _WatchedPool(SentinelConnectionPool, BlockingConnectionPool):
    async def get_master_address(self) -> Any:
        try:
            return await super().get_master_address()  # type: ignore[no-untyped-call]
        except MasterNotFoundError as error:
            # redis-py's message lists every client object.
            why = str(error).partition(" : ")[2].rpartition("> - ")[2] or "none knows it to be up"
            raise MasterNotFoundError(f"no Sentinel gave the master {self.service_name!r}: {why}") from None

    async def disconnect(self, inuse_connections: bool = True) -> None:
        """Closes the connections to the Sentinels too, which redis-py leaves open."""
        await super().disconnect(inuse_connections)
        if inuse_connections:
            for watcher in self.sentinel_manager.sentinels:
                await watcher.aclose()
