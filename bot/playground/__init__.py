"""A local Bot API server with a chat page. It shares no code with the bot, so it can judge it."""

from bot.playground.chats import BOT, TOKEN, Button
from bot.playground.faults import Fault
from bot.playground.playground import Playground
from bot.playground.taps import Answer

__all__ = ["BOT", "TOKEN", "Answer", "Button", "Fault", "Playground"]
