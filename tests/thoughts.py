"""Faults to put in the place of worker.thoughts. A thinker's process finds them here by their names."""

import os
import time

from worker.thoughts import move

HANGS_FROM_CASH = 777


def fail(*_):
    raise RuntimeError("injected")


def die(*_):
    os._exit(1)


def hang(*_):
    time.sleep(3600)


def hang_if_rich(game, level, state, seed):
    """Hangs at one table, and moves as usual at the others."""
    if game == "business_club" and state.player.cash >= HANGS_FROM_CASH:
        hang()
    return move(game, level, state, seed)
