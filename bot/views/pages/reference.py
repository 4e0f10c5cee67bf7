"""A table's reference: its cards, holdings and recent turns in full."""

from typing import Any, NamedTuple

from bot.views.boards.board import MAX_TEXT
from bot.views.boards.turn_log import turn_log
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import LOG, MenuAction, TableAction, menu_button, read_arg, require_ours
from bot.views.keyboards.layout import pack
from bot.views.page import Page
from bot.views.table_view import TableView
from bot.views.translator import length, plain


class PageLink(NamedTuple):
    """A page of a table's reference, as a link or button names it."""

    chat: int
    topic: int
    subject: str
    token: str
    """The table's id, and for a reader without a seat its secret."""

    def __str__(self) -> str:
        return "_".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> "PageLink":
        """Raises Refused if the text is not an link."""
        return cls(*read_arg(text.replace("_", ".", 3), tuple[int, int, str, str]))


def reference(view: TableView[Any], link: PageLink, board_button: str | None) -> Page:
    """`board_button` is the key of a label for the button that brings the board to the reader's chat."""
    t, game_view = view.t, VIEWS[view.table.game]
    *tabs, last = game_view.reference_tabs(view)
    tabs.append({**last, LOG: t("button-log")})
    require_ours(any(link.subject in row for row in tabs))
    heading = f"{game_view.EMOJI} <b>{title(t, view.table.game)}</b> · {game_view.progress(view)}"
    if link.subject == LOG:
        lines, _ = turn_log(view, MAX_TEXT - length(plain(heading)) - 2)
        text = "\n".join(lines) or t("reference-no-log")
    else:
        text = game_view.reference_page(view, link.subject)
    keyboard = []
    for row in tabs:
        buttons = [
            menu_button(
                label,
                MenuAction.READ,
                str(link._replace(subject=subject)),
                "primary" if subject == link.subject else None,
            )
            for subject, label in row.items()
        ]
        keyboard += pack([[button] for button in buttons], most=4)
    if board_button:
        keyboard.append([view.table_button(t(board_button), TableAction.SHOW)])
    return Page(f"{heading}\n\n{text}", keyboard)
