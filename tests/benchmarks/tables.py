"""The tables that the benchmarks of the opponents play at, and the command line that chooses them."""

import os
from argparse import ArgumentParser
from itertools import product
from random import Random

from pydantic import TypeAdapter

from core.ai.arena import on_market
from core.ai.play import play_out
from core.games import EDITIONS, GAMES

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
    add_market(parser)
    if drawn:
        parser.add_argument("--seats", type=int, help="default: drawn for each game, as are the options")
    return parser


def add_market(parser):
    parser.add_argument("--market", choices=EDITIONS["business_club"], help="Business Club; default: classic")


def usual_options(args):
    """Gives the options of the command line, or the game's defaults."""
    return TypeAdapter(GAMES[args.game].types.options).validate_json(args.options or "{}")


def start_of(args, number):
    """A game's first position, and its players' rng."""
    game, rng = GAMES[args.game], Random(f"{args.seed}/{number}")
    if args.options:
        options = usual_options(args)
    else:
        options = TypeAdapter(game.types.options).validate_python(
            rng.choice(EVERY_VARIANT.get(game.id, [{}]))
        )
    options = on_market(game.id, options, args.market, args.seed, number)
    return game.start(options, args.seats or rng.choice(game.seats(options))), rng


def steps_of(args, number, decide):
    """One game, step by step. `decide(seat, state, rng)` speaks for the players."""
    state, rng = start_of(args, number)
    dice = Random(rng.random())
    return play_out(GAMES[args.game], state, lambda seat, state: decide(seat, state, rng), dice)


def games_of(args, opponent):
    """The steps of every game, in which `opponent(number, seat)` has each seat."""
    if args.game == "business_club":
        from tests.benchmarks.side_by_side import play_side_by_side

        starts = [start_of(args, number) for number in range(args.games)]
        yield from play_side_by_side(
            (state, [opponent(number, seat) for seat in range(len(state.players))], rng)
            for number, (state, rng) in enumerate(starts)
        )
        return
    for number in range(args.games):
        yield list(steps_of(args, number, lambda seat, s, rng, n=number: opponent(n, seat).decide(s, rng)))
