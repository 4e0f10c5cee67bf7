"""A fixed answer to a tap fits a toast's one line, unless it is meant to be read as an alert."""

import pytest

from bot.views.keyboards.layout import fits_toast
from bot.views.pages import menus
from bot.views.translator import LANGUAGES, Translator, plain
from tests import phone
from tests.bot.views.test_catalogues import CATALOGUES

# Each tells the reader what to do next, or only ever answers a command.
ALERTS = {
    *("toast-board-frozen", "toast-dismissed", "toast-took-over"),
    *("refusal-admins_unknown", "refusal-anonymous", "refusal-called", "refusal-lapsed"),
    *("refusal-no_record", "refusal-only_screen", "refusal-return_first", "refusal-seat_to_take"),
    *("refusal-table_busy", "refusal-too_few"),
    *("refusal-card_own", "refusal-card_old", "refusal-card_sender_busy"),
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_fixed_toast_is_whole_on_a_phone(language):
    t = Translator(language)
    keys = [key for key in CATALOGUES[language] if key.startswith(("toast-", "refusal-"))]
    texts = {key: plain(t(key, seconds=10, who="🧲 Magnet")) for key in keys}
    assert {key for key, text in texts.items() if not phone.toast_is_whole(text)} <= ALERTS
    assert all(fits_toast(text) == phone.toast_is_whole(text) for text in texts.values())


def test_a_command_menu_lists_ten_at_most_and_help_has_them_all():
    for menu in (menus.PRIVATE_COMMANDS, menus.GROUP_COMMANDS):
        assert len(menu) <= 10 and "help" in menu and set(menu) < set(menus.COMMANDS)
