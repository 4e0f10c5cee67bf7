"""Over random positions, what a button, warning, toast or hint says is what making the move gives."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.views.boards.board import board
from bot.views.boards.teaching import reason_text
from bot.views.business_club import debts
from bot.views.business_club.pages import hindering, market, next_swap
from bot.views.games import VIEWS
from bot.views.protocol import Play
from bot.views.table_view import TableView
from bot.views.translator import plain
from core.ai.business_club import reasons
from core.games.business_club import BUSINESS_CLUB as GAME
from core.games.business_club.data import Field
from core.games.business_club.moves import Assessment, Audit, Crisis, Pass, Repay
from core.games.business_club.ready_baskets import ready_baskets
from core.games.business_club.state import Bundle
from core.games.protocol import Refused
from tests.bot.views import business_club_claims as claims
from tests.bot.views.business_club_claims import (
    Made,
    asked,
    check,
    earns,
    most,
    turn_of,
    turns_to_bankruptcy,
    unhurried,
)
from tests.bot.views.largest_positions import changed, view_of
from tests.bot.views.walk import caption, game_taps, press, tap
from tests.buttons import unpack
from tests.core.games.business_club.positions import play
from tests.core.games.business_club.random_positions import random_position

VIEW, NAMES = VIEWS[GAME.id], "ABCDE"
HINDRANCES = {"Assess": Assessment(), "Audit": Audit(), "Crisis": Crisis()}


def views(count):
    return (view_of(random_position(seed), names=NAMES) for seed in range(count))


def words(markup):
    return plain(markup).replace("\u2060", "")


def pages(view, *labels):
    """Those of these pages that are open."""
    for label in labels:
        with suppress(Refused):
            yield tap(view, label)


def moves_on(view):
    """Each button that makes a move: its label, and what comes of it."""
    labels = {unpack(each.data): each.text for row in board(view, picture=True).keyboard for each in row}
    for pressed in game_taps(view):
        with suppress(Refused):
            if isinstance(intent := VIEW.press(view, pressed.action, pressed.arg), Play):
                yield words(labels[pressed]), Made(view.state, intent.move)


def check_buttons(view, seen):
    for page in (view, *pages(view, "Market", "Bank", "Club", "Audit")):
        for label, made in moves_on(page):
            check(claims.BUTTONS, label, made, seen)
            check(claims.TOASTS, words(VIEW.toast(page, GAME.apply(page.state, made.move)[1])), made, seen)


def check_ready_baskets(view, seen):
    for page in pages(view, "Market"):
        cards = re.split(r"\n\d\. ", caption(page, picture=False).partition("▶️")[0])[1:]
        for card, (_, made) in zip(cards, moves_on(page), strict=True):
            check(claims.BASKETS, card, made, seen)
            check(claims.RARE_BASKETS, card, made, Counter())
            assert made.after.net_worth == made.before.net_worth
        if "cannot get a larger whole chain" in caption(page):
            trades = [Made(view.state, move) for move in GAME.moves(view.state) if move.kind == "trade"]
            assert all(earns(m, m.after) <= earns(m, m.before) for m in trades if m.after.factories)


def check_own_basket(view, seen):
    rng = Random(view.state.player.cash)
    for page in pages(view, "Market"):
        page = tap(page, "My own")
        for _ in range(6):
            choices = [
                each for each in game_taps(page) if each.action == "pick" or each.arg.startswith("kind")
            ]
            with suppress(Refused):
                page = TableView(press(page, rng.choice(choices), rng), page.t)
        for _, made in moves_on(page):
            told = "\n".join(VIEW.notes(page))
            check(claims.BASKETS | claims.OWN_BASKETS, words(told), made, seen)


def check_hints(view, seen):
    for move in (*GAME.moves(view.state), *(trade for _, trade in ready_baskets(view.state))):
        hint = words(reason_text(view.t, reasons.explain(view.state, move)))
        check(claims.HINTS, hint, Made(view.state, move), seen)


def check_hindrances(view, seen):
    for label, move in HINDRANCES.items():
        for page in pages(view, label):
            made, found = Made(view.state, move), re.findall(r"• \S+ (\w) \D+(\d+)", caption(page))
            pairs = enumerate(zip(view.state.players, made.end.players, strict=True))
            lost = {
                seat: before.cash - after.cash for seat, (before, after) in pairs if before.cash > after.cash
            }
            assert {NAMES.index(name): int(n) for name, n in found} == (
                lost if move == Audit() else made.holds_up()
            )
            seen[label] += bool(found)


def check_warnings(view, seen):
    state = view.state
    for name, warning in re.findall(r"🚨 \S+ (\w) (.*)", caption(view)):
        seat, figures = NAMES.index(name), [int(n) for n in re.findall(r"\d+", warning)]
        turns, is_mover = turns_to_bankruptcy(state, seat), seat == state.seat
        can_now = is_mover and Repay() in GAME.moves(state)
        first = int(is_mover and not can_now)
        assert ("no longer" in warning) == (turns <= first)
        if turns > first:
            sums = [asked(state, seat, first), asked(state, seat, turns - 1)]
            assert figures == ([turns, *sums] if turns > first + 1 else sums[:1]), warning
            assert bool(re.search("now|this turn", warning)) == can_now
        seen[re.sub(r"\d+", "", warning)] += 1


def check_last_sales(view, seen):
    """With a target that a seat's earliest sale just reaches, and with one that it just misses."""
    for seat in range(len(view.state.players)):
        state = turn_of(unhurried(view.state, seat), seat)
        if state and state.player.field is Field.SALES:
            state = turn_of(play(state, Pass()), seat)
        sale, after = most(state, "sell") if state else (0, None)
        if not sale:
            continue
        worth = after.players[seat].net_worth
        if worth > max(each.net_worth for each in view.state.players) and "last round" not in caption(view):
            for target in (worth, worth + 1):
                near = re.search("One sale from the target: (.*?)[.]", caption(changed(view, target=target)))
                assert bool(near and view.marks[seat] in near[1]) == (target == worth)
            seen[bool(state.player.loan)] += 1


CHECKS = {
    check_buttons: (150, len(claims.BUTTONS | claims.TOASTS)),
    check_ready_baskets: (400, len(claims.BASKETS)),
    check_own_basket: (100, 6),
    check_hints: (300, len(claims.HINTS)),
    check_hindrances: (100, len(HINDRANCES)),
    check_warnings: (500, 5),
    check_last_sales: (300, 2),
}
"""For each, the positions that it is tried on, and how many different claims it must meet there."""


def run(checker, times=1):
    seen = Counter()
    for view in views(CHECKS[checker][0] * times):
        checker(view, seen)
    return +seen


@pytest.mark.parametrize("times", [1, 4])
@pytest.mark.parametrize("checker", CHECKS)
@pytest.mark.slow_unless(times=1)
def test_what_is_said_is_what_the_move_gives(checker, times):
    seen = run(checker, times)
    assert len(seen) >= CHECKS[checker][1], list(seen)


def test_the_pictures_fields_name_what_their_moves_give(drawn):
    notes = {
        "extract": {r"^get (\d+) raw": lambda m: m.raw},
        "produce": {r"^(\d+) raw → goods": lambda m: m.goods},
        "sell": {r"^(\d+) goods → coins": lambda m: m.cash},
        "repay": {r"^repay (\d+)": lambda m: -m.cash},
        "audit": {
            r"rivals (?:lose |−)(\d+)": lambda m: m.rivals_lose,
            r"you (?:lose |−)(\d+)": lambda m: -m.cash,
        },
        "pass": {r"^(\d+) short of the debt": lambda m: asked(m.state, m.seat, 0) - m.before.cash},
    }
    seen = Counter()
    for view in views(60):
        drawn(view)
        for kind, move in {move.kind: move for move in reversed(GAME.moves(view.state))}.items():
            for text in drawn.words():
                check(notes.get(kind, {}), text, Made(view.state, move), seen)
    assert len(seen) == 7


@pytest.mark.parametrize(
    ("checker", "module", "name", "fault"),
    [
        (check_warnings, debts, "due_at_term", lambda loan: loan.due),
        (check_ready_baskets, market, "stranded", lambda player, owned: Bundle()),
        (check_ready_baskets, next_swap, "budget", lambda player: 0),
        (check_own_basket, market, "stranded", lambda player, owned: Bundle()),
        (check_hints, reasons, "sellable", lambda player, companies: sum(player.goods)),
        (check_hindrances, hindering, "losses", lambda state, field: {} if field is Field.CRISIS else {0: 1}),
        (check_buttons, market.labels, "price_of", len),
    ],
)
def test_a_wrong_figure_is_caught(checker, module, name, fault, monkeypatch):
    monkeypatch.setattr(module, name, fault)
    with pytest.raises(AssertionError):
        run(checker)
