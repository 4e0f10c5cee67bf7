"""The lobby. Every value of an option has its own button, so that a choice is one tap and one edit."""

from typing import Any

from bot.views.buttons import ticked
from bot.views.games import VIEWS, title
from bot.views.scene import Scene, as_text
from core.store.letters import Keyboard
from core.table.model import Level, Pace


def lobby_text(scene: Scene[Any]) -> str:
    table, t, view = scene.table, scene.t, VIEWS[scene.table.game]
    sizes = table.rules.seats(table.options)
    lines = [
        f"{view.EMOJI} <b>{title(t, table.game)}</b>",
        t(f"blurb-{table.game}"),
        "",
        t("lobby-seats", n=len(table.seats), least=sizes[0], most=sizes[-1]),
    ]
    for seat, name in zip(table.seats, scene.names, strict=True):
        if seat.user is None:
            lines.append(f"🤖 {name} · {t(f'level-{seat.level}')}")
            continue
        roles = [t("lobby-host")] * (seat.user == table.host and not table.private)
        roles += [t("lobby-first")] * (seat.user == table.first)
        lines.append(" · ".join([f"👤 {as_text(name)}", *roles]))
    lines += [
        "",
        view.describe_options(t, table.options),
        t("lobby-pace", pace=t(f"pace-{table.pace}")),
        t("lobby-hints-on" if table.hints else "lobby-hints-off"),
    ]
    if table.new_host and table.host is not None:
        host = table.seat_of(table.host)
        who = as_text(scene.names[host]) if table.seats[host].quiet else scene.mention(host)
        lines += ["", t("lobby-new-host", who=who)]
    return "\n".join(lines)


def lobby_keyboard(scene: Scene[Any]) -> Keyboard:
    table, t, view, key = scene.table, scene.t, VIEWS[scene.table.game], scene.table_key
    rows: Keyboard = []
    computers = len(table.seats) - len(table.users)
    if not table.private:
        rows.append([key(t("button-join"), "join", style="primary"), key(t("button-leave"), "leave")])
    for index, seat in enumerate(table.seats):
        if seat.user is None:
            levels = [key(ticked(t(f"level-{v}"), v is seat.level), "level", f"{index}.{v}") for v in Level]
            rows.append([*levels, key("🤖 ✕", "remove", f"{index}.{computers}")])
    rows.append(
        [
            key(t("button-add-computer"), "add", computers),
            key(ticked(t("button-hints"), table.hints), "hints", int(not table.hints)),
        ]
    )
    for row in view.choices(t, table.options):
        rows.append([key(ticked(c.label, c.selected), "option", f"{c.option}.{c.value}") for c in row])
    rows.append([key(ticked(t(f"pace-{pace}"), pace is table.pace), "pace", pace) for pace in Pace])
    if claim := view.claim_label(t):
        rows.append([key(ticked(claim, table.first is not None), "first", int(table.first is None))])
    rows.append([key(t("button-start"), "start", style="success")])
    return rows
