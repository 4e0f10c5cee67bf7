"""Machi Koro's options, as the lobby shows them."""

from bot.views.protocol import Choice
from bot.views.translator import Translator
from core.games.machi_koro.data import Box
from core.games.machi_koro.state import Options, Supply

_EXPANSIONS = (Box.HARBOR, Box.MILLIONAIRES_ROW)


def quick_options() -> Options:
    return Options()


def describe_options(t: Translator, options: Options) -> str:
    boxes = [t(f"mk-set-{box}") for box in _EXPANSIONS if getattr(options, box)]
    brief = " + ".join([t(f"mk-set-{Box.BASE}"), *boxes])
    if options.layout is not Options(options.harbor, options.millionaires_row).layout:
        brief += f" · {t(f'mk-supply-{options.layout}').lower()}"
    return t("mk-options", brief=brief, supply=t(f"mk-market-{options.layout}"))


def choices(t: Translator, options: Options) -> list[list[Choice]]:
    layouts = [supply for supply in Supply if supply is not Supply.USUAL]
    return [
        [
            Choice(t(f"mk-set-{box}"), box, str(int(not getattr(options, box))), getattr(options, box))
            for box in _EXPANSIONS
        ],
        [Choice(t(f"mk-supply-{supply}"), "supply", supply, supply is options.layout) for supply in layouts],
    ]


def claim_label(t: Translator) -> str:
    return t("mk-claim-first")
