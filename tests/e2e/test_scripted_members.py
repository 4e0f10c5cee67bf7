"""The playground's scripted members, against the real bot."""

import pytest

from core.tournament.model import TERMS, Phase, Tempo
from tests.e2e.world import button, eventually


@pytest.mark.timeout(300)
async def test_they_play_a_tournament_to_the_podium_with_a_latecomer(world, game, monkeypatch):
    monkeypatch.setitem(TERMS, Tempo.EVENING, TERMS[Tempo.EVENING]._replace(rest=0))
    room, scripted = world.group("Alice"), world.playground.scripted
    scripted.thinking = 0

    async def event_with(condition):
        return next(filter(condition, await world.store.tournaments.of_group(room.address)), None)

    scripted.add(room.chat, 4)
    sign_up = await room.ask(f"/tournament {game}")
    await eventually(lambda: event_with(lambda event: len(event.playing) == 4))
    await world.playground.tap(sign_up, room.users[0], button(sign_up, "Start").data)
    scripted.add(room.chat)
    await world.playground.until(lambda: "🥇" in room.posts()[-1].text, 280, chat=room.chat)

    event = await event_with(lambda event: event.phase is Phase.FINISHED)
    assert sorted(each.language for each in event.entrants) == ["en", "en", "en", "en", "ru"]
    assert event.rounds[-1].points_of(4) is not None
    assert not any(each.absent for played in event.rounds for each in played.games)
