"""Inline keyboards. Telegram cuts an oversized one silently; here it is refused, so that tests notice."""

from bot.playground.chats import Button, Keyboard
from bot.playground.markup import LINK
from bot.playground.wire import ApiError, Json, bad_request

ROW_BUTTONS = 8
ALL_BUTTONS = 100
DATA_BYTES = 64
STYLES = (None, "primary", "success", "danger")


def parse_keyboard(markup: Json | None) -> Keyboard:
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request("inline keyboard expected")
    if any(len(row) > ROW_BUTTONS for row in rows):
        raise bad_request(f"reply markup is too long: more than {ROW_BUTTONS} buttons in a row")
    if sum(map(len, rows)) > ALL_BUTTONS:
        raise bad_request(f"reply markup is too long: more than {ALL_BUTTONS} buttons")
    return [[_button(fields) for fields in row] for row in rows if row]


def _button(fields: object) -> Button:
    if not isinstance(fields, dict) or not isinstance(fields.get("text"), str) or not fields["text"]:
        raise _unparsable('Can\'t find field "text"')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    disabled = fields.get("disabled") is not None
    chooser = fields.get("switch_inline_query_chosen_chat")
    query = str(chooser.get("query", "")) if isinstance(chooser, dict) else None
    if not (data or url or disabled or query is not None):
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if data is not None and not (isinstance(data, str) and len(data.encode(errors="replace")) <= DATA_BYTES):
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not (isinstance(url, str) and LINK.fullmatch(url)):
        raise bad_request("BUTTON_URL_INVALID")
    if style not in STYLES:
        raise _unparsable("Invalid button style specified")
    return Button(fields["text"], data, url, style, disabled, query)


def _unparsable(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")
