"""An edition: all the numbers of Business Club, as one value that each game keeps a copy of."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.games.business_club.data import COMPANIES, Company, Kind, Length

# Each different company has a one-letter code in the buttons.
MOST_COMPANIES, MOST_OF_A_KIND = 52, 10
# The boards have room for three digits in a company or a loan, and for four in a net worth.
MOST_AMOUNT, MOST_TARGET, MOST_ROUNDS = 999, 9999, 99
MOST_SEED = 99_999
# A token cannot stay on the Bank, so no loan is repaid before its second tick.
SHORTEST_TERM = 2


def stored_unless(usual: object) -> dict[str, Any]:
    """A field's metadata, which leaves its usual value out of tables and records."""
    return {"exclude_if": lambda value: value == usual}


@dataclass(frozen=True, slots=True)
class LoanTerms:
    most: int = 20
    percent: int = 5
    """Of the loan, for each tick."""
    doubles_after: int = 20
    """The last tick that does not count double."""
    term: int = 30
    """The last tick after which the loan can be repaid."""


class Ending(NamedTuple):
    target: int
    last_round: int


@dataclass(frozen=True, slots=True)
class Edition:
    start_cash: int = 20
    loan: LoanTerms = LoanTerms()
    endings: tuple[Ending, ...] = (Ending(100, 20), Ending(200, 40), Ending(400, 60))  # House
    """In the order of `Length`."""
    companies: tuple[Company, ...] = COMPANIES
    seed: int | None = field(default=None, metadata=stored_unless(None))
    """What a drawn market was drawn from. It only names the market: the numbers above are what counts."""

    def ending(self, length: Length) -> Ending:
        return self.endings[list(Length).index(length)]


BUILT_IN = Edition()
"""Also the edition of every stored game that names none, so its numbers can never change."""


def check_edition(edition: Edition) -> None:
    """Raises ValueError, with the key and the cause, if a game could not be played or shown."""
    loan = edition.loan
    _require("start_cash", edition.start_cash, 1, MOST_AMOUNT)
    _require("loan.most", loan.most, 1, MOST_AMOUNT)
    _require("loan.percent", loan.percent, 0, 100)
    _require("loan.term", loan.term, SHORTEST_TERM, MOST_ROUNDS)
    _require("loan.doubles_after", loan.doubles_after, 0, MOST_ROUNDS)
    if edition.seed is not None:
        _require("seed", edition.seed, 0, MOST_SEED)
    _check_companies(edition.companies)
    if len(edition.endings) != len(Length):
        raise ValueError(f"endings: there must be one each for {', '.join(Length)}")
    for length, (target, last_round) in zip(Length, edition.endings, strict=True):
        _require(f"endings.{length}.target", target, 2, MOST_TARGET)
        _require(f"endings.{length}.last_round", last_round, 1, MOST_ROUNDS)
        if target <= edition.start_cash:
            raise ValueError(
                f"endings.{length}.target: {target} is no more than start_cash, {edition.start_cash}"
            )
    cheapest = min(company.price for company in edition.companies if company.kind is Kind.MINE)
    if cheapest > edition.start_cash + loan.most:
        raise ValueError(f"companies.mine: the cheapest costs {cheapest}, more than start_cash and a loan")


def _check_companies(companies: tuple[Company, ...]) -> None:
    for kind in Kind:
        of_kind = [company for company in companies if company.kind is kind]
        least = 0 if kind is Kind.SUPERMARKET else 1
        if not least <= len(of_kind) <= MOST_OF_A_KIND:
            raise ValueError(
                f"companies.{kind}: lists {len(of_kind)}, but must list {least} to {MOST_OF_A_KIND}"
            )
        for company in of_kind:
            _require(f"companies.{kind}.price", company.price, 1, MOST_AMOUNT)
            _require(f"companies.{kind}.volume", company.volume, 1, MOST_AMOUNT)
    if len(companies) > MOST_COMPANIES:
        raise ValueError(f"companies: lists {len(companies)} in all, but the most is {MOST_COMPANIES}")


def _require(key: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        shown = value if abs(value) < 10**9 else "a huge number"
        raise ValueError(f"{key}: is {shown}, but must be from {least} to {most}")
