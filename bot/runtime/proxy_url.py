"""Reading TELEGRAM_PROXY. No error quotes it, since it may hold a password."""

import re
from base64 import b64encode
from ipaddress import IPv6Address
from typing import NamedTuple, Self
from urllib.parse import quote, unquote

from bot.runtime.urls import BAD_HOST, BAD_PORT, check_host, check_scheme

# aiogram always leaves names to the proxy, which is all that socks5h and socks4a ask for.
_SCHEMES = {"http": "http", "socks5": "socks5", "socks5h": "socks5", "socks4": "socks4", "socks4a": "socks4"}
_HOST = re.compile(r"[\w.-]+", re.ASCII)
# What both SOCKS5 and HTTP's Basic scheme can carry.
_CREDENTIAL = re.compile(r"[ -~]{0,255}")


class ProxyUrl(NamedTuple):
    scheme: str
    address: str
    user: str
    password: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError. The password may hold @, / and the like as they are, or percent-encoded."""
        check_scheme(text, list(_SCHEMES))
        scheme, _, rest = text.partition("://")
        login, _, address = rest.rpartition("@")
        _check_address(address := address.removesuffix("/"))
        user, _, password = map(unquote, login.partition(":"))
        if ":" in user or not _CREDENTIAL.fullmatch(user):
            raise ValueError("the user must be up to 255 ASCII characters, without a colon")
        if not _CREDENTIAL.fullmatch(password):
            raise ValueError("the password must be up to 255 ASCII characters; write % as %25")
        return cls(_SCHEMES[scheme.lower()], address, user, password)

    def __repr__(self) -> str:
        """Leaves the user and the password out."""
        return f"{self.scheme}://{self.address}"

    @property
    def whole(self) -> str:
        """The URL as aiogram reads it, password and all."""
        login = f"{quote(self.user, safe='')}:{quote(self.password, safe='')}@" if self.user else ""
        return f"{self.scheme}://{login}{self.address}"

    @property
    def secrets(self) -> list[str]:
        """The password in each form that it takes on its way."""
        basic = b64encode(f"{self.user}:{self.password}".encode()).decode()
        return [self.password, quote(self.password, safe=""), basic] if self.password else []


def _check_address(address: str) -> None:
    host, colon, port = address.rpartition(":")
    if not colon or address.endswith("]"):
        raise ValueError("the port is missing: expected HOST:PORT or USER:PASSWORD@HOST:PORT")
    if not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) <= 65535):
        raise ValueError(f"{BAD_PORT}, with nothing after it")
    check_host(host)
    if not (_HOST.fullmatch(host) or _is_ipv6(host)):
        raise ValueError(BAD_HOST)


def _is_ipv6(host: str) -> bool:
    try:
        return host == f"[{host[1:-1]}]" and not IPv6Address(host[1:-1]).scope_id
    except ValueError:
        return False
