from unittest.mock import ANY

import pytest

from bot.handlers.context import Toast
from bot.middlewares.answer import AnswerMiddleware


@pytest.mark.parametrize(
    ("toast", "text", "alert"),
    [
        (None, None, False),
        (Toast("<b>Ann</b> &amp; Ben"), "Ann & Ben", False),
        (Toast("<b>", alert=True), "<b>", True),
        (Toast("🎲" * 150), "🎲" * 99 + "…", True),
        (
            Toast("That fits the one line that a phone shows."),
            "That fits the one line that a phone shows.",
            False,
        ),
        (Toast("A phone would cut this, and so it comes as an alert instead."), ANY, True),
    ],
)
async def test_every_tap_gets_an_answer_that_telegram_takes(rig, toast, text, alert):
    async def handler(_):
        return toast

    answer = await rig.run(AnswerMiddleware(), rig.tap(), handler)
    assert (answer.callback_query_id, answer.text, answer.show_alert) == ("q", text, alert)
