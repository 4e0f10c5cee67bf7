"""A tournament's messages in its group: the sign-up, the standings, a round, the podium and past events."""

from collections.abc import Sequence

from bot.views.boards.board import MAX_CAPTION
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, Keyboard, TournamentAction, rows_of
from bot.views.page import Page
from bot.views.times import local_time
from bot.views.tournament.pictures import MOST_ROWS
from bot.views.tournament.view import TournamentPage, TournamentView
from bot.views.translator import Translator, length, plain
from core.tournament.entries import takes_entries
from core.tournament.model import FEWEST, MOST, Phase
from core.tournament.rounds import open_games

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_UNFOLDED_TABLES, _MOST_NAMED = 8, 6


def main_message(view: TournamentView, under_picture: bool) -> Page:
    """The one that is kept up to date."""
    if not view.event.rounds:
        return _sign_up(view)
    head, lines = f"{view.heading}\n{view.state}", view.lines(view.standings[:MOST_ROWS])
    while under_picture and length(plain("\n".join([head, *lines]))) > MAX_CAPTION:
        lines.pop()
    listed = "\n".join(lines)
    body = (
        f"<blockquote expandable>{listed}</blockquote>"
        if under_picture
        else f"\n{view.t('tournament-columns')}\n{listed}"
    )
    return Page(f"{head}\n{body}", _keyboard(view))


def _sign_up(view: TournamentView) -> Page:
    t, event = view.t, view.event
    if not event.live:
        return Page(f"{view.heading}\n{view.state}", [[_repeat(view)]])
    players = t("tournament-players", n=len(event.playing), fewest=FEWEST, most=MOST)
    parts = [
        f"{view.heading}\n{t('tournament-about')}",
        view.terms,
        view.scoring,
        f"{players} {view.all_of(event.playing)}".strip(),
        view.state,
    ]
    start = t("button-start" if len(event.playing) >= FEWEST else "button-start-locked")
    organising = [
        view.button(start, TournamentAction.START),
        view.to_page(t("button-options"), TournamentPage.MANAGE, anew=True),
    ]
    past = [view.button(t("button-past-tournaments"), TournamentAction.PAST)]
    rows = [_entering(view), organising, past] if event.phase is Phase.SIGN_UP else [_entering(view)]
    return Page("\n\n".join(parts), rows)


def _entering(view: TournamentView) -> list[Button]:
    label = view.t("button-sign-up-late" if view.event.rounds else "button-sign-up")
    join = view.button(label, TournamentAction.JOIN, style=None if view.event.rounds else "primary")
    return [join, view.button(view.t("button-withdraw"), TournamentAction.WITHDRAW)] * takes_entries(
        view.event
    )


def _keyboard(view: TournamentView) -> Keyboard:
    t, event = view.t, view.event
    if not event.live:
        return [[_standings(view), _repeat(view)]]
    manage = view.to_page(t("button-manage"), TournamentPage.MANAGE, anew=True)
    return [row for row in ([*_watch(view), _standings(view)], _entering(view), [manage]) if row]


def _standings(view: TournamentView) -> Button:
    return view.to_page(view.t("button-all-places"), TournamentPage.STANDINGS, anew=True)


def _watch(view: TournamentView) -> list[Button]:
    return [view.to_page(view.t("button-watch"), TournamentPage.TABLES, anew=True)] * bool(
        open_games(view.event)
    )


def _repeat(view: TournamentView) -> Button:
    return view.button(view.t("button-repeat"), TournamentAction.REPEAT)


def round_begun(view: TournamentView, number: int) -> Page:
    t, played = view.t, view.event.rounds[number - 1]
    tables = "\n".join(f"{at}. {view.all_of(game.players, ' – ')}" for at, game in enumerate(played.games, 1))
    is_long = len(played.games) > _UNFOLDED_TABLES
    lines = [
        t("tournament-round-begun", n=number, all=view.event.total_rounds),
        f"<blockquote expandable>{tables}</blockquote>" if is_long else tables,
    ]
    if played.bye is not None:
        lines.append(
            t("tournament-bye-of", who=view.name(played.bye), points=played.points_of(played.bye) or 0)
        )
    return Page("\n".join(lines), [[*_watch(view), _standings(view)]])


def podium(view: TournamentView) -> Page:
    t, event = view.t, view.event
    best = [each for each in view.standings if each.place in _MEDALS][:_MOST_NAMED]
    lines = [
        t("tournament-medal", medal=_MEDALS[each.place], who=view.name(each.player), points=each.points)
        for each in best
    ]
    if any(
        a.points == b.points and a.place != b.place for a, b in zip(best, view.standings[1:], strict=False)
    ):
        lines.append(t("tournament-tie-broken"))
    summary = t("tournament-summary", players=len(view.standings), rounds=len(event.rounds))
    file = view.button(t("button-standings-file"), TournamentAction.FILE)
    return Page("\n".join([view.heading, summary, "", *lines]), [[file, _repeat(view)]])


def past(t: Translator, views: Sequence[TournamentView]) -> Page:
    """Lists those that were played to the end, with a button to repeat each."""
    views = [view for view in views if view.event.phase is Phase.FINISHED]
    parts, buttons = [t("tournaments-past" if views else "tournaments-none")], []
    for number, view in enumerate(views, 1):
        event, winners = view.event, [each.player for each in view.standings if each.place == 1]
        line = t(
            "tournaments-line",
            n=number,
            game=f"{VIEWS[event.plan.game].EMOJI} {title(t, event.plan.game)}",
            date=local_time(view.time_of_day(event.since), "D"),
            who=view.all_of(winners[:_MOST_NAMED]),
            players=len(view.standings),
        )
        parts.append(line)
        buttons.append(view.button(t("button-repeat-number", n=number), TournamentAction.REPEAT))
    return Page("\n\n".join(parts), rows_of(buttons, 2))
