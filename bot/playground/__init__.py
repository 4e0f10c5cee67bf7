"""A local Bot API server with a chat page. It shares no code with the bot, so it can judge it."""

from bot.playground.chats import BOT, TOKEN, Button, Chat, Document, Message, User
from bot.playground.faults import Fault
from bot.playground.playground import Playground
from bot.playground.server import Call
from bot.playground.taps import Answer

__all__ = [
    "BOT",
    "TOKEN",
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Document",
    "Fault",
    "Message",
    "Playground",
    "User",
]
