"""Links into the bot's own chat. Like buttons, they outlive releases."""

from urllib.parse import quote, urlencode

from core.table.model import AnyTable

# What a link's /start parameter begins with.
JOIN, READ, SHOW, GAMES = "join_", "read_", "show_", "games"
ID_LENGTH = 8


def start_link(bot_name: str, parameter: str) -> str:
    return f"https://t.me/{bot_name}?start={parameter}"


def token_of(table: AnyTable) -> str:
    """Names a table to somebody who has no seat. Its id alone admits nobody."""
    return table.id + table.secret


def read_token(token: str) -> tuple[str, str]:
    """Gives the table's id and secret."""
    return token[:ID_LENGTH], token[ID_LENGTH:]


def invitation(bot_name: str, table: AnyTable) -> str:
    return start_link(bot_name, JOIN + token_of(table))


def share_link(link: str, text: str) -> str:
    """Opens Telegram's chooser of whom to send a link."""
    return "https://t.me/share/url?" + urlencode({"url": link, "text": text}, quote_via=quote)
