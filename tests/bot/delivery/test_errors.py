import json

import pytest
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.methods import SendMessage

from bot.delivery import errors


def sorted_as(status, description="", body=None, **parameters):
    body = body or json.dumps({"ok": False, "description": description, "parameters": parameters})
    with pytest.raises(errors.Undelivered) as caught, errors.classified():
        AiohttpSession().check_response(None, SendMessage(chat_id=1, text="a"), status, body)
    return caught.value


@pytest.mark.parametrize(
    ("status", "description", "kind"),
    [
        (400, "Bad Request: message is not modified: specified new message content…", errors.NotModified),
        (400, "Bad Request: message to edit not found", errors.MessageGone),
        (400, "Bad Request: message media can't be edited", errors.MessageGone),
        (400, "Bad Request: message not found", errors.MessageGone),
        (400, "Bad Request: message thread not found", errors.Unreachable),
        (400, "Bad Request: replied message not found", errors.Unreachable),
        (400, "Bad Request: not enough rights to send photos to the chat", errors.NoUploads),
        (400, "Bad Request: not enough rights to send documents to the chat", errors.NoUploads),
        (400, "Bad Request: not enough rights to send text messages to the chat", errors.Unreachable),
        (400, "Bad Request: TOPIC_CLOSED", errors.Unreachable),
        (403, "Forbidden: bot was blocked by the user", errors.Unreachable),
        (403, "Forbidden: bot was kicked from the group chat", errors.Unreachable),
        *((status, "SOMETHING_NEW", errors.Rejected) for status in (400, 403, 406)),
        *((status, "chat not found", errors.Failed) for status in (401, 404, 413, 500, 502)),
    ],
)
def test_an_error_is_sorted_by_what_to_do_about_it(status, description, kind):
    assert type(sorted_as(status, description)) is kind


def test_a_wait_and_a_new_id_are_passed_on():
    assert sorted_as(429, "Too Many Requests", retry_after=90).seconds == 90
    assert sorted_as(400, "upgraded", migrate_to_chat_id=-1005).chat == -1005


def test_neither_a_proxys_page_nor_a_quotation_is_repeated():
    page = sorted_as(502, body="<html>Zebedee</html>")
    assert type(page) is errors.Failed
    assert "Zebedee" not in str(page) + str(sorted_as(400, 'Unsupported start tag "Zebedee" at byte 3'))
