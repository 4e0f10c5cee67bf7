"""A challenge card fits a phone at every stage, and its data fits a button."""

from dataclasses import replace

import pytest

from bot.views.boards.board import board
from bot.views.cards import accepted, offer, read_card
from bot.views.games import VIEWS, refusal_text
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, MAX_TOAST, Translator, length
from core.table import lobby
from core.table.model import ChallengeCard, Ending, Kind, Refusal, Screen, Seat
from tests.bot.views.budgets import assert_fits, seated
from tests.tables import ended

LONGEST_ID, LONGEST_BOT_NAME = 2**52 - 1, "B" * 32


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_and_the_lobby_that_sends_it_fit(game, language):
    t, options = Translator(language), VIEWS[game].quick_options()
    waiting = lobby.open_lobby(
        "x" * 8, game, Kind.INVITATION, lobby.friends_lineup(options), (Seat(1),), (Screen(1, user=1),), 0
    )
    view = TableView(waiting, t, 1, LONGEST_BOT_NAME, has_cards=True)
    card = ChallengeCard(LONGEST_ID, game, language, 2**44 - 1, "f" * 16)
    sent, playing = offer(view, card, "Alice").page, seated(game, options, 2, ["Alice", "Bob"])
    stages = (waiting, playing, ended(replace(playing, kind=Kind.INVITATION), Ending.AGREED), None)

    assert read_card(sent.keyboard[0][0].data) == card
    for message in (sent, board(view, picture=False), *(accepted(t, game, table) for table in stages)):
        assert_fits(message)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("reason", [Refusal.CARD_OWN, Refusal.CARD_TAKEN, Refusal.CARD_OLD])
def test_a_refusal_is_not_cut(language, reason):
    t = Translator(language)
    advice = "" if reason is Refusal.CARD_OWN else t("card-send-own", bot=LONGEST_BOT_NAME)
    assert length(f"{refusal_text(t, reason, None)} {advice}") <= MAX_TOAST
