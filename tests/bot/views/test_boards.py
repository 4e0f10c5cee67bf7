"""Every board is within Telegram's limits, and every button on it does what it says or tells why not."""

from dataclasses import replace
from random import Random

import pytest

from bot.views.boards.board import MAX_CAPTION, MAX_TEXT, board
from bot.views.games import VIEWS, refusal_text
from bot.views.protocol import Edit, Play
from bot.views.table_view import TableView
from bot.views.translator import LANGUAGES, Translator, length, plain
from core.games.business_club import state as club
from core.games.business_club.data import COMPANIES, Field, Kind, Length
from core.games.business_club.moves import Sell
from core.games.machi_koro import state as koro
from core.games.machi_koro.choices import answers
from core.games.machi_koro.data import Card, Landmark
from core.games.protocol import BANK, Refused
from core.table import play
from core.table.model import Draft, Source, Status
from tests.bot.views import walk
from tests.bot.views.largest_positions import changed, largest_club, largest_koro
from tests.bot.views.walk import carry_out
from tests.buttons import unpack
from tests.e2e.positions import with_player
from tests.tables import arranged, started

ASKING = [
    *(Card.TV_STATION, Card.BUSINESS_CENTER, Card.DEMOLITION_COMPANY),
    *(Card.MOVING_COMPANY, Card.RENOVATION_COMPANY, Card.EXHIBIT_HALL),
]


def checked(view, picture=True):
    shown = board(view, picture=picture, deadline=1_800_000_000)
    buttons = [button for row in shown.keyboard for button in row]
    assert 0 < length(plain(shown.text)) <= (MAX_CAPTION if shown.with_picture else MAX_TEXT)
    assert all(1 <= len(row) <= 8 for row in shown.keyboard)
    assert len(buttons) <= 100
    assert all(button.text and len(button.data.encode()) <= 64 for button in buttons)
    return shown


def taps_on(view):
    taps = [unpack(button.data) for row in checked(view).keyboard for button in row]
    return [tap for tap in taps if tap.is_move and tap.action not in ("hint", "undo")]


def worn(view):
    """As long as a table's id and prompt get."""
    seats = tuple(replace(seat, user=seat.user or 99) for seat in view.table.seats)
    return TableView(arranged(view.table, id="x" * 8, prompt=9999, seats=seats, hints=True), view.t)


def _page(draft):
    return draft.page, draft.values.get("sheet"), draft.values.get("to"), len(draft.values) > 1


def reachable_moves(view, depth=3):
    """Every move that the buttons lead to, checking each page on the way."""
    moves, seen, pages = set(), set(), [(view, 0)]
    while pages:
        at, level = pages.pop(0)
        for tap in taps_on(at):
            try:
                intent = VIEWS[at.table.game].press(at, tap.action, tap.arg)
            except Refused:
                continue
            if isinstance(intent, Play):
                moves.add(intent.move)
            elif isinstance(intent, Edit) and level < depth and (page := _page(intent.draft)) not in seen:
                seen.add(page)
                further = level + (
                    intent.draft.page != at.table.draft.page or "sheet" not in intent.draft.values
                )
                pages.append((TableView(arranged(at.table, draft=intent.draft), at.t), further))
    return moves


@pytest.mark.parametrize(
    ("game", "options", "seats", "language"),
    [
        ("business_club", club.Options(Length.QUICK), 3, "ru"),
        ("business_club", club.Options(Length.QUICK), 2, "en"),
        ("machi_koro", koro.Options(True, True, koro.Supply.WHOLE), 3, "ru"),
        ("machi_koro", koro.Options(True, True), 2, "en"),
    ],
)
def test_a_game_of_random_buttons_ends_with_every_board_in_order(game, options, seats, language):
    rng, t = Random(4), Translator(language)
    table = started(*range(1, seats + 1), game=game, options=options)
    while table.status is Status.PLAYING:
        view = TableView(table, t)
        checked(view, picture=False)
        if table.actor == BANK:
            table = play.advance(table, table.rules.default(table.state), Source.AUTO, 0, rng)
            continue
        taps = taps_on(view)
        tap = rng.choice([tap for tap in taps if tap.action == "erect"] or taps)
        try:
            intent = VIEWS[game].press(view, tap.action, tap.arg)
            table = carry_out(table, intent, rng)
            if isinstance(intent, Play):
                assert VIEWS[game].describe_move(view, intent.move)
        except Refused as refused:
            assert game == "business_club", "Machi Koro offers only what is legal"
            assert length(refusal_text(t, refused.reason, game)) <= 200
    assert "🏆" in checked(TableView(table, t)).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_business_club_fits_on_every_page(language):
    view = worn(largest_club(language))
    unblocked = changed(view, players=tuple(replace(p, field=Field.CLUB) for p in view.state.players))
    kinds = {move.kind for move in reachable_moves(unblocked, depth=4)}
    assert kinds >= {"trade", "extract", "produce", "sell", "offer", "post", "take", "repay"}
    text = checked(view, picture=False).text
    assert all(view.who(seat) in text for seat in range(6))


def test_one_player_with_every_company_can_sell_them_all_at_once():
    table = with_player(started(1, 2), 0, companies=COMPANIES)
    view = changed(worn(TableView(table, Translator("ru"))), market=())
    sold_up = walk.tap(view, "Рынок", "Своя корзина", "Продать всё", "✓")
    assert (sold_up.state.players[0].companies, sold_up.state.market) == ((), COMPANIES)


def test_offers_too_long_for_a_caption_are_shown_in_full_as_text():
    view = worn(largest_club())
    players = tuple(
        replace(
            p,
            field=Field.CLUB,
            standing_offer=club.Terms(
                club.Bundle(1, companies=p.companies), club.Bundle(9, 9, (9, 9, 9), COMPANIES)
            ),
        )
        for p in view.state.players
    )
    view = changed(view, players=players)
    shown = checked(TableView(arranged(view.table, draft=Draft("club")), view.t))
    assert (shown.with_picture, shown.text.count("меняет")) == (False, 6)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_machi_koro_offers_every_card_and_fits_a_message(language):
    view = worn(largest_koro(language))
    rich = changed(view, cities=(koro.City(99), *view.state.cities[1:]))
    assert {move.card for move in reachable_moves(rich) if move.kind == "build"} == set(Card)
    text = checked(view, picture=False).text
    assert all(view.who(seat) in text for seat in range(5))


@pytest.mark.parametrize("card", ASKING)
@pytest.mark.parametrize("seats", [2, 5])
def test_every_answer_to_a_card_can_be_reached_by_buttons(card, seats):
    view = worn(largest_koro())
    few = dict.fromkeys(list(Card)[:4], 2)
    roller = replace(view.state.city, landmarks=(Landmark.HARBOR, Landmark.AIRPORT), closed={Card.RANCH: 1})
    roller = replace(roller, cards={**roller.cards, Card.RANCH: 2, Card.MOVING_COMPANY: 2})
    cities = (roller, *[koro.City(5, few, closed={Card.RANCH: 1})] * (seats - 1))
    pending = (koro.Firing(card, 2 if card is Card.MOVING_COMPANY else 1),)
    view = TableView(replace(view.table, seats=view.table.seats[:seats], news=()), view.t)
    view = changed(view, cities=cities, phase=koro.Phase.CHOICE, pending=pending)

    moves = reachable_moves(view)

    assert moves >= set(answers(view.state))
    for move in moves:
        view.table.rules.apply(view.state, move)


def test_a_supermarket_sells_any_mix():
    supermarket = next(company for company in COMPANIES if company.kind is Kind.SUPERMARKET)
    table = with_player(started(1, 2), 0, companies=(supermarket,), goods=(9, 9, 9))
    shown = VIEWS["business_club"]

    def press(label):
        view = TableView(table, Translator("en"))
        pressed = unpack(
            next(b.data for row in checked(view).keyboard for b in row if b.text.startswith(label))
        )
        return shown.press(view, pressed.action, pressed.arg)

    for label in ("Sell less", "Sell:", "Cars", "2", "Computers", "0", "Planes", "7"):
        table = arranged(table, draft=press(label).draft)
    assert press("✓ Sell for 9") == Play(Sell(supermarket, (2, 0, 7)))


def test_the_nine_fields_keep_their_places():
    for view in (TableView(started(1, 2), Translator("en")), worn(largest_club())):
        grid = [[unpack(button.data).arg for button in row] for row in checked(view).keyboard[:3]]
        assert grid == [list(Field)[start : start + 3] for start in (0, 3, 6)]
