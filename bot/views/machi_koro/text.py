"""Machi Koro in words: the lobby, the rules, the position and the question."""

from enum import StrEnum

from bot.views.machi_koro import cards
from bot.views.protocol import Choice
from bot.views.scene import Scene
from bot.views.words import Words
from core.games.machi_koro.data import SPECS, Box, Card, Landmark
from core.games.machi_koro.moves import Copy
from core.games.machi_koro.state import Options, Phase, State, Supply

RULES_PAGES = 6
_EXPANSIONS = (Box.HARBOR, Box.MILLIONAIRES_ROW)


def quick_options() -> Options:
    return Options()


def describe_options(t: Words, options: Options) -> str:
    boxes = [Box.BASE, *(box for box in _EXPANSIONS if getattr(options, box))]
    return t(
        "mk-options",
        sets=", ".join(t(f"mk-set-{box}") for box in boxes),
        supply=t(f"mk-supply-{options.layout}"),
    )


def choices(t: Words, options: Options) -> list[list[Choice]]:
    layouts = [supply for supply in Supply if supply is not Supply.USUAL]
    return [
        [
            Choice(t(f"mk-set-{box}"), box, str(int(not getattr(options, box))), getattr(options, box))
            for box in _EXPANSIONS
        ],
        [Choice(t(f"mk-supply-{supply}"), "supply", supply, supply is options.layout) for supply in layouts],
    ]


def claim_label(t: Words) -> str:
    return t("mk-claim-first")


def rules_pages(t: Words) -> list[str]:
    lists = {
        str(box): "\n".join(cards.described(t, card) for card in Card if SPECS[card].box is box)
        for box in Box
    }
    lists["landmarks"] = "\n".join(cards.described(t, landmark) for landmark in Landmark)
    return [t(f"rules-machi_koro-{page + 1}", **lists) for page in range(RULES_PAGES)]


def refusal(t: Words, reason: StrEnum) -> str:
    return t(f"mk-refusal-{reason}")


def progress(scene: Scene[State]) -> str:
    return scene.t("mk-progress", round=scene.state.round)


def score(scene: Scene[State], seat: int) -> str:
    city, t = scene.state.cities[seat], scene.t
    built, needed = len(city.landmarks), len(scene.state.options.landmarks)
    return t("mk-score", built=built, all=needed, coins=t("mk-coins", n=city.coins))


def holdings(scene: Scene[State], seat: int) -> list[str]:
    """A city's landmarks, then its cards in the order of their rolls."""
    city, t = scene.state.cities[seat], scene.t
    parts = [f"{cards.LANDMARK_ICONS[landmark]} {t(f'mk-short-{landmark}')}" for landmark in city.landmarks]
    for card in Card:
        if copies := city.cards.get(card):
            part = cards.short(t, card) + (f"×{copies}" if copies > 1 else "")
            if closed := city.closed.get(card):
                part += f" ({t('mk-closed', n=closed)})"
            if card is Card.TECH_STARTUP:
                part += f" ({t('mk-invested', n=city.invested)})"
            parts.append(part)
    return parts


def position(scene: Scene[State]) -> str:
    state, t = scene.state, scene.t
    parts = [
        f"<b>{scene.who(seat)}</b> — {score(scene, seat)}\n{', '.join(holdings(scene, seat))}"
        for seat in range(len(state.cities))
    ]
    piles = [f"{cards.short(t, c)} {SPECS[c].cost}¢×{state.market[c]}" for c in Card if c in state.market]
    return "\n\n".join([*parts, f"{t('mk-market')}\n{', '.join(piles)}"])


def notes(scene: Scene[State]) -> list[str]:
    return []


def question(scene: Scene[State]) -> str:
    state, t = scene.state, scene.t
    if state.phase is not Phase.CHOICE:
        return t(f"mk-ask-{state.phase}", total=state.total, coins=t("mk-coins", n=state.city.coins))
    card = state.pending[0].card
    match scene.table.draft.page.split("."):
        case ["swap", seat]:
            asked = t("mk-ask-swap-take", who=scene.who(int(seat)))
        case ["swap", _, code]:
            asked = t("mk-ask-swap-give", card=cards.copy_name(t, read_copy(code)))
        case ["give", code]:
            asked = t("mk-ask-give-to", card=cards.copy_name(t, read_copy(code)))
        case _:
            asked = t(f"mk-ask-{SPECS[card].effect}")
    return f"{cards.name(t, card)} — {asked}"


def copy_code(copy: Copy) -> str:
    return f"{copy.card}{'!' * copy.closed}"


def read_copy(code: str) -> Copy:
    """A trailing ? marks the Moving Company that has not fired."""
    return Copy(Card(code.rstrip("!?")), closed=code.endswith("!"))
