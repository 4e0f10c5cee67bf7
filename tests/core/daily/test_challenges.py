"""A day's challenge is the same whatever its players choose."""

from collections import defaultdict
from random import Random

import pytest

from core.daily.challenges import RULES, challenge, score
from core.daily.par import par, play_par
from core.daily.reminders import Reminder
from core.daily.streaks import Streak
from core.games import GAMES
from core.games.machi_koro.moves import Draw, Roll
from core.games.machi_koro.state import Phase
from core.games.protocol import CHANCE
from core.table.clocks import DAY, HOUR

KORO = GAMES["machi_koro"]


def play_at_random(chosen, seed):
    """Gives the rolls by seat, own turn and purpose, and the cards in the order in which they were drawn."""
    rng, chance, state = Random(seed), chosen.chance, KORO.start(chosen.options, 2)
    rolls, cards, turns = {}, [], defaultdict(list)
    while (actor := KORO.actor(state)) is not None:
        moves = KORO.moves(state)
        move = (
            chance.draw(KORO, state)
            if actor == CHANCE
            else moves[-1]
            if rng.random() < 0.3
            else rng.choice(moves)
        )
        if state.turn not in turns[state.seat]:
            turns[state.seat].append(state.turn)
        if isinstance(move, Roll):
            purpose = "tuna" if state.phase is Phase.TUNA else state.rerolled
            rolls[state.seat, len(turns[state.seat]), purpose] = move.dice
        cards += [move.card] if isinstance(move, Draw) else []
        before, (state, _) = state, KORO.apply(state, move)
        chance = chance.after(KORO, before, state)
    return rolls, cards


@pytest.mark.parametrize("day", range(8))
def test_a_seats_nth_turn_has_the_same_rolls_whatever_was_chosen_with_one_die_or_two(day):
    chosen = challenge(b"secret", day, "machi_koro")
    (rolls, cards), (other_rolls, other_cards) = (play_at_random(chosen, seed) for seed in (1, 2))
    shared = [(rolls[key], other_rolls[key]) for key in rolls.keys() & other_rolls.keys()]
    assert len(shared) > 30 and any(len(own) != len(other) for own, other in shared)
    assert all(own[: len(other)] == other[: len(own)] for own, other in shared)
    if chosen.options.layout == "ten":
        assert len(cards) > 10 and cards[: len(other_cards)] == other_cards[: len(cards)]


def test_fixed_dice_are_fair():
    state = KORO.start(KORO.types.options(), 2)
    faces = [KORO.foretold(state, f"seed {seed}", turn).dice[0] for seed in range(100) for turn in range(60)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))


@pytest.mark.parametrize("game", RULES)
def test_days_games_and_secrets_differ(game):
    days = [challenge(b"secret", day, game) for day in range(30)]
    assert days[3] == challenge(b"secret", 3, game) != challenge(b"other", 3, game)
    assert len({each.chance.seed for each in days}) == 30
    assert len({each.options for each in days}) > 3 and {each.seat for each in days} == {0, 1}


@pytest.mark.parametrize("game", RULES)
def test_par_is_the_same_each_time_and_its_sign_tells_who_won(game):
    chosen = challenge(b"secret", 1, game)
    end = play_par(chosen)[-1]
    assert par(chosen) == score(game, end, chosen.seat) == -score(game, end, 1 - chosen.seat)
    assert par(chosen) == 0 or (par(chosen) > 0) == (GAMES[game].standings(end)[chosen.seat] == 1)


@pytest.mark.parametrize(
    ("days", "today", "length", "best"),
    [
        ([], 5, 0, 0),
        ([3, 4, 4], 4, 2, 2),
        ([3, 4], 5, 2, 2),
        ([3, 4], 6, 0, 2),
        ([1, 2, 3, 5], 5, 1, 3),
        ([1, 2, 4, 3], 4, 4, 4),  # the third day's was finished late
    ],
)
def test_days_in_a_row(days, today, length, best):
    streak = Streak()
    for day in days:
        streak = streak.with_day(day)
    assert (streak.on(today), streak.best) == (length, best)


def test_a_reminder_is_due_from_its_hour_until_midnight():
    reminder = Reminder(10 * DAY + 9 * HOUR, 0, done=10)
    moments = (10 * DAY + 20 * HOUR, 11 * DAY + 8 * HOUR, 11 * DAY + 9 * HOUR, 11 * DAY + 23 * HOUR, 12 * DAY)
    assert [reminder.is_due(each) for each in moments] == [False, False, True, True, False]
    assert reminder.next_after(11 * DAY + 23 * HOUR) == 12 * DAY + 9 * HOUR
