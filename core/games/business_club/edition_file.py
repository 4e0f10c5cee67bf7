"""An edition as a TOML file, which an owner of the box fills in."""

import json
import re
import tomllib
from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, ConfigDict, StrictInt, ValidationError

from core.games.business_club import edition as limits
from core.games.business_club.data import Company, Kind, Length
from core.games.business_club.edition import BUILT_IN, Edition, LoanTerms, check_edition

MAX_BYTES = 100_000
# tomllib's memory grows with the square of a key's parts.
MAX_DOTS = 40

_CAUSES = {
    "extra_forbidden": "there is no such key",
    "enum": "there is no such key",
    "missing": "is missing",
    "int_type": "must be a whole number, without quotes",
    "list_type": "must be a list, such as [{ price = 4, volume = 10 }]",
    "model_type": "must be a table of keys and values",
    "dict_type": "must be a table of keys and values",
}


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Loan(_Table):
    most: StrictInt = BUILT_IN.loan.most
    percent: StrictInt = BUILT_IN.loan.percent
    doubles_after: StrictInt = BUILT_IN.loan.doubles_after
    term: StrictInt = BUILT_IN.loan.term


class _Ending(_Table):
    target: StrictInt | None = None
    last_round: StrictInt | None = None


class _Company(_Table):
    price: StrictInt
    volume: StrictInt


class _File(_Table):
    start_cash: StrictInt = BUILT_IN.start_cash
    loan: _Loan = _Loan()
    endings: dict[Length, _Ending] = {}
    companies: dict[Kind, list[_Company]] = {}


def read_edition(data: bytes) -> Edition:
    """Whatever the file leaves out stays as built in. Raises ValueError with the key and the cause."""
    try:
        file = _File.model_validate(_parse(data))
    except ValidationError as error:
        # A misspelt key also makes the right one missing, and is the more useful of the two to name.
        problem = min(error.errors(), key=lambda each: each["type"] == "missing")
        parts = [f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in problem["loc"]]
        key = "".join(parts).removeprefix(".").removesuffix(".[key]")
        raise ValueError(f"{key}: {_CAUSES.get(problem['type'], problem['msg'])}") from error
    endings = {length: each.model_dump(exclude_none=True) for length, each in file.endings.items()}
    companies = [Company(kind, c.price, c.volume) for kind, some in file.companies.items() for c in some]
    companies += [company for company in BUILT_IN.companies if company.kind not in file.companies]
    edition = Edition(
        file.start_cash,
        LoanTerms(**file.loan.model_dump()),
        tuple(BUILT_IN.ending(length)._replace(**endings.get(length, {})) for length in Length),
        tuple(sorted(companies)),
    )
    check_edition(edition)
    return edition


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise ValueError(f"is larger than {MAX_BYTES // 1000} kB, which no edition is")
    # Keys and values are ASCII, so a comment in an old code page can lose its letters harmlessly.
    text = data.decode(json.detect_encoding(data), "replace")
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"\.+", line)) > MAX_DOTS:  # a comment may be ruled with dots
            raise ValueError(f"line {number} has over {MAX_DOTS} dots, but no key has more than 3 parts")
    try:
        parsed = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"is not valid TOML: {error}") from error
    except (RecursionError, ValueError) as error:
        raise ValueError("is nested too deeply or has a huge number") from error
    if not parsed:
        raise ValueError("sets nothing; `boardroom edition` prints a file to start from")
    return parsed


def write_edition(edition: Edition) -> str:
    endings = "\n".join(f"{length} = {_inline(edition.ending(length)._asdict())}" for length in Length)
    companies = "\n".join(_companies(edition, kind) for kind in Kind)
    return _TEMPLATE.format(
        cash=edition.start_cash, **asdict(edition.loan), endings=endings, companies=companies, limits=limits
    )


def _companies(edition: Edition, kind: Kind) -> str:
    lines = [_inline({"price": c.price, "volume": c.volume}) for c in edition.companies if c.kind is kind]
    return f"{kind} = [\n" + "".join(f"    {line},\n" for line in lines) + "]"


def _inline(table: dict[str, int]) -> str:
    return "{ " + ", ".join(f"{key} = {value}" for key, value in table.items()) + " }"


_TEMPLATE = """\
# An edition of Business Club. Change the numbers, check the file with `boardroom edition FILE`,
# and name it in BOARDROOM_EDITION. All numbers are whole. A key that is left out stays as built in.

# Each player's cash at the start: 1 to {limits.MOST_AMOUNT}.
start_cash = {cash}

[loan]
# The largest loan: 1 to {limits.MOST_AMOUNT}.
most = {most}
# Interest for each of the borrower's turns, in percent of the loan: 0 to 100.
percent = {percent}
# After so many turns the interest is twice that: 0 to {limits.MOST_ROUNDS}.
doubles_after = {doubles_after}
# Whoever has not repaid in so many turns is bankrupt: {limits.SHORTEST_TERM} to {limits.MOST_ROUNDS}.
term = {term}

# A game ends with the round in which a net worth reaches the target, or with the last round.
# A target is above start_cash and at most {limits.MOST_TARGET}. A last round is 1 to {limits.MOST_ROUNDS}.
[endings]
{endings}

# A line for each company. Its volume is the most that it handles in a turn.
# Prices and volumes are 1 to {limits.MOST_AMOUNT}, and start_cash with a loan must buy some mine.
# A kind has 1 to {limits.MOST_OF_A_KIND} companies, but there may be no supermarket.
# There are {limits.MOST_COMPANIES} companies at most in all.
[companies]
{companies}
"""
