"""The view of every game, by id."""

import re
from enum import StrEnum
from typing import Any

from bot.views import business_club, machi_koro
from bot.views.protocol import GameView
from bot.views.translator import LANGUAGES, Translator
from core.games import GAMES
from core.table.lobby import with_option
from core.table.model import Refusal

VIEWS: dict[str, GameView] = {
    "business_club": business_club,
    "machi_koro": machi_koro,
}


def title(t: Translator, game: str) -> str:
    return t(f"game-{game}")


def options_for(game: str, seats: int, wanted: Any = None) -> Any | None:
    """Gives options that seat so many: those wanted, the usual ones, or those with one more box."""
    rules, usual = GAMES[game], VIEWS[game].quick_options()
    choices = (choice for row in VIEWS[game].choices(Translator(LANGUAGES[0]), usual) for choice in row)
    others = (with_option(usual, choice.option, choice.value) for choice in choices)
    return next((each for each in (wanted or usual, usual, *others) if seats in rules.seats(each)), None)


def refusal_text(t: Translator, reason: StrEnum, game: str | None) -> str:
    if isinstance(reason, Refusal) or game is None:
        return t(f"refusal-{reason}")
    return VIEWS[game].refusal(t, reason)


def find_game(typed: str) -> str | None:
    """Finds a game by its name in any language, a beginning of that, or its initials."""
    wanted = "".join(_words(typed))
    for game in VIEWS:
        for name in (game, *(title(Translator(language), game) for language in LANGUAGES)):
            words = _words(name)
            if wanted == "".join(word[0] for word in words) or (
                len(wanted) > 2 and "".join(words).startswith(wanted)
            ):
                return game
    return None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())
