"""Tables to draw: played ones, and the largest that the rules allow."""

from dataclasses import replace
from random import Random

from bot.views.table_view import TableView
from bot.views.translator import Translator
from core.ai import roster
from core.games import GAMES
from core.games.business_club import state as club
from core.games.business_club.data import COMPANIES, Field
from core.games.machi_koro import state as koro
from core.games.machi_koro.data import SPECS, Card, Colour
from core.games.machi_koro.events import Paid, Rolled
from core.games.protocol import BANK, draw
from core.table.model import Kind, Note, Seat, Series, Setup, Source, Status, Table
from core.table.play import advance
from tests.tables import GROUP_SCREEN, arranged

NAMES = {
    "en": ("Anna", "Maximilian", "", "Kate", "Oliver", "Sam"),
    "ru": ("Аня", "Константин", "", "Катя", "Олег", "Женя"),
}
AWKWARD_NAMES = ("Ш" * 16, "Ш" * 16, "🎲🎲", "مرحبا", "山田 Taro", "<b>&amp;")
EVERY_SET = koro.Options(True, True, koro.Supply.WHOLE)


def view_of(state, language="en", names=None, events=(), status=Status.PLAYING):
    is_club = isinstance(state, club.State)
    count = len(state.players if is_club else state.cities)
    names = (names or NAMES[language])[:count]
    table = Table(
        "t",
        "business_club" if is_club else "machi_koro",
        Kind.GROUP if sum(map(bool, names)) > 1 else Kind.SOLO,
        Setup(club.Options() if is_club else state.options),
        Series("t"),
        screens=(GROUP_SCREEN,),
        seats=tuple(Seat(user if name else None, name) for user, name in enumerate(names, 1)),
        state=state,
        news=tuple(Note(state.turn, event) for event in events),
    )
    return TableView(arranged(table, status), Translator(language))


def played(options, seats, language="en", seed=0, sloppiness=0.15):
    """The view at every prompt of a game. Some moves are random, for the sake of loans, blocks and deals."""
    game = GAMES["business_club" if isinstance(options, club.Options) else "machi_koro"]
    rng, opponent = Random(seed), roster(game.id).opponents["easy"]
    table = advance(view_of(game.start(options, seats), language).table, None, Source.AUTO, 0, rng)
    while True:
        yield TableView(table, Translator(language))
        if table.status is not Status.PLAYING:
            return
        if table.awaits_roll:
            move = draw(game, table.state, rng)
        elif table.actor == BANK:
            move = game.default(table.state)
        elif rng.random() < sloppiness:
            move = rng.choice(game.moves(table.state))
        else:
            move = opponent.decide(table.state, rng)
        table = advance(table, move, Source.COMPUTER, 0, rng)


def largest_club(language="ru", seed=0):
    """Six players with every company, four digits everywhere, and every badge."""
    rng = Random(seed)
    companies = rng.sample(COMPANIES, len(COMPANIES))
    shares = [companies[:16], *(companies[16 + seat :: 5] for seat in range(5))]
    fields = (Field.CLUB, Field.CLUB, Field.CRISIS, Field.CRISIS, Field.ASSESSMENT, Field.SALES)
    players = tuple(
        club.Player(
            rng.randrange(1000, 9000),
            rng.randrange(1000, 9999),
            tuple(rng.randrange(1000, 9999) for _ in range(3)),
            tuple(sorted(share)),
            field,
            club.Loan(20, rng.randrange(31)),
            club.Terms(club.Bundle(money=1)) if field is Field.CLUB else None,
        )
        for share, field in zip(shares, fields, strict=True)
    )
    return view_of(club.State(players, (), 400, 60, round=59), language, AWKWARD_NAMES)


def largest_koro(language="ru", seed=0):
    """Five cities and all sets, with more cards than a game would ever hand out."""
    rng, cities = Random(seed), []
    for kinds in (39, 30, 24, 19, 16):
        cards = {
            card: 1 if SPECS[card].colour is Colour.PURPLE else rng.randint(1, 4)
            for card in rng.sample(list(Card), kinds)
        }
        closed = {card: rng.randint(1, 2) for card in cards if cards[card] > 1 and rng.random() < 0.2}
        landmarks = tuple(rng.sample(EVERY_SET.landmarks, rng.randrange(6)))
        cities.append(koro.City(rng.randrange(1000, 9999), cards, landmarks, closed, rng.randrange(100)))
    market = {card: rng.randint(1, 6) for card in Card}
    state = koro.State(tuple(cities), market, {}, EVERY_SET, koro.Phase.BUILD, 199, dice=(6, 4), bonus=2)
    events = [Rolled(0, (6, 4)), Rolled(0, (5, 6), tuna=True)]
    events += [Paid(None, seat, 1100, Card.TUNA_BOAT) for seat in range(5)]
    return view_of(state, language, AWKWARD_NAMES, events)


def changed(view, **changes):
    return TableView(replace(view.table, state=replace(view.state, **changes)), view.t)


def wandering_chances(seats, rows, seed=0):
    rng, weights, chances = Random(seed), [1.0] * seats, []
    for _ in range(rows):
        chances.append([weight / sum(weights) for weight in weights])
        weights = [weight * rng.lognormvariate(0, 1.5 / rows**0.5) for weight in weights]
    return chances
