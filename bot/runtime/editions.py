"""Reading the edition of Business Club that an operator has named."""

from pathlib import Path

from bot.runtime.errors import OperatorError, quotable
from core.games import EDITIONS, Editions
from core.games.business_club import BUSINESS_CLUB
from core.games.business_club.edition import Edition
from core.games.business_club.edition_file import MAX_BYTES, read_edition


def load_edition(path: Path, named_by: str = "") -> Edition:
    """Raises OperatorError with the file, the key and the cause, after the setting that named the file."""
    where = f"{named_by}: {path}" if named_by else path
    try:
        with path.open("rb") as file:
            return read_edition(file.read(MAX_BYTES + 1))
    except PermissionError as error:
        raise OperatorError(
            f"{where}: {error.strerror}; a service needs a copy outside the home folders that all can read"
        ) from error
    except OSError as error:
        raise OperatorError(f"{where}: {error.strerror}") from error
    except ValueError as error:
        raise OperatorError(f"{where}: {quotable(error)}") from error


def editions_in_use(path: Path | None) -> Editions:
    """What new games can be played with, given the value of BOARDROOM_EDITION."""
    return with_own(load_edition(path, "BOARDROOM_EDITION")) if path else EDITIONS


def with_own(edition: Edition) -> Editions:
    return {**EDITIONS, BUSINESS_CLUB.id: {"own": lambda _: edition, **EDITIONS[BUSINESS_CLUB.id]}}


def describe(edition: Edition) -> str:
    targets = ", ".join(str(ending.target) for ending in edition.endings)
    return (
        f"{len(edition.companies)} companies, start cash {edition.start_cash}, "
        f"loans up to {edition.loan.most}, and targets {targets}"
    )
