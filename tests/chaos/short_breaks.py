"""The product with a second between an evening's rounds: python -m ... ROLE"""

from bot.cli import main
from core.tournament.model import TERMS, Tempo


def shorten_breaks():
    TERMS[Tempo.EVENING] = TERMS[Tempo.EVENING]._replace(rest=1)


if __name__ == "__main__":
    shorten_breaks()
    main()
