"""Whatever two moves are compared, the reason is a sentence that speaks for the first."""

from functools import cache
from random import Random

import pytest

from bot.views.boards.teaching import reason_text
from bot.views.translator import LANGUAGES, Translator
from core.ai import analyst
from core.ai.judging import why_better
from core.ai.play import play_out
from core.games import GAMES
from core.games.machi_koro import MACHI_KORO
from core.games.machi_koro.state import Options
from tests.core.games.business_club.random_positions import random_position

# The numbers of which a player wants less. Of every other they want more.
BURDENS = {
    *(f"mk-versus-{name}" for name in ("rounds", "rivals", "roll-rivals", "landmarks", "saves")),
    *(f"bc-versus-{name}" for name in ("crisis", "assessment", "tax", "interest", "denies")),
}
cases = pytest.mark.parametrize(("game_id", "size"), [(game, size) for game in GAMES for size in (60, 900)])


def positions(game_id, size, rng):
    if game_id == "business_club":
        return [random_position(seed) for seed in range(size)]
    states = []
    for number in range(1 + size // 100):
        start = MACHI_KORO.start(Options(number % 3 < 2, number % 2 == 0), 2 + number % 3)
        steps = play_out(MACHI_KORO, start, lambda _, state: rng.choice(MACHI_KORO.moves(state)), rng)
        states += [step.before for step in steps if step.actor >= 0]
    return rng.sample(states, size)


@cache
def both_ways(game_id, size):
    """The reasons for two moves of many positions, each against the other."""
    expert, rng, found = analyst(game_id), Random(0), []
    for state in positions(game_id, size, rng):
        if len(choices := expert.choices(state)) > 1:
            one, other = rng.sample(choices, 2)
            found.append((expert.compare(state, one, other), expert.compare(state, other, one)))
    return found


@cases
@pytest.mark.slow_unless(size=60)
def test_a_reason_never_speaks_for_the_other_move(game_id, size):
    pairs = both_ways(game_id, size)
    assert len({reason.key for pair in pairs for reason in pair if reason}) > 6
    for reason, opposite in [*pairs, *(pair[::-1] for pair in pairs)]:
        if reason is None:
            continue
        values = reason.values
        assert all(type(value) is int and value >= 0 for value in values.values()), reason
        if "this" in values:
            assert values["this"] != values["other"], reason
            assert (values["this"] < values["other"]) == (reason.key in BURDENS), reason
        # The same words may fit both only if they tell of different times or prices.
        if opposite and opposite.key == reason.key:
            assert values.get("price") != opposite.values.get("price"), reason


@cases
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow_unless(size=60)
def test_a_reason_is_a_short_whole_sentence(game_id, size, language):
    for reason in (reason for pair in both_ways(game_id, size) for reason in pair if reason):
        text = reason_text(Translator(language), reason)
        assert text[0].isupper() and text.endswith(".") and len(text) <= 160 and "{" not in text, text


def test_without_a_fact_the_reason_is_the_lead_if_there_is_one():
    class Speechless:
        def compare(self, state, better, other):
            return None

    leading, level = (why_better(Speechless(), None, 1, 2, lead) for lead in (0.042, -0.01))
    assert "4 more games in 100" in reason_text(Translator("en"), leading)
    assert not level.values
