from collections import Counter
from dataclasses import replace
from itertools import pairwise, permutations, product

import pytest
from pydantic import TypeAdapter

from core.games.business_club.data import FACTORIES, SHOPS, Kind
from core.games.business_club.drawn_markets import SEEDS, bargain, draw_market
from core.games.business_club.edition import BUILT_IN, Edition, check_edition
from core.games.business_club.edition_file import read_edition

MARKETS = [draw_market(seed) for seed in SEEDS[::30]]


def of_kind(edition, kind):
    return [company for company in edition.companies if company.kind is kind]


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


def test_the_numbers_are_round_and_small():
    for market in MARKETS:
        assert {company.volume for company in market.companies} <= {10, 15, 20, 25, 30}
        assert all(1 <= company.price < 50 for company in market.companies)


def test_within_a_kind_twins_cost_the_same_and_more_volume_costs_more_a_unit():
    for market, kind in product(MARKETS, Kind):
        companies = sorted(set(of_kind(market, kind)), key=lambda company: company.volume)
        assert all(a.volume < b.volume and a.price < b.price for a, b in pairwise(companies))
        # Whole prices blur this by up to half a coin.
        assert all((a.price - 0.5) / a.volume < (b.price + 0.5) / b.volume for a, b in pairwise(companies))


def test_a_supermarket_costs_more_than_any_shop_that_it_could_replace():
    for market, kind in product(MARKETS, SHOPS):
        pairs = product(of_kind(market, Kind.SUPERMARKET), of_kind(market, kind))
        assert all(both.price > shop.price for both, shop in pairs if both.volume >= shop.volume)


def test_every_factory_has_a_store_as_large():
    for market in MARKETS:
        for factory in (company for company in market.companies if company.kind in FACTORIES):
            assert any(c.sells(factory.industry) and c.volume >= factory.volume for c in market.companies)


def test_the_industries_differ_and_none_is_cheaper_than_another_in_both_stages():
    def is_cheaper(market, kind, other):
        pairs = product(of_kind(market, kind), of_kind(market, other))
        return any(a.volume == b.volume and a.price < b.price for a, b in pairs)

    for market, pair in product(MARKETS, permutations(zip(FACTORIES, SHOPS, strict=True), 2)):
        stages = list(zip(*pair, strict=True))
        assert any(
            [c[1:] for c in of_kind(market, a)] != [c[1:] for c in of_kind(market, b)] for a, b in stages
        )
        assert not all(is_cheaper(market, *kinds) for kinds in stages)


def test_a_full_table_has_mines_to_go_round():
    for market in MARKETS:
        mines = sorted(of_kind(market, Kind.MINE), reverse=True)
        assert mines[0].price <= market.start_cash + market.loan.most
        assert mines[2] == mines[3]
        assert mines[5].volume >= mines[2].volume - 5


def test_a_bargain_is_cheaper_than_both_other_industries_at_like_volumes():
    cheap_shops = changed(BUILT_IN, Kind.CAR_SHOP, price=0.5)
    assert bargain(cheap_shops) is Kind.CAR_SHOP
    assert bargain(changed(cheap_shops, Kind.PLANE_SHOP, price=0.5)) is None
    assert bargain(changed(BUILT_IN, Kind.CAR_SHOP, price=0.5, volume=0.5)) is None
    assert bargain(BUILT_IN) is None


def test_drawn_markets_differ_in_their_bargains():
    found = Counter(map(bargain, MARKETS))
    assert set(found) == {*FACTORIES, *SHOPS, None}
    assert max(found.values()) < len(MARKETS) / 2
