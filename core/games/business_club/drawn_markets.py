"""Drawn markets: editions made from a short seed, and what is special about each."""

from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from core.games.business_club.data import COMPANIES, Company, Kind
from core.games.business_club.edition import Edition

SEEDS = range(1000, 10_000)
STRIKING = 1.1
"""A kind of company is worth a word if it differs from Classic by this factor."""


class Trait(StrEnum):
    """Against the same kind of company in Classic."""

    CHEAP = auto()
    DEAR = auto()
    """By the price of a unit of volume."""
    LARGE = auto()
    SMALL = auto()
    """By the mean volume."""


class Highlight(NamedTuple):
    """Such as "car shops are cheap"."""

    kind: Kind
    trait: Trait


def draw_market(seed: int) -> Edition:
    """The printed counts, starting cash and loan, with prices and volumes that depend on the seed alone."""
    rng = Random(seed)
    companies = []
    for kind in Kind:
        level, shift = 0.75 + rng.random() / 2, 5 * int(3 * rng.random()) - 5
        for _, price, volume in (company for company in COMPANIES if company.kind is kind):
            size = max(10, volume + shift)
            companies.append(Company(kind, round(price * level * size / volume), size))
    return Edition(companies=tuple(sorted(companies)), seed=seed)


def highlights(edition: Edition) -> list[Highlight]:
    """What sets the companies apart from Classic's, the most striking first. A kind is named once at most."""
    found = []
    for kind in Kind:
        if any(company.kind is kind for company in edition.companies):
            price, size = _averages(edition.companies, kind)
            usual_price, usual_size = _averages(COMPANIES, kind)
            factor, trait = max(
                (usual_price / price, Trait.CHEAP),
                (price / usual_price, Trait.DEAR),
                (size / usual_size, Trait.LARGE),
                (usual_size / size, Trait.SMALL),
            )
            if factor >= STRIKING:
                found.append((factor, Highlight(kind, trait)))
    return [highlight for _, highlight in sorted(found, key=lambda each: -each[0])]


def _averages(companies: tuple[Company, ...], kind: Kind) -> tuple[float, float]:
    """The price of a unit of volume, and the volume of a company."""
    of_kind = [company for company in companies if company.kind is kind]
    volume = sum(company.volume for company in of_kind)
    return sum(company.price for company in of_kind) / volume, volume / len(of_kind)
