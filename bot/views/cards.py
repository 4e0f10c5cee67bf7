"""A challenge card: as it is offered and sent, and as it shows its game afterwards."""

import re
from typing import Any, NamedTuple

from bot.views.boards.lobby_options import in_brief
from bot.views.boards.result import placed
from bot.views.games import VIEWS, title
from bot.views.keyboards.buttons import CARD, INLINE, Button, TableAction, packed
from bot.views.page import Page
from bot.views.table_view import TableView, as_text
from bot.views.translator import Translator, plain
from core.games.protocol import Refused
from core.table.model import AnyTable, ChallengeCard, Refusal, Status

_DATA = re.compile(rf"{CARD}:([0-9a-f]+):([\w-]+):([a-z]+):([0-9a-f]+):([0-9a-f]+)", re.ASCII)


class Offer(NamedTuple):
    """A line of the list from which the sender picks, and the message that it sends."""

    title: str
    description: str
    page: Page


def card_data(card: ChallengeCard) -> str:
    return packed(CARD, f"{card.sender:x}", card.subject, card.language, f"{card.issued:x}", card.signature)


def read_card(data: str) -> ChallengeCard:
    """Parses the data of an Accept button, or raises Refused."""
    if (found := _DATA.fullmatch(data)) is None:
        raise Refused(Refusal.BAD_BUTTON)
    sender, subject, language, issued, signature = found.groups()
    return ChallengeCard(int(sender, 16), subject, language, int(issued, 16), signature)


def offer(view: TableView[Any], card: ChallengeCard, name: str) -> Offer:
    """`view` is of the lobby that the card leads to, or of one like it."""
    t, game = view.t, view.table.game
    parts = (
        f"{_heading(t, game)}\n{t(f'blurb-{game}')}",
        f"{t('card-challenge', who=as_text(name or t('name-player')))}\n{in_brief(view)}",
        t("card-copy", bot=view.bot_name),
    )
    accept = Button(t("button-card-accept"), card_data(card), "success")
    return Offer(plain(_heading(t, game)), t("card-description"), Page("\n\n".join(parts), [[accept]]))


def accepted(t: Translator, game: str, table: AnyTable | None) -> Page:
    """Shows how far the card's table is. One that has closed without a move is no longer kept."""
    if table is None or not table.live:
        lines = placed(TableView(table, t)) if table and table.winners else [t("card-no-result")]
        keyboard = [[Button(t("button-card-new"), INLINE)]]
    else:
        view = TableView(table, t)
        players = view.all_of(range(len(table.seats)))
        lines = [t("card-waits") if table.status is Status.LOBBY else t("card-playing", who=players)]
        keyboard = [[view.table_button(t("button-card-open"), TableAction.SHOW)]]
    return Page("\n".join([_heading(t, game), *lines]), keyboard)


def _heading(t: Translator, game: str) -> str:
    return f"{VIEWS[game].EMOJI} <b>{title(t, game)}</b>"
