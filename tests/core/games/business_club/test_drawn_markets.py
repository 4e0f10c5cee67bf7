from collections import Counter
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from core.games.business_club.data import Kind
from core.games.business_club.drawn_markets import SEEDS, Highlight, Trait, draw_market, highlights
from core.games.business_club.edition import BUILT_IN, Edition, check_edition
from core.games.business_club.edition_file import read_edition

MARKETS = [draw_market(seed) for seed in SEEDS[::30]]


def changed(edition, kind, price=1.0, volume=1.0):
    companies = [
        c._replace(price=round(c.price * price), volume=round(c.volume * volume)) if c.kind is kind else c
        for c in edition.companies
    ]
    return replace(edition, companies=tuple(companies))


def test_a_seed_always_gives_the_same_market_and_no_other_seed_does():
    assert [draw_market(market.seed) for market in MARKETS] == MARKETS
    assert len({market.companies for market in MARKETS}) == len(MARKETS)


def test_a_drawn_market_has_the_printed_counts_cash_and_loan():
    for market in MARKETS:
        check_edition(market)
        assert Counter(c.kind for c in market.companies) == Counter(c.kind for c in BUILT_IN.companies)
        assert replace(market, companies=BUILT_IN.companies, seed=None) == BUILT_IN


def test_the_seed_is_stored_only_with_a_drawn_market():
    stored = TypeAdapter(Edition)
    assert stored.validate_json(stored.dump_json(MARKETS[0])) == MARKETS[0]
    assert "seed" not in stored.dump_python(replace(BUILT_IN, start_cash=25))


def test_an_edition_file_cannot_name_a_seed():
    with pytest.raises(ValueError, match="seed: there is no such key"):
        read_edition(b"seed = 1234")


def test_a_record_cannot_bring_a_seed_too_long_to_show():
    with pytest.raises(ValueError, match="seed: is a huge number"):
        check_edition(replace(MARKETS[0], seed=10**30))


def test_highlights_compare_with_classic_and_put_the_most_striking_first():
    edition = changed(BUILT_IN, Kind.CAR_SHOP, price=0.75)
    edition = changed(edition, Kind.PLANE_FACTORY, price=2, volume=2)
    edition = changed(edition, Kind.SUPERMARKET, price=1.2)
    edition = changed(edition, Kind.MINE, price=0.6, volume=0.6)
    assert highlights(BUILT_IN) == []
    assert highlights(edition) == [
        Highlight(Kind.PLANE_FACTORY, Trait.LARGE),
        Highlight(Kind.MINE, Trait.SMALL),
        Highlight(Kind.CAR_SHOP, Trait.CHEAP),
        Highlight(Kind.SUPERMARKET, Trait.DEAR),
    ]


def test_every_drawn_market_has_something_special():
    assert all(highlights(market) for market in MARKETS)
