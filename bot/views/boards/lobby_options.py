"""A lobby's options: in one line, in full, and as buttons."""

from typing import Any

from bot.views.games import VIEWS
from bot.views.keyboards.buttons import Button, Keyboard, TableAction, rows_of, ticked
from bot.views.table_view import TableView
from core.results.ladder import LADDER, rung_of
from core.table.editions import chosen_edition
from core.table.model import Pace
from core.table.outcome import would_be_rated


def in_brief(view: TableView[Any]) -> str:
    table, t = view.table, view.t
    parts = [_of_the_game(view)[0]]
    if edition := _edition(view):
        parts.append(t(f"edition-brief-{table.game}-{edition}"))
    pace = table.setup.pace
    parts.append(t("lobby-no-clock") if pace is Pace.NONE else t("lobby-a-turn", pace=t(f"pace-{pace}")))
    parts += [t("lobby-with-hints")] * table.setup.hints
    # Without a robot, it can only start with a second person.
    is_rated = would_be_rated(table) or (_rated_in_company(view) and len(table.seats) == len(table.users))
    return "⚙️ " + " · ".join([*parts, t("lobby-brief-rated" if is_rated else "lobby-brief-friendly")])


def in_full(view: TableView[Any]) -> list[str]:
    table, t = view.table, view.t
    lines = _of_the_game(view)[1:]
    if edition := _edition(view):
        lines.append(t(f"edition-about-{table.game}-{edition}"))
    lines += about_claim(view)
    if would_be_rated(table):
        lines.append(t("lobby-rated"))
    else:
        lines.append(t("lobby-rated-in-company" if _rated_in_company(view) else "lobby-friendly"))
    return lines + [t("lobby-last-computer")] * (len(table.seats) > len(table.users))


def about_claim(view: TableView[Any]) -> list[str]:
    return [view.t(f"claim-{view.table.game}")] if claim(view) else []


def _of_the_game(view: TableView[Any]) -> list[str]:
    return VIEWS[view.table.game].describe_options(view.t, view.table.setup.options).split("\n")


def _edition(view: TableView[Any]) -> str | None:
    return "same" if view.table.lobby.same_edition else chosen_edition(view.table)


def _rated_in_company(view: TableView[Any]) -> bool:
    return view.table.setup.pace is not Pace.NONE and not view.table.setup.hints


def choices(view: TableView[Any], clock: Button) -> Keyboard:
    table, t = view.table, view.t
    own = [
        [_option(view, c.label, c.selected, TableAction.OPTION, f"{c.option}.{c.value}") for c in row]
        for row in VIEWS[table.game].choices(t, table.setup.options)
    ]
    editions = [
        _option(view, t(f"edition-{table.game}-{name}"), name == _edition(view), TableAction.EDITION, name)
        for name in table.lobby.editions
    ]
    hints = _option(view, t("button-hints"), table.setup.hints, TableAction.HINTS, int(not table.setup.hints))
    return [*own, editions, [clock], [hints, *claim(view)], *_computers(view)]


def claim(view: TableView[Any]) -> list[Button]:
    """Somebody who is alone takes turns with the robots to move first, and has no claim."""
    if view.table.group is None and len(view.table.users) == 1:
        return []
    label, first = VIEWS[view.table.game].claim_label(view.t), view.table.lobby.first
    claimed = first is not None and view.reader in (None, first)
    return [_option(view, label, claimed, TableAction.FIRST, int(not claimed))] if label else []


def clocks(view: TableView[Any]) -> Keyboard:
    chosen = view.table.setup.pace
    return rows_of([_option(view, view.t(f"pace-{p}"), p is chosen, TableAction.PACE, p) for p in Pace], 3)


def _computers(view: TableView[Any]) -> Keyboard:
    table, t, button = view.table, view.t, view.table_button
    computers = [index for index, seat in enumerate(table.seats) if seat.user is None]
    add = [button(t("button-add-computer"), TableAction.ADD, len(computers))]
    add *= len(table.seats) < table.rules.seats(table.setup.options)[-1]
    if not computers:
        return [add]
    last, chosen = computers[-1], table.seats[computers[-1]].level
    return [
        [*add, button(t("button-remove-computer"), TableAction.REMOVE, f"{last}.{len(computers)}")],
        [
            _option(view, str(rung_of(level)), level is chosen, TableAction.LEVEL, f"{last}.{level}")
            for level in LADDER
        ],
    ]


def _option(view: TableView[Any], label: str, selected: bool, action: TableAction, arg: object) -> Button:
    return view.table_button(ticked(label, selected), action, arg, "primary" if selected else None)
