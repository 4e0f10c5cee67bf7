"""A tournament in a person's own chat: their part in it, the standings, the open tables, and news."""

from bot.views.keyboards.buttons import Button, TournamentAction, rows_of
from bot.views.keyboards.layout import sheet_of
from bot.views.page import Page
from bot.views.tournament.view import TournamentPage, TournamentView
from bot.views.translator import Translator
from core.tournament.entries import takes_entries
from core.tournament.model import Entry
from core.tournament.news import News
from core.tournament.rounds import open_games
from core.tournament.scoring import WIN

_TABLES_A_PAGE, _LINES_A_PAGE = 6, 16


def home(view: TournamentView, user: int) -> Page:
    t, event = view.t, view.event
    parts = [f"{view.heading}\n{view.state}", " ".join([*_own_entry(view, user), *_own_place(view, user)])]
    parts += [view.terms] * event.live
    watch = [view.to_page(t("button-watch"), TournamentPage.TABLES)] * bool(open_games(event) and event.live)
    standings = [view.to_page(t("button-all-places"), TournamentPage.STANDINGS)] * bool(event.rounds)
    manage = [view.to_page(t("button-manage"), TournamentPage.MANAGE)] * (
        event.live and event.is_organiser(user)
    )
    rows = [watch + standings, _entering(view, user), manage]
    return Page("\n\n".join(filter(None, parts)), [row for row in rows if row])


def _own_entry(view: TournamentView, user: int) -> list[str]:
    event, entry = view.event, view.event.entry_of(user)
    if entry is None or not event.live:
        return []
    if entry is Entry.PLAYING and any(event.player_of(user) in game.players for game in open_games(event)):
        return [view.t("tournament-at-a-table")]
    if entry is Entry.PLAYING and event.is_last_round:
        return [view.t("tournament-all-played")]
    return [view.t(f"tournament-entry-{entry}")]


def _own_place(view: TournamentView, user: int) -> list[str]:
    player = view.event.player_of(user)
    own = [each for each in view.standings if each.player == player and view.event.rounds]
    return [
        view.t("tournament-own-place", place=s.place, all=len(view.standings), points=s.points) for s in own
    ]


def _entering(view: TournamentView, user: int) -> list[Button]:
    t, entry = view.t, view.event.entry_of(user)
    if entry is Entry.REMOVED or not takes_entries(view.event):
        return []
    label = t("button-still-playing" if entry is Entry.ASKED else "button-sign-up")
    join = [view.button(label, TournamentAction.JOIN, style="success")] * (entry is not Entry.PLAYING)
    withdraw = view.button(t("button-withdraw"), TournamentAction.WITHDRAW)
    return [*join, *[withdraw] * (entry in (Entry.PLAYING, Entry.ASKED))]


def standings(view: TournamentView, user: int, sheet: int) -> Page:
    t, (shown, sheets) = view.t, sheet_of(view.standings, sheet, _LINES_A_PAGE)
    lines = [t("tournament-columns"), *view.lines(shown, user)]
    more = [view.to_page(t("button-more"), TournamentPage.STANDINGS, sheet + 1)] * (sheets > 1)
    rows = [[view.button(t("button-standings-file"), TournamentAction.FILE)], [back(view), *more]]
    return Page("\n\n".join([f"{view.heading}\n{view.state}", "\n".join(lines), view.scoring]), rows)


def tables(view: TournamentView, sheet: int) -> Page:
    t, event = view.t, view.event
    numbered = enumerate(event.rounds[-1].games, 1) if event.rounds and event.live else ()
    shown, sheets = sheet_of([each for each in numbered if each[1].points is None], sheet, _TABLES_A_PAGE)
    lines = [f"{number}. {view.all_of(game.players, ' – ')}" for number, game in shown]
    buttons = [view.button(t("button-table", n=n), TournamentAction.WATCH, game.table) for n, game in shown]
    more = [view.to_page(t("button-more"), TournamentPage.TABLES, sheet + 1)] * (sheets > 1)
    advice = "\n".join([t("tournament-pick-table" if shown else "tournament-no-tables"), *lines])
    return Page(f"{view.heading}\n{view.state}\n\n{advice}", [*rows_of(buttons, 3), [back(view), *more]])


def back(view: TournamentView, to: TournamentPage = TournamentPage.HOME) -> Button:
    return view.to_page(view.t("button-back"), to)


def told(view: TournamentView, news: News, number: int, user: int) -> Page:
    """Words a piece of news about the round of this number."""
    words = view.t(f"tournament-news-{news}", n=number, points=WIN, time=view.due)
    place = _own_place(view, user) if news is News.PLACED else []
    about = [view.to_page(view.t("button-tournament"), TournamentPage.HOME, anew=True)]
    keyboard = [_entering(view, user) or about] if news is News.ASKED else [about]
    return Page(f"{view.heading}\n{' '.join([words, *place])}", keyboard * (news is not News.WARNING))


def none_yet(t: Translator, bot_name: str) -> Page:
    add = Button(t("button-add-to-group"), f"https://t.me/{bot_name}?startgroup=new")
    return Page(t("tournament-in-groups"), [[add]])
