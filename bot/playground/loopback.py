"""The playground neither listens nor calls beyond this computer."""

from ipaddress import ip_address

from yarl import URL


def is_loopback(url: str) -> bool:
    try:
        # The HTTP client's own parser, so that what is checked is what would be called.
        parsed = URL(url)
        host = parsed.host or ""
        return parsed.scheme in ("http", "https") and (host == "localhost" or ip_address(host).is_loopback)
    except ValueError:
        return False
