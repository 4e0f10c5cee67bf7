"""What the URLs among the settings share. urllib's own errors quote a URL, password and all."""

from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import SplitResult, urlsplit

BAD_HOST = "the host must be a name, an IPv4 address, or an IPv6 address in [brackets]"
BAD_PORT = "the port must be a number from 1 to 65535"


def check_scheme(url: str, schemes: Sequence[str]) -> None:
    if not url.lower().startswith(beginnings := tuple(f"{scheme}://" for scheme in schemes)):
        raise ValueError(f"the scheme must be {', '.join(beginnings[:-1])} or {beginnings[-1]}")


def split_url(url: str, schemes: Sequence[str]) -> SplitResult:
    check_scheme(url, schemes)
    try:
        return urlsplit(url)
    except ValueError:
        raise ValueError(BAD_HOST) from None


def check_port(parts: SplitResult) -> None:
    with suppress(ValueError):
        if parts.port != 0:
            return
    raise ValueError(BAD_PORT)


def check_host(host: str) -> None:
    if not host:
        raise ValueError("the host is missing")
    with suppress(UnicodeError):
        if b" " not in host.encode("idna"):  # as the resolver will
            return
    raise ValueError(BAD_HOST)
