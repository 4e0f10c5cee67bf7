"""Business Club's options, as the lobby shows them."""

from bot.views.protocol import Choice
from bot.views.translator import Translator
from core.games.business_club.data import Length
from core.games.business_club.state import Options


def quick_options() -> Options:
    return Options(Length.QUICK)


def describe_options(t: Translator, options: Options) -> str:
    target, rounds = options.edition.ending(options.length)
    return t("bc-options", length=t(f"bc-length-{options.length}"), target=target, rounds=rounds)


def choices(t: Translator, options: Options) -> list[list[Choice]]:
    return [
        [Choice(t(f"bc-length-{length}"), "length", length, length is options.length) for length in Length]
    ]


def claim_label(t: Translator) -> None:
    return None
