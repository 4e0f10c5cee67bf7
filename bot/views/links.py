"""Links into the bot's own chat. Like buttons, they outlive releases."""

from urllib.parse import quote, urlencode

from core.table.model import ID_LENGTH, AnyTable

# What a link's /start parameter begins with.
JOIN, READ, SHOW, GAMES = "join_", "read_", "show_", "games"
CARD = "card"
HELP, RULES, STATS = "help", "rules", "stats"
DAILY, PUZZLE, STUDY = "daily", "puzzle", "study_"
FIND, TOURNAMENT = "find", "tournament_"


def start_link(bot_name: str, parameter: str) -> str:
    return f"https://t.me/{bot_name}?start={parameter}"


def token_of(table: AnyTable) -> str:
    """Names a table to somebody who has no seat. Its id alone admits nobody."""
    return table.id + table.secret


def read_token(token: str) -> tuple[str, str]:
    """Gives the table's id and secret."""
    return token[:ID_LENGTH], token[ID_LENGTH:]


def token_in(parameter: str) -> tuple[str, str] | None:
    """Gives the id and the secret that a link carries, if it is of a kind that does."""
    if parameter.startswith(JOIN):
        return read_token(parameter.removeprefix(JOIN))
    return read_token(parameter.split("_", 4)[-1]) if parameter.startswith(READ) else None


def invitation(bot_name: str, table: AnyTable) -> str:
    return start_link(bot_name, JOIN + token_of(table))


def share_link(link: str, text: str) -> str:
    """Opens Telegram's chooser of whom to send a link."""
    return "https://t.me/share/url?" + urlencode({"url": link, "text": text}, quote_via=quote)
