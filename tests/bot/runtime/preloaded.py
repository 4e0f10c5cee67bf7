"""What the process that the others are forked from does once, so that each of them starts quickly."""

import gc

import fakeredis  # noqa: F401
import pytest  # noqa: F401

import bot.cli.serve
import bot.playground
import bot.runtime.run  # noqa: F401
import tests.bot.runtime.process  # noqa: F401
import worker.run  # noqa: F401
from bot.views.translator import load_catalogues
from core.games import GAMES
from core.store.formats import formats

for game in GAMES:
    formats(game)
load_catalogues()
gc.freeze()
