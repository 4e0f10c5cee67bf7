"""The pages of a person's results, and of past games."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from statistics import fmean
from typing import Any

from bot.views.boards.board import MAX_TEXT
from bot.views.boards.characters import robot, rung_name
from bot.views.boards.result import result
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import MenuAction, TableAction, menu_button
from bot.views.page import Page
from bot.views.table_view import TableView, as_text, told_apart
from bot.views.translator import Translator, length, plain
from core.puzzles.progress import Tally
from core.results.careers import Career, Rivalry
from core.results.ladder import LADDER, level_at, rungs
from core.results.ratings import Rating
from core.results.stages import STAGES
from core.table.model import AnyTable, Status

RIVALS = 3
GAMES_A_PAGE = 5


def stats(
    t: Translator,
    name: str,
    overall: Mapping[str, Rating],
    in_group: Mapping[str, Rating],
    careers: Mapping[str, Career] | None = None,
    rivals: Iterable[Rivalry] = (),
    brief: bool = False,
    more: Sequence[str] = (),
) -> Page:
    """With `brief`, as for a group, the way up the ladder is left out."""
    parts = [t("stats-title", who=as_text(name or t("name-player")))]
    if overall:
        parts[0] += f"\n{t('stats-overall')}"
    for game, rating in overall.items():
        career = _career_lines(t, (careers or {}).get(game, Career()))
        parts.append(
            "\n".join([_stats_line(t, game, rating), *career, *_ladder_lines(t, game, rating, brief)])
        )
    if in_group:
        parts.append("\n".join([t("stats-in-group"), *(_stats_line(t, *each) for each in in_group.items())]))
    if closest := sorted(rivals, key=lambda rival: (-rival.games, -rival.last_played))[:RIVALS]:
        names = map(as_text, told_apart(rival.name or t("name-player") for rival in closest))
        lines = [
            t("stats-rival", who=who, ahead=each.ahead, behind=each.behind, level=each.level)
            for who, each in zip(names, closest, strict=True)
        ]
        parts.append("\n".join([t("stats-rivals"), *lines]))
    parts += [t("stats-none")] * (not overall) + ["\n".join(more)] * bool(more)
    return Page("\n\n".join(parts))


def _career_lines(t: Translator, career: Career) -> list[str]:
    lines = [t("stats-streak", n=career.streak, best=career.best_streak)] * bool(career.best_streak)
    if accuracies := [accuracy for _, accuracy in career.accuracies]:
        lines.append(
            t("stats-accuracy", last=accuracies[-1], mean=round(fmean(accuracies)), n=len(accuracies))
        )
    bests = [t("stats-peak", points=str(career.peak))] * (career.peak > Rating().points)
    if career.quickest_win:
        bests.append(t("stats-quickest", n=career.quickest_win))
    bests += [t("stats-largest", n=career.largest_win)] * (career.largest_win > 2)
    return [*lines, t("stats-bests", bests=", ".join(bests))] if bests else lines


def _stats_line(t: Translator, game: str, rating: Rating) -> str:
    points = t("stats-rating", points=str(rating.points)) if rating.rated else t("stats-unrated")
    return t("stats-line", game=title(t, game), games=rating.games, wins=rating.wins, rating=points)


def _ladder_lines(t: Translator, game: str, rating: Rating, brief: bool) -> list[str]:
    """The way past the last robot is shown whole, with the stage that is next."""
    beaten, offered = rating.progress.beaten, rating.progress.next_rung(game)
    robots = min(beaten, len(LADDER))
    best = t("stats-beaten", n=robots, all=len(LADDER), who=robot(t, level_at(robots)))
    if brief:
        return [best] * bool(beaten)
    is_done = beaten >= rungs(game)
    following = t("board-ladder-done") if is_done else t("stats-next-level", who=rung_name(t, game, offered))
    stages = [
        "▶️ " * (rung == offered and not is_done) + t(f"stage-short-{stage.name}")
        for rung, stage in enumerate(STAGES.get(game, ()), len(LADDER) + 1)
    ]
    way = [t("stats-way", who=robot(t, LADDER[-1]), stages=" → ".join(stages))] * bool(stages)
    return [f"{best if beaten else t('stats-none-beaten')} {following}", *way]


def every_day(t: Translator, streak: int, best_streak: int, puzzles: Tally) -> list[str]:
    lines = [t("stats-daily", n=streak, best=best_streak)] * bool(best_streak)
    if puzzles.solved:
        lines.append(t("stats-puzzles", solved=puzzles.solved, n=puzzles.in_a_row, best=puzzles.best))
    return lines


def history(t: Translator, tables: Sequence[AnyTable], first: int = 0) -> Page:
    """Lists a page of the games, from the one at `first`."""
    text, keyboard = t("history-title"), []
    for number, table in enumerate(tables[first : first + GAMES_A_PAGE], first + 1):
        view = TableView(table, t)
        date = datetime.fromtimestamp(table.moved, UTC).strftime("%d.%m.%Y")
        heading = t(
            "history-line", number=number, date=date, game=TableView(replace(table, number=1), t).title
        )
        longer = "\n".join([text, "", heading, *_outcome(view)])
        if length(plain(longer)) > MAX_TEXT:
            break
        text = longer
        keyboard.append(
            [
                view.table_button(f"{number}. {t('button-review')}", TableAction.REVIEW),
                view.table_button(f"{number}. {t('button-record')}", TableAction.RECORD),
            ]
        )
    following, turning = first + len(keyboard), []
    if first:
        turning.append(menu_button(t("button-newer"), MenuAction.HISTORY, "0"))
    if following < len(tables):
        turning.append(menu_button(t("button-older"), MenuAction.HISTORY, str(following)))
    return Page(text if tables else t("stats-none"), [*keyboard, turning] if turning else keyboard)


def _outcome(view: TableView[Any]) -> list[str]:
    table = view.table
    if table.status is Status.FINISHED:
        return [result(view)]
    scores = [f"{view.who(seat)} — {VIEWS[table.game].score(view, seat)}" for seat in range(len(table.seats))]
    return [result(view), *scores]
