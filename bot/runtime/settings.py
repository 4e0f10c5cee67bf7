"""Settings, from the environment or a .env file."""

import os
import re
from collections.abc import Iterable, Set
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self
from urllib.parse import unquote, unquote_plus, urlsplit

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.runtime.env_file import check_env_file
from bot.runtime.errors import OperatorError
from bot.runtime.proxy_url import ProxyUrl
from bot.runtime.redis_url import check_redis_url
from bot.runtime.urls import check_host, check_port, split_url
from core.store.server.connection import escape_password

LOOPBACK = "127.0.0.1"
ENV_FILE = Path(".env")
WEBHOOK_PORTS = (443, 80, 88, 8443)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _address(value: object) -> object:
    if not isinstance(value, str):
        return value
    host, _, port = value.strip().rpartition(":")
    if not port.isdecimal() or int(port) > 65535:
        raise ValueError("the port must be a number from 0 to 65535, alone or as HOST:PORT")
    if "/" in host:
        raise ValueError("expected PORT or HOST:PORT, without a scheme")
    check_host(host := host.strip("[]") or LOOPBACK)
    return Address(host, int(port))


def _ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids = [each.strip() for each in value.split(",") if each.strip()]
    # A list without ids is a slip, and must not open the bot to everybody.
    for number, each in enumerate(ids or [""], 1):
        if not re.fullmatch(r"-?[1-9][0-9]{0,18}", each):
            raise ValueError(
                f"item {number} is not an id: list user and chat ids with commas, as in 12345,-100987"
            )
    return frozenset(map(int, ids))


def _usual_data_dir() -> Path:
    try:
        return user_data_path("boardroom")
    except RuntimeError:  # a container's or a service's user may have no home
        return Path("boardroom-data")


_Listen = Annotated[Address, NoDecode, BeforeValidator(_address)]
_Lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    bot_token: SecretStr | None = None
    redis_url: SecretStr | None = None
    telegram_api_url: str | None = None
    telegram_proxy: SecretStr | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_listen: _Listen = Address(LOOPBACK, 8443)
    boardroom_allowed: Annotated[frozenset[int] | None, NoDecode, BeforeValidator(_ids)] = None
    boardroom_pacing: bool = True
    boardroom_port: int = Field(default=8080, ge=0, le=65535)
    boardroom_monitor: _Listen = Address(LOOPBACK, 9464)
    boardroom_data_dir: Path = Field(default_factory=_usual_data_dir)
    boardroom_edition: Path | None = None
    boardroom_log_level: Annotated[Literal["debug", "info", "warning", "error"], _Lower] = "info"
    boardroom_log_format: Annotated[Literal["text", "json"] | None, _Lower] = None

    @field_validator("bot_token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[0-9]+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("expected the token from BotFather, such as 123456:ABC-def")
        return token

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            check_redis_url(url.get_secret_value())
        return url

    @field_validator("telegram_api_url", "webhook_url")
    @classmethod
    def _http(cls, url: str | None) -> str | None:
        if url:
            check_port(parts := split_url(url, ("http", "https")))
            check_host(parts.hostname or "")
        return url

    @field_validator("telegram_proxy")
    @classmethod
    def _proxy(cls, url: SecretStr | None) -> SecretStr | None:
        return SecretStr(ProxyUrl.parse(url.get_secret_value()).whole) if url else None

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("expected up to 256 Latin letters, digits, _ and -")
        return secret

    @field_validator("boardroom_data_dir", "boardroom_edition")
    @classmethod
    def _path(cls, path: Path | None) -> Path | None:
        try:
            return path and path.expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder") from None

    @model_validator(mode="after")
    def _together(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError("WEBHOOK_URL needs WEBHOOK_SECRET, or anyone could post updates")
        return self

    def check_for_bot(self) -> None:
        """Raises OperatorError for settings that a bot cannot run with, though a worker could."""
        if not self.bot_token and (self.telegram_api_url or self.webhook_url):
            raise OperatorError(
                f"TELEGRAM_API_URL and WEBHOOK_URL need BOT_TOKEN, and there is none{where_no_token()}; "
                "unset them for the playground"
            )
        if self.telegram_proxy and not self.bot_token:
            raise OperatorError(
                f"TELEGRAM_PROXY needs BOT_TOKEN, and there is none{where_no_token()}; "
                "unset it for the playground"
            )
        hook = urlsplit(self.webhook_url or "")
        # A Bot API server of one's own can post to any address.
        if hook.scheme and not self.telegram_api_url:
            if hook.scheme != "https":
                raise OperatorError("WEBHOOK_URL: the scheme is wrong: Telegram posts only to https://")
            if (hook.port or 443) not in WEBHOOK_PORTS:
                raise OperatorError(
                    "WEBHOOK_URL: the port is wrong: Telegram posts only to 443, 80, 88 or 8443"
                )

    @property
    def access(self) -> str:
        """Who may use the bot, in words."""
        if self.boardroom_allowed:
            return f"private; ids in BOARDROOM_ALLOWED: {len(self.boardroom_allowed)}"
        return "open to everybody, since BOARDROOM_ALLOWED is not set"

    @property
    def proxy(self) -> ProxyUrl | None:
        return ProxyUrl.parse(self.telegram_proxy.get_secret_value()) if self.telegram_proxy else None

    @property
    def secrets(self) -> list[str]:
        """What no log may show."""
        found = [secret.get_secret_value() for secret in (self.bot_token, self.webhook_secret) if secret]
        if proxy := self.proxy:
            found += proxy.secrets
        if self.redis_url:
            url = urlsplit(escape_password(self.redis_url.get_secret_value()))
            found += [url.password or "", unquote(url.password or "")]
            given = re.findall(r"password=([^&]*)", url.query)
            found += [*given, *map(unquote_plus, given)]
        return [secret for secret in found if secret]


ALL = frozenset(name.upper() for name in Settings.model_fields)
FOR_WORKER = ALL - {
    "BOT_TOKEN",
    "TELEGRAM_API_URL",
    "TELEGRAM_PROXY",
    "WEBHOOK_URL",
    "WEBHOOK_SECRET",
    "WEBHOOK_LISTEN",
    "BOARDROOM_ALLOWED",
    "BOARDROOM_PORT",
    "BOARDROOM_DATA_DIR",
    "BOARDROOM_EDITION",
}
TO_FIND_REDIS = frozenset({"REDIS_URL", "BOARDROOM_DATA_DIR"})


def where_no_token() -> str:
    """Words to follow "no BOT_TOKEN". They name the .env that was read, if there is one."""
    return f" in {ENV_FILE.absolute()} (expected a line BOT_TOKEN=123456:ABC…)" if ENV_FILE.exists() else ""


def load_settings(used: Set[str] = ALL) -> Settings:
    """Reads the settings that a command uses. The others keep their defaults, whatever they are set to."""
    in_file, defaults = check_env_file(ENV_FILE, used), Settings.model_construct()
    try:
        settings = Settings(**{name: value for name, value in defaults if name.upper() not in used})
    except ValidationError as error:
        problem = error.errors()[0]
        name = f"{str(problem['loc'][0]).upper()}: " if problem["loc"] else ""
        raise OperatorError(name + problem["msg"].removeprefix("Value error, ")) from None
    if "BOARDROOM_ALLOWED" in used and not settings.boardroom_allowed:
        _refuse_a_misspelt_list([*in_file, *os.environ])
    return settings


def _refuse_a_misspelt_list(names: Iterable[str]) -> None:
    unknown = {name.upper() for name in names} - ALL
    for name in get_close_matches("BOARDROOM_ALLOWED", unknown, cutoff=0.8):
        raise OperatorError(f"{name} is not a setting: for a private bot, write BOARDROOM_ALLOWED")
