"""A tournament as one chat reads it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import TOURNAMENT, Button, TournamentAction, packed
from bot.views.table_view import as_text, told_apart
from bot.views.times import length_of, local_time
from bot.views.translator import Translator, plain
from core.tournament.model import MOST, Entry, Phase, Tempo, Tournament
from core.tournament.rounds import open_games
from core.tournament.scoring import Standing, points_for


class TournamentPage(StrEnum):
    """The pages of a person's own chat."""

    HOME = auto()
    JOIN = auto()  # the same, after signing up
    STANDINGS = auto()
    TABLES = auto()
    # For the organiser and admins:
    MANAGE = auto()
    ROUNDS = auto()
    TIME = auto()
    PLAYERS = auto()
    REMOVE = auto()
    CANCEL = auto()

    @property
    def is_for_all(self) -> bool:
        return self in (self.HOME, self.JOIN, self.STANDINGS, self.TABLES)


def page_button(
    text: str, tournament: str, page: TournamentPage, number: int = 0, anew: bool = False
) -> Button:
    """With `anew` the page comes as a new message, which from a group is in the user's own chat."""
    action = TournamentAction.OPEN if anew else TournamentAction.PAGE
    return Button(plain(text), packed(TOURNAMENT, tournament, action, f"{page}.{number}"))


@dataclass(frozen=True, eq=False)
class TournamentView:
    event: Tournament
    t: Translator
    time_of_day: Callable[[float], float]

    @cached_property
    def names(self) -> list[str]:
        """Plain text, never empty and all different."""
        return told_apart(
            each.name or self.t("name-player" if each.user else "name-forgotten")
            for each in self.event.entrants
        )

    @cached_property
    def standings(self) -> list[Standing]:
        return self.event.standings

    def name(self, player: int) -> str:
        return as_text(self.names[player])

    def all_of(self, players: Iterable[int], between: str = ", ") -> str:
        return between.join(map(self.name, players))

    @property
    def heading(self) -> str:
        return self.t("tournament-title", game=title(self.t, self.event.plan.game))

    @property
    def terms(self) -> str:
        """Says how it is played."""
        t, plan = self.t, self.event.plan
        pace, length = t(f"pace-{plan.terms.pace}"), length_of(t, plan.round_seconds)
        lines = [
            t("tournament-rounds", n=self.event.total_rounds, seats=plan.seats),
            t(f"tournament-{plan.tempo}", pace=pace, length=length),
            t("tournament-game", options=VIEWS[plan.game].describe_options(t, plan.options).split("\n")[0]),
        ]
        if self.event.total_rounds < plan.rounds_for(MOST) and self.event.fixed_rounds is None:
            lines[0] += f" {t('tournament-more-rounds')}"
        return "\n".join(lines)

    @property
    def scoring(self) -> str:
        seats = self.event.plan.seats
        *better, last = points_for(range(seats), [False] * seats)
        return self.t("tournament-scoring", better=", ".join(map(str, better)), last=last, seats=seats)

    @property
    def state(self) -> str:
        """Says where it stands, and what comes next."""
        t, event = self.t, self.event
        number, total, left = len(event.rounds), event.total_rounds, len(open_games(event))
        if event.phase is Phase.SIGN_UP and event.due is None:
            who = as_text(event.organiser.name) if event.organiser and event.organiser.name else ""
            return t("tournament-starts-by", who=who) if who else t("tournament-starts-by-admin")
        if event.phase is Phase.BREAK and not event.rounds:
            return t("tournament-starting")
        return t(
            f"tournament-phase-{event.phase}", n=number, next=number + 1, all=total, left=left, time=self.due
        )

    @property
    def due(self) -> str:
        if self.event.due is None:
            return ""
        at, t = self.time_of_day(self.event.due), self.t
        if self.event.phase is Phase.SIGN_UP or self.event.plan.tempo is Tempo.LEAGUE:
            return t("tournament-time", time=local_time(at, "t"), day=local_time(at, "D"))
        return local_time(at, "t")

    def lines(self, standings: Sequence[Standing], reader: int | None = None) -> list[str]:
        lines = []
        for each in standings:
            entrant = self.event.entrants[each.player]
            who = (
                f"<b>{self.name(each.player)}</b>"
                if reader and entrant.user == reader
                else self.name(each.player)
            )
            line = self.t(
                "tournament-line", place=each.place, who=who, points=each.points, more=each.opposition
            )
            lines.append(line + f" · {self.t('tournament-out')}" * (entrant.entry is not Entry.PLAYING))
        return lines

    def button(
        self, text: str, action: TournamentAction, arg: object = "", style: str | None = None
    ) -> Button:
        return Button(plain(text), packed(TOURNAMENT, self.event.id, action, arg), style)

    def to_page(self, text: str, page: TournamentPage, number: int = 0, anew: bool = False) -> Button:
        return page_button(text, self.event.id, page, number, anew)
