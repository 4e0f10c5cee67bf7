"""Reading TELEGRAM_PROXY. No error quotes it, since it may hold a password."""

import re
from base64 import b64encode
from ipaddress import IPv6Address
from typing import NamedTuple, Self
from urllib.parse import quote, unquote

# aiogram always leaves names to the proxy, which is all that socks5h and socks4a ask for.
_SCHEMES = {"http": "http", "socks5": "socks5", "socks5h": "socks5", "socks4": "socks4", "socks4a": "socks4"}
_URL = re.compile(
    r"(?P<scheme>\w+)://(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[0-9a-f:.]+\]):(?P<port>[0-9]{1,5})/?",
    re.ASCII | re.IGNORECASE,
)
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
        match = _URL.fullmatch(text)
        if (
            not match
            or match["scheme"].lower() not in _SCHEMES
            or not _is_address(match["host"], match["port"])
        ):
            raise ValueError(
                "expected http://, socks5:// or socks4://, then HOST:PORT or USER:PASSWORD@HOST:PORT"
            )
        user, password = unquote(match["user"] or ""), unquote(match["password"] or "")
        if ":" in user or not (_CREDENTIAL.fullmatch(user) and _CREDENTIAL.fullmatch(password)):
            raise ValueError("expected a user and a password of up to 255 ASCII characters; write % as %25")
        return cls(_SCHEMES[match["scheme"].lower()], f"{match['host']}:{match['port']}", user, password)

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


def _is_address(host: str, port: str) -> bool:
    try:
        if host.startswith("["):
            IPv6Address(host[1:-1])
        else:
            host.encode("idna")  # as the resolver will
    except ValueError:
        return False
    return 0 < int(port) <= 65535
