"""The pages of a tournament's organiser."""

from math import ceil

from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import Button, Keyboard, TournamentAction, rows_of, ticked
from bot.views.keyboards.layout import fits, named_rows, sheet_of
from bot.views.page import Page
from bot.views.times import length_of
from bot.views.tournament.in_private import back
from bot.views.tournament.view import TournamentPage, TournamentView
from core.table.clocks import DAY, HOUR, MINUTE
from core.tournament.entries import removable
from core.tournament.model import FEWEST, ROUNDS, SEATS, Phase, Tempo
from core.tournament.organising import can_be_extended

_PLAYERS_A_PAGE, _QUARTER = 12, 15 * MINUTE


def manage(view: TournamentView) -> Page:
    t, event = view.t, view.event
    if event.phase is Phase.SIGN_UP:
        return _options(view)
    rows: Keyboard = []
    if can_be_extended(event):
        label = t("button-extend", length=length_of(t, event.plan.terms.extension))
        rows.append([view.button(label, TournamentAction.EXTEND, f"{len(event.rounds)}.{event.extensions}")])
    rows += [[view.to_page(t("button-remove-player"), TournamentPage.PLAYERS)]] * bool(removable(event))
    rows += [[view.to_page(t("button-cancel-tournament"), TournamentPage.CANCEL)]] * event.live
    about = [t("tournament-runs-itself")] * event.live
    return Page("\n\n".join([f"{view.heading}\n{view.state}", *about]), [*rows, [back(view)]])


def _options(view: TournamentView) -> Page:
    t, event, plan = view.t, view.event, view.event.plan
    own = [
        _choices(view, TournamentAction.OPTION, [(c.label, f"{c.option}.{c.value}", c.selected) for c in row])
        for row in VIEWS[plan.game].choices(t, plan.options)
    ]
    is_ready = len(event.playing) >= FEWEST
    rows = [
        _choices(view, TournamentAction.GAME, [(title(t, game), game, game == plan.game) for game in VIEWS]),
        *own,
        _choices(
            view, TournamentAction.TEMPO, [(t(f"tempo-{each}"), each, each is plan.tempo) for each in Tempo]
        ),
        _choices(view, TournamentAction.SEATS, [(t("button-seats", n=n), n, n == plan.seats) for n in SEATS]),
        [
            view.to_page(t("button-rounds", n=event.total_rounds), TournamentPage.ROUNDS),
            view.to_page(t("button-start-time"), TournamentPage.TIME),
        ],
        [
            view.to_page(t("button-players"), TournamentPage.PLAYERS),
            view.to_page(t("button-cancel-short"), TournamentPage.CANCEL),
            view.button(t("button-start" if is_ready else "button-start-locked"), TournamentAction.START),
        ],
    ]
    state = f"{t('tournament-signed-up', n=len(event.playing))} {view.state}"
    return Page("\n\n".join([view.heading, view.terms, state]), rows)


def _choices(
    view: TournamentView, action: TournamentAction, choices: list[tuple[str, object, bool]]
) -> list[Button]:
    """Where there is no room for the tick, the colour shows the choice."""
    return [
        view.button(
            ticked(label, chosen and fits(ticked(label, chosen), len(choices))),
            action,
            arg,
            "primary" if chosen else None,
        )
        for label, arg, chosen in choices
    ]


def rounds(view: TournamentView) -> Page:
    t, chosen = view.t, view.event.plan.rounds
    rows = [
        _choices(view, TournamentAction.ROUNDS, [(t("button-rounds-by-players"), 0, chosen is None)]),
        _choices(view, TournamentAction.ROUNDS, [(str(n), n, n == chosen) for n in ROUNDS]),
        [back(view, TournamentPage.MANAGE)],
    ]
    return Page(f"{view.heading}\n\n{t('tournament-choose-rounds')}", rows)


def start_time(view: TournamentView, now: float) -> Page:
    """The bot knows nobody's time zone, so the time is moved in steps and shown in the reader's own."""
    t, due = view.t, view.event.due
    base = (
        round(view.time_of_day(due) / MINUTE) * MINUTE
        if due
        else ceil(view.time_of_day(now) / _QUARTER) * _QUARTER
    )
    steps = {_QUARTER: length_of(t, _QUARTER), HOUR: t("pace-hour"), DAY: t("pace-slow")}
    rows = [
        [
            view.button(f"{sign}{label}", TournamentAction.TIME, base + way * step)
            for step, label in steps.items()
        ]
        for sign, way in (("+", 1), ("−", -1))[: 1 + bool(due)]
    ]
    rows.append(_choices(view, TournamentAction.TIME, [(t("button-start-by-tap"), 0, due is None)]))
    rows.append([view.to_page(t("button-options-done"), TournamentPage.MANAGE)])
    return Page(f"{view.heading}\n{view.state}\n\n{t('tournament-choose-time')}", rows)


def players(view: TournamentView, sheet: int) -> Page:
    shown, sheets = sheet_of(removable(view.event), sheet, _PLAYERS_A_PAGE)
    rows = named_rows([view.to_page(_label(view, each), TournamentPage.REMOVE, each) for each in shown])
    more = [view.to_page(view.t("button-more"), TournamentPage.PLAYERS, sheet + 1)] * (sheets > 1)
    advice = view.t("tournament-pick-player" if shown else "tournament-no-players")
    return Page(f"{view.heading}\n\n{advice}", [*rows, [back(view, TournamentPage.MANAGE), *more]])


def _label(view: TournamentView, player: int) -> str:
    """A name of emoji alone may be cut to nothing."""
    has_letters = any(map(str.isalpha, view.names[player]))
    return view.name(player) if has_letters else f"{view.t('name-player')} {view.name(player)}"


def confirm_removal(view: TournamentView, player: int) -> Page:
    if player not in removable(view.event):
        return players(view, 0)
    yes = view.button(view.t("button-remove"), TournamentAction.REMOVE, player, "danger")
    question = view.t("tournament-confirm-removal", who=view.name(player))
    return Page(f"{view.heading}\n\n{question}", rows_of([back(view, TournamentPage.PLAYERS), yes], 2))


def confirm_cancelling(view: TournamentView) -> Page:
    yes = view.button(view.t("button-cancel-for-good"), TournamentAction.CANCEL, style="danger")
    question = view.t("tournament-confirm-cancel")
    return Page(f"{view.heading}\n\n{question}", [[yes], [back(view, TournamentPage.MANAGE)]])
