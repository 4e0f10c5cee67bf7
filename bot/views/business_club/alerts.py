"""What anyone can read: in an alert, the meaning of a row of companies; in the reference, the position."""

from bot.views.business_club.board import position
from bot.views.buttons import Keyboard, read_arg
from bot.views.table_view import TableView
from core.games.business_club.data import Kind
from core.games.business_club.state import State


def lookups(view: TableView[State]) -> Keyboard:
    return []


def look_up(view: TableView[State], subject: str) -> list[str]:
    kind = read_arg(subject, Kind)
    return [f"{view.t(f'bc-kind-{kind}').capitalize()}. {view.t('bc-page-companies').capitalize()}"]


def reference_tabs(view: TableView[State]) -> list[dict[str, str]]:
    return [{"position": view.t("bc-position")}]


def reference_page(view: TableView[State], subject: str) -> str:
    return position(view)
