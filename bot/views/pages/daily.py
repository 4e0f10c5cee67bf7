"""The pages of the daily challenge: today's, a score, a group's scores and the reminder."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from bot.views import links
from bot.views.boards.characters import robot
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, MenuAction, menu_button
from bot.views.page import Page
from bot.views.table_view import as_text, told_apart
from bot.views.translator import Translator, plain, signed
from core.daily.challenges import PAR_PLAYER, RIVAL
from core.daily.standings import Attempt, Overview, Standing
from core.table.clocks import DAY

BEST = 10


def today(t: Translator, overview: Overview, bot_name: str) -> Page:
    parts = [
        t("daily-title", date=_date(t, overview.day)),
        t("daily-about", rival=robot(t, RIVAL), par=robot(t, PAR_PLAYER)),
    ]
    keyboard = []
    for game, options in overview.options.items():
        attempt = overview.attempts.get(game)
        parts.append("\n".join([_heading(t, game, options), *_attempt(t, attempt)]))
        keyboard.append([_play(t, game, overview.day, attempt)])
    parts.append(" ".join([*_days(t, overview.days_in_a_row), t("daily-next", n=overview.hours_left)]))
    if scored := [each.standing for each in overview.attempts.values() if each.standing]:
        keyboard.append([_share(t, scored, overview.days_in_a_row, bot_name)])
    return Page("\n\n".join(parts), [*keyboard, [_reminder(t, overview.is_reminded, is_on_page=True)]])


def scored(t: Translator, standing: Standing, days: int, is_reminded: bool, bot_name: str) -> Page:
    game, date = standing.game, _date(t, standing.day)
    parts = [
        t("daily-done", game=title(t, game), date=date),
        "\n".join([*_standing(t, standing), t(f"daily-score-{game}")]),
        " ".join(_days(t, days)),
        f"<code>{_line(t, [standing], days)}</code>",
    ]
    keyboard = [
        [_share(t, [standing], days, bot_name)],
        [menu_button(t("button-practise"), MenuAction.PRACTISE, f"{game}.{standing.day}")],
        [menu_button(t("button-daily-all"), MenuAction.DAILY)],
        *[[_reminder(t, False, is_on_page=False)]] * (not is_reminded),
    ]
    return Page("\n\n".join(filter(None, parts)), keyboard)


def in_group(t: Translator, day: int, scores: Mapping[str, Sequence[tuple[str, int]]], bot_name: str) -> Page:
    parts = [t("daily-title", date=_date(t, day))]
    for game, ranking in scores.items():
        names = told_apart(name or t("name-player") for name, _ in ranking[:BEST])
        lines = [
            f"{1 + sum(other > score for _, other in ranking)}. {as_text(name)}: {signed(score)}"
            for name, (_, score) in zip(names, ranking, strict=False)
        ]
        parts.append(
            "\n".join([f"{VIEWS[game].EMOJI} <b>{title(t, game)}</b>", *(lines or [t("daily-nobody")])])
        )
    play = Button(t("button-daily-in-private"), links.start_link(bot_name, links.DAILY), "primary")
    return Page("\n\n".join([*parts, t("daily-in-group")]), [[play]])


def reminder(t: Translator, days: int, is_last: bool) -> Page:
    lines = [t("daily-reminder"), *_days(t, days), *[t("daily-last-reminder")] * is_last]
    play = [menu_button(t("button-daily"), MenuAction.DAILY, style="primary")]
    return Page(" ".join(lines), [play] if is_last else [play, [_reminder(t, True, is_on_page=False)]])


def _date(t: Translator, day: int) -> str:
    date = datetime.fromtimestamp(day * DAY, UTC)
    return t("daily-date", day=date.day, n=date.month)


def _heading(t: Translator, game: str, options: Any) -> str:
    brief = VIEWS[game].describe_options(t, options).partition("\n")[0]
    return f"{VIEWS[game].EMOJI} <b>{title(t, game)}</b> · {brief}"


def _attempt(t: Translator, attempt: Attempt | None) -> list[str]:
    if attempt is None:
        return [t("daily-not-played")]
    if attempt.standing is None:
        return [t("daily-under-way" if attempt.is_open else "daily-stopped")]
    return _standing(t, attempt.standing)


def _standing(t: Translator, standing: Standing) -> list[str]:
    line = t("daily-score", score=signed(standing.score))
    if standing.par is not None:
        gap = standing.score - standing.par
        how = "daily-over-par" if gap > 0 else "daily-under-par" if gap else "daily-at-par"
        line += " " + t(how, n=abs(gap), par=signed(standing.par))
    if standing.others is None:
        return [line]
    if not standing.others:
        return [line, t("daily-first")]
    share = 100 * standing.beaten // standing.others
    return [line, t("daily-beaten", share=share, beaten=standing.beaten, n=standing.others)]


def _days(t: Translator, days: int) -> list[str]:
    return [t("daily-days", n=days)] * bool(days)


def _play(t: Translator, game: str, day: int, attempt: Attempt | None) -> Button:
    name = f"{VIEWS[game].EMOJI} {title(t, game)}"
    if attempt and not attempt.is_open:
        return menu_button(t("button-daily-practise", game=name), MenuAction.PRACTISE, f"{game}.{day}")
    label = t("button-daily-continue" if attempt else "button-daily-play", game=name)
    return menu_button(label, MenuAction.DAILY, game, "primary")


def _line(t: Translator, standings: Sequence[Standing], days: int) -> str:
    """It has no move, no roll and no market, so it spoils nothing."""
    scores = [
        f"{title(t, each.game)} {signed(each.score)}"
        + ("" if each.par is None else f" ({t('daily-par', par=signed(each.par))})")
        for each in standings
    ]
    return " · ".join([f"📅 {_date(t, standings[0].day)}", *scores, *[f"🔥 {days}"] * (days > 1)])


def _share(t: Translator, standings: Sequence[Standing], days: int, bot_name: str) -> Button:
    link = links.start_link(bot_name, links.DAILY)
    return Button(t("button-share"), links.share_link(link, plain(_line(t, standings, days))))


def _reminder(t: Translator, is_on: bool, is_on_page: bool) -> Button:
    label = t("button-reminder-off" if is_on else "button-reminder-on")
    return menu_button(label, MenuAction.REMIND, f"{int(not is_on)}.{int(is_on_page)}")
