"""A file for each thing that a user does. A handler parses, asks the table, and answers."""

from aiogram import Router

from bot.handlers import fallback, reading
from bot.handlers.chats import help, membership, privacy, settings
from bot.handlers.play import managing, moves, presence, proposals, reference, stopping
from bot.handlers.results import past_games, stats
from bot.handlers.solo import daily, puzzles
from bot.handlers.strangers import public_lists, searching, talking
from bot.handlers.tables import cards, invitations, lobby, new_game, open_tables, regulars, rematch
from bot.handlers.tournaments import organising, taking_part
from bot.handlers.tournaments import pages as tournament_pages

# Commands and taps. Moves come first, being most of them; the fallback takes what nothing else has.
user_router = Router(name="users")
user_router.include_routers(
    moves.router,
    reference.router,
    reading.router,
    lobby.router,
    invitations.router,
    cards.router,
    open_tables.router,
    help.router,
    tournament_pages.router,
    taking_part.router,
    organising.router,  # after those two, since it takes any other button of a tournament
    searching.router,
    talking.router,
    public_lists.router,  # before a group's /top
    stats.router,
    daily.router,
    puzzles.router,
    new_game.router,  # after all that have a link, since it takes any /start
    rematch.router,
    presence.router,
    managing.router,
    proposals.router,
    regulars.router,
    stopping.router,
    settings.router,
    past_games.router,
    privacy.router,
    fallback.router,
)

# Inline queries, and taps on the messages that they have made.
inline_router = cards.inline_router

# What Telegram tells of a chat.
chat_router = membership.router
