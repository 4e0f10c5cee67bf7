"""`boardroom edition`: prints Business Club's built-in edition, or checks a file."""

from argparse import Namespace

from bot.runtime.editions import describe, load_edition
from core.games.business_club.edition import BUILT_IN
from core.games.business_club.edition_file import write_edition


def run(args: Namespace) -> None:
    if args.file is None:
        print(write_edition(BUILT_IN), end="")
    else:
        print(f"{args.file}: a valid edition, with {describe(load_edition(args.file))}")
