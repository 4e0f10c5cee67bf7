"""Editions other than the built-in one."""

from core.games.business_club.data import Company, Kind
from core.games.business_club.edition import (
    MOST_AMOUNT,
    MOST_COMPANIES,
    MOST_OF_A_KIND,
    MOST_TARGET,
    Edition,
    Ending,
    LoanTerms,
    check_edition,
)


def random_edition(rng):
    """A valid edition with short games. Its money may be of any scale, and its prices need make no sense."""
    scale = rng.choice((0.2, 1, 1, 3, 25))

    def amount(least, most):
        return min(MOST_AMOUNT, max(1, round(rng.uniform(least, most) * scale)))

    counts = {kind: rng.randint(kind is not Kind.SUPERMARKET, MOST_OF_A_KIND) for kind in Kind}
    while sum(counts.values()) > MOST_COMPANIES:
        counts[max(counts, key=counts.get)] -= 1
    companies = [Company(kind, amount(2, 30), amount(4, 40)) for kind in Kind for _ in range(counts[kind])]
    cash = max(amount(10, 40), companies[0].price)
    loan = LoanTerms(amount(5, 40), rng.choice((0, 3, 5, 10, 50)), rng.randint(0, 20), rng.randint(2, 30))
    endings = tuple(
        Ending(min(MOST_TARGET, cash * times), rng.randint(least, least + 8))
        for times, least in ((4, 12), (8, 20), (12, 28))
    )
    edition = Edition(cash, loan, endings, tuple(sorted(companies)))
    check_edition(edition)
    return edition
