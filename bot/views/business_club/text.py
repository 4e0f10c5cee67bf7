"""Business Club in words."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby

from bot.views.business_club import things
from bot.views.business_club.drafts import Drafting, editor_of
from bot.views.protocol import Choice
from bot.views.scene import Scene
from bot.views.words import Words
from core.games.business_club import events, moves
from core.games.business_club.data import (
    COMPANIES,
    ENDINGS,
    LAST_PLAIN_TICK,
    LOAN_TERM,
    Field,
    Kind,
    Length,
)
from core.games.business_club.state import Bundle, Options, State, goods_of

WARN_TURNS = 3, 5  # before the doubling, and before bankruptcy
RULES_PAGES = 4


def quick_options() -> Options:
    return Options(Length.QUICK)


def describe_options(t: Words, options: Options) -> str:
    target, rounds = ENDINGS[options.length]
    return t("bc-options", target=target, rounds=rounds)


def choices(t: Words, options: Options) -> list[list[Choice]]:
    return [
        [Choice(t(f"bc-length-{length}"), "length", length, length is options.length) for length in Length]
    ]


def claim_label(t: Words) -> None:
    return None


def rules_pages(t: Words) -> list[str]:
    table = "\n".join(
        f"{things.KIND_ICONS[kind]} {t(f'bc-kind-{kind}')}: "
        + ", ".join(f"{company.volume}·{company.price}" for company in COMPANIES if company.kind is kind)
        for kind in Kind
    )
    return [t(f"rules-business_club-{page + 1}", companies=table) for page in range(RULES_PAGES)]


def refusal(t: Words, reason: StrEnum) -> str:
    return t(f"bc-refusal-{reason}")


def progress(scene: Scene[State]) -> str:
    return scene.t("bc-progress", round=scene.state.round, last=scene.state.last_round)


def score(scene: Scene[State], seat: int) -> str:
    player = scene.state.players[seat]
    return scene.t("bc-score-bankrupt") if player.bankrupt else scene.t("bc-score", worth=player.net_worth)


def position(scene: Scene[State]) -> str:
    return "\n\n".join(_player(scene, seat) for seat in range(len(scene.state.players)))


def _player(scene: Scene[State], seat: int) -> str:
    t, player, who = scene.t, scene.state.players[seat], scene.who(seat)
    if player.bankrupt:
        return t("bc-player-bankrupt", who=who)
    purse = [t("bc-count-money", n=player.cash)]
    if player.raw or any(player.goods):
        purse.append(things.bundle(t, Bundle(raw=player.raw, goods=player.goods)))
    if player.field:
        purse.append(t("bc-player-field", field=t(f"bc-field-{player.field}")))
    lines = [t("bc-player", who=who, worth=player.net_worth, target=scene.state.target), " · ".join(purse)]
    if player.companies:
        monopolist = f" · {t('bc-monopolist')}" if player.is_monopolist else ""
        lines.append(f"🏭 {things.companies(t, player.companies)}{monopolist}")
    if player.loan:
        lines.append(f"🏦 {t('bc-player-loan', due=player.debt, left=LOAN_TERM - player.loan.ticks)}")
    return "\n".join(lines)


def notes(scene: Scene[State]) -> list[str]:
    state, t, lines = scene.state, scene.t, []
    for field in (Field.ASSESSMENT, Field.CRISIS):
        if blockers := state.rivals_on(field):
            lines.append(t(f"bc-blocked-{field}", who=", ".join(map(scene.who, blockers))))
    for seat, player in enumerate(state.players):
        if loan := player.loan:
            to_doubling, to_bankruptcy = LAST_PLAIN_TICK + 1 - loan.ticks, LOAN_TERM + 1 - loan.ticks
            if 0 < to_doubling <= WARN_TURNS[0]:
                lines.append(t("bc-warn-doubling", who=scene.who(seat), n=to_doubling, due=loan.due))
            elif to_bankruptcy <= WARN_TURNS[1]:
                lines.append(t("bc-warn-bankruptcy", who=scene.who(seat), n=to_bankruptcy, due=loan.due))
        if offer := player.standing_offer:
            lines.append(t("bc-standing-offer", who=scene.who(seat), terms=things.terms(t, offer)))
    if state.round >= state.last_round:
        lines.append(t("bc-last-round"))
    elif any(player.net_worth >= state.target for player in state.players):
        lines.append(t("bc-target-reached"))
    if deal := state.proposal:
        lines.append(
            t("bc-proposal", who=scene.who(deal.by), to=scene.who(deal.to), terms=things.terms(t, deal.terms))
        )
    if editor := editor_of(scene.table.draft.page):
        lines.append(Drafting(scene).summary(editor))
    return lines


def question(scene: Scene[State]) -> str:
    t, state = scene.t, scene.state
    match scene.table.draft.page.split("."):
        case ["amount", _, item]:
            return t("bc-page-amount", what=t(f"bc-item-{item}"))
        case ["run" | "shop", code]:
            return t("bc-page-amount", what=things.company(t, Drafting(scene).catalogue.by_code[code]))
        case ["companies", _]:
            return t("bc-page-companies")
        case [""] if state.proposal:
            return t("bc-ask-answer")
        case [""]:
            return t("bc-ask-dealing" if state.dealing else "bc-ask-field")
        case _:
            return t(f"bc-page-{scene.table.draft.page}", cash=state.player.cash)


def describe_move(scene: Scene[State], move: moves.Move) -> str:
    """With all its terms, for a hint or a review."""
    terms = move.terms if isinstance(move, moves.Offer | moves.Counter | moves.Post) else None
    return _did(scene, move) + (f" ({things.terms(scene.t, terms)})" if terms else "")


def _did(scene: Scene[State], move: moves.Move) -> str:
    t = scene.t
    match move:
        case moves.Trade(buy, sell):
            return things.trade(t, buy, sell)
        case moves.Extract(mine):
            return t("bc-did-extract", n=mine.volume)
        case moves.Produce(factory, amount):
            return t("bc-did-produce", goods=things.goods(t, goods_of(factory.industry, amount)))
        case moves.Sell(_, goods):
            return t("bc-did-sell", goods=things.goods(t, goods))
        case moves.Borrow(amount):
            return t("bc-did-borrow", n=amount)
        case moves.Post(None):
            return t("bc-did-unpost")
        case moves.Take(seat) | moves.Offer(seat):
            return t(f"bc-did-{move.kind}", who=scene.who(seat))
        case _:
            return t(f"bc-did-{move.kind}")


def tell(scene: Scene[State], happened: Sequence[events.Event]) -> list[str]:
    """A line for each run of one player's events. A tick comes first in a turn, but reads better last."""
    ticks = [event for event in happened if isinstance(event, events.Ticked)]
    rest = [event for event in happened if not isinstance(event, events.Ticked)]
    lines = []
    for seat, run in groupby((*rest[:1], *ticks, *rest[1:]), lambda event: event.seat):
        first, *more = run
        colon = ":" * isinstance(
            first, events.Ticked | events.OfferLapsed
        )  # these are no deeds of the player
        lines.append(
            f"{scene.who(seat)}{colon} {' · '.join(_event(scene, event) for event in (first, *more))}"
        )
    return lines


def _event(scene: Scene[State], event: events.Event) -> str:
    t = scene.t
    match event:
        case events.Played(_, move, cash):
            return _did(scene, move) + (
                f" ({things.signed(cash)})" if cash and not isinstance(move, moves.Borrow) else ""
            )
        case events.Taxed(_, amount):
            return t("bc-taxed", n=amount)
        case events.Ticked(_, loan):
            return t("bc-ticked", due=loan.due)
        case events.Dealt(_, partner, terms):
            give, ask = things.bundle(t, terms.give), things.bundle(t, terms.ask)
            return t("bc-dealt", partner=scene.who(partner), give=give, ask=ask)
        case events.WentBankrupt():
            return t("bc-went-bankrupt")
        case events.OfferLapsed():
            return t("bc-lapsed")
