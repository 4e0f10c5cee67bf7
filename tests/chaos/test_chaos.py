"""The chaos run in short, and the proof that its checker can fail."""

import pytest

from tests.chaos.run import Plan, run

pytestmark = [pytest.mark.chaos, pytest.mark.timeout(1200)]


async def test_no_game_is_lost_to_kills_repeats_and_failing_requests():
    report = await run(Plan(tables=16, seed=1, storms=4, taps_a_second=30))

    assert not report.failed
    suffered = ["kills of Redis", "kills of bots", "kills of workers", "429s", "5xx", "hangs"]
    suffered += ["updates repeated", "jobs repeated", "jobs dropped", "loan ticks"]
    suffered += [
        "failovers",
        "matches of strangers",
        "games of a tournament",
        "thinkers hung",
        "veterans who asked to be forgotten",
        "steps of a process's clock",
        "steps of Redis's clock",
        "failed polls",
        "batches acknowledged",
        *(f"games on {number} screens" for number in (2, 3, 4)),
    ]
    assert not [what for what in suffered if not report.done[what]]


async def test_without_the_revision_check_the_checker_finds_moves_applied_twice():
    report = await run(Plan(tables=6, seed=1, storms=0, module="tests.chaos.unguarded"))

    assert {"no_move_is_applied_twice", "the_record_replays"} <= set(report.failed)
