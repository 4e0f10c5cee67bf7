"""What the organiser or an admin may do. None of it changes a result."""

from dataclasses import replace
from typing import Any

from core.games.protocol import Refused
from core.table.clocks import DAY
from core.table.lobby import with_option
from core.table.model import Refusal
from core.tournament.model import FEWEST, Phase, Tournament, as_chosen

SIGN_UP_LIFE = 30 * DAY
MOST_EXTENSIONS = 3


def _require_sign_up(event: Tournament) -> None:
    if event.phase is not Phase.SIGN_UP:
        raise Refused(Refusal.TOURNAMENT_BEGUN if event.live else Refusal.TOURNAMENT_OVER)


def configure(event: Tournament, **choices: Any) -> Tournament:
    """Sets fields of the plan."""
    _require_sign_up(event)
    return replace(event, plan=replace(event.plan, **choices))


def set_game(event: Tournament, game: str, options: Any) -> Tournament:
    return event if game == event.plan.game else configure(event, game=game, chosen=as_chosen(options))


def set_option(event: Tournament, name: str, value: str) -> Tournament:
    return configure(event, chosen=as_chosen(with_option(event.plan.options, name, value)))


def set_start(event: Tournament, at: float | None, now: float) -> Tournament:
    """With None it waits for the organiser."""
    _require_sign_up(event)
    if at is not None and not now < at <= event.since + SIGN_UP_LIFE:
        raise Refused(Refusal.BAD_START)
    return replace(event, due=at)


def start(event: Tournament, now: float) -> Tournament:
    """Fixes the number of rounds. The first is due at once."""
    _require_sign_up(event)
    if len(event.playing) < FEWEST:
        raise Refused(Refusal.TOURNAMENT_TOO_FEW)
    return replace(event, fixed_rounds=event.total_rounds, phase=Phase.BREAK, since=now, due=now)


def can_be_extended(event: Tournament) -> bool:
    return event.phase is Phase.ROUND and event.extensions < MOST_EXTENSIONS


def extend(event: Tournament, round_number: int, extensions: int) -> Tournament:
    """The two numbers are those that the button was made for, so a double tap counts once."""
    if not can_be_extended(event) or (round_number, extensions) != (len(event.rounds), event.extensions):
        raise Refused(Refusal.OLD_BUTTON)
    assert event.due is not None
    due = event.due + event.plan.terms.extension
    return replace(event, due=due, extensions=extensions + 1, is_warned=False)


def cancel(event: Tournament, now: float) -> Tournament:
    """Games under way go on by themselves, or cancelling would be a way out of a rated loss."""
    if not event.live:
        raise Refused(Refusal.TOURNAMENT_OVER)
    return replace(event, phase=Phase.CANCELLED, since=now, due=None)
