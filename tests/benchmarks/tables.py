"""The tables that the benchmarks of the opponents play at, and the command line that chooses them."""

import os
from argparse import ArgumentParser
from itertools import product
from random import Random

from pydantic import TypeAdapter

from core.ai.play import play_out
from core.games import GAMES

# As in the worker. This has to come before NumPy is loaded, which the rosters do on demand.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

EVERY_VARIANT = {
    "machi_koro": [
        {"harbor": harbor, "millionaires_row": row, "supply": supply}
        for harbor, row, supply in product((False, True), (False, True), ("whole", "ten", "five_five_two"))
    ],
}


def command_line(description, games, drawn=True):
    """With `drawn`, the seats and options are drawn for each game unless they are given."""
    parser = ArgumentParser(description=description)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=games, help=f"default: {games}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--options", help='as JSON, such as {"harbor": true}')
    if drawn:
        parser.add_argument("--seats", type=int, help="default: drawn for each game, as are the options")
    return parser


def usual_options(args):
    """Gives the options of the command line, or the game's defaults."""
    return TypeAdapter(GAMES[args.game].types.options).validate_json(args.options or "{}")


def steps_of(args, number, decide):
    """One game, step by step. `decide(seat, state, rng)` speaks for the players."""
    game, rng = GAMES[args.game], Random(f"{args.seed}/{number}")
    if args.options:
        options = usual_options(args)
    else:
        options = TypeAdapter(game.types.options).validate_python(
            rng.choice(EVERY_VARIANT.get(game.id, [{}]))
        )
    state = game.start(options, args.seats or rng.choice(game.seats(options)))
    dice = Random(rng.random())
    return play_out(game, state, lambda seat, state: decide(seat, state, rng), dice)
