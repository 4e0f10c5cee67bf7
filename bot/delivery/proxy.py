"""aiogram's session through a proxy, made to fail as a direct one does."""

from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramNetworkError
from aiogram.methods import TelegramMethod
from aiogram.methods.base import TelegramType
from aiohttp import ClientTimeout
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from bot.delivery.session import JsonSession

CONNECT_SECONDS = 10
_LOGIN_REFUSED = 407


class ProxySession(JsonSession):
    def __init__(self, proxy: str, **options: Any) -> None:
        super().__init__(**options)
        direct, self.proxy = self._connector_init, proxy
        # With a proxy aiogram forgets its limit of connections and its certificates.
        self._connector_init = direct | self._connector_init

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[TelegramType],
        timeout: int | None = None,  # noqa: ASYNC109
    ) -> TelegramType:
        """Raises the proxy's errors as the network's. aiogram lets them by, and they would pause tables."""
        seconds = timeout or self.timeout
        # Left to itself, the proxy's library outwaits the request, whose timeout then names no cause.
        limits: Any = ClientTimeout(total=seconds, sock_connect=min(CONNECT_SECONDS, 0.8 * seconds))
        try:
            return await super().make_request(bot, method, limits)
        except TelegramNetworkError as error:
            raise TelegramNetworkError(method, f"{error.message}, through TELEGRAM_PROXY") from None
        except (ProxyConnectionError, ProxyTimeoutError, ProxyError, EOFError) as error:
            raise TelegramNetworkError(method, f"TELEGRAM_PROXY {_trouble(error)}") from None


def _trouble(error: Exception) -> str:
    """Uses our own words: the proxy's could repeat the password."""
    if isinstance(error, ProxyConnectionError):
        return "cannot be reached"
    if isinstance(error, ProxyTimeoutError):
        return "does not answer"
    code = error.error_code if isinstance(error, ProxyError) else None
    if code == _LOGIN_REFUSED or "authentication" in str(error).lower():
        return "wants another user or password"
    return f"refused to connect, with code {code}" if code else "hung up, or is another kind of proxy"
