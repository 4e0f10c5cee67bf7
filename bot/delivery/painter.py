"""Serves the chats that have something to be sent, each in its own task, so that none holds up another."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import NamedTuple

from aiogram import Bot
from redis.exceptions import RedisError

from bot.delivery import boards, outbox
from bot.delivery.client import Sender
from bot.delivery.errors import ChatMoved, FloodWait, Rejected, Undelivered, Unreachable
from bot.delivery.posted import POSTED, Posted
from core.context import now_about
from core.games.protocol import Refused
from core.lasting import wait_until
from core.store.letters import LETTER
from core.store.mail import LEASE, Claim
from core.store.outages import is_outage, through_outages
from core.store.store import Store
from core.table.seats import lose_contact

log = logging.getLogger(__name__)

# Claims that have not reached their request yet. Few, so that a board is fresh when its turn to leave comes.
MOST_PREPARING = 6
LATE_FOR_SLOT = 0.03
LONGEST_BACKOFF = 4
# After so many failures a letter goes as plain text, a board as a new message, and a fault of ours is final.
TRIES = 3
# Telegram's dates are whole seconds, and its answers take time.
SAME_TIME_OF_DAY = 10


class _Outcome(NamedTuple):
    done: bool = True
    wait: float = 0
    failures: int = 0
    painted: boards.Painted = boards.Painted()


class Painter:
    def __init__(self, bot: Bot, store: Store, bot_name: str) -> None:
        self._bot, self._bot_name, self._store, self._mail = bot, bot_name, store, store.mail
        self._serving: dict[asyncio.Task[None], Claim] = {}
        self._preparing: set[Claim] = set()
        self._room = asyncio.Event()

    async def run(self) -> None:
        while True:
            room = MOST_PREPARING - len(self._preparing)
            if room <= 0:
                self._room.clear()
                await self._room.wait()
                continue
            claims, upcoming = await self._mail.claim(self._bot.id, room)
            for claim in claims:
                self._preparing.add(claim)
                task = asyncio.create_task(self._serve(claim))
                self._serving[task] = claim
                task.add_done_callback(self._serving.pop)
            await wait_until(self._store.redis, self._mail.bell(self._bot.id), upcoming, self._store.now())

    async def keep_leases(self) -> None:
        """A lease is short, so that a dead painter's chats soon pass to another. A slow request renews it."""
        earlier: set[Claim] = set()
        while True:
            await asyncio.sleep(LEASE / 4)
            held = set(self._serving.values())
            for claim in held & earlier:
                await self._mail.renew(claim)
            earlier = held

    async def finish(self, seconds: float) -> None:
        """Lets requests under way be noted, so that a clean restart posts no board twice."""
        if self._serving:
            await asyncio.wait(list(self._serving), timeout=seconds)
        for task in list(self._serving):
            task.cancel()

    async def _serve(self, claim: Claim) -> None:
        now_about(claim.place.chat)
        sender = Sender(self._bot, self._bot_name, claim.place, lambda: self._take_slot(claim))
        try:
            await self._release(claim, sender, await self._attempt(claim, sender))
        except (RedisError, OSError) as error:
            log.warning("Redis cannot be used (%s); the lease will lapse", error)
        finally:
            self._prepared(claim)

    async def _attempt(self, claim: Claim, sender: Sender) -> _Outcome:
        place, store = claim.place, self._store
        try:
            return await self._deliver(claim, sender)
        except FloodWait as flood:
            log.warning("Telegram asks to wait %s s", flood.seconds)
            return _Outcome(done=False, wait=flood.seconds, failures=claim.failures)
        except ChatMoved as moved:
            await store.move_chat(place.bot, place.chat, moved.chat)
        except Unreachable as error:
            log.info("the chat is out of reach, so its table pauses: %s", str(error))
            with suppress(Refused):
                await store.tables.commit(await store.tables.load(place), lose_contact, redraw=False)
        except Undelivered as error:
            log.warning("not delivered: %s", str(error))
            if not (isinstance(error, Rejected) and sender.plain):
                return _failed(claim, TRIES if sender.slow else 1)
        except Exception as error:
            if await is_outage(store.redis, error):
                raise
            log.exception("could not deliver %s", claim.item)
            if claim.failures + 1 < TRIES:
                return _failed(claim)
            if claim.is_board:
                await store.halt(place)
                # The note goes too: the fault may be in the result of the game before.
                return _Outcome(painted=boards.Painted(Posted()))
        return _Outcome()

    async def _deliver(self, claim: Claim, sender: Sender) -> _Outcome:
        if claim.is_board:
            painted = await boards.paint(self._store, sender, claim.place, anew=claim.failures > TRIES)
            return (_failed(claim) if painted.failed else _Outcome(not painted.again))._replace(
                painted=painted
            )
        if claim.letter:
            sender.plain = claim.failures >= TRIES
            await outbox.deliver(self._store, sender, claim.place, LETTER.validate_json(claim.letter))
        return _Outcome()

    async def _release(self, claim: Claim, sender: Sender, outcome: _Outcome) -> None:
        (done, wait, failures, painted), store = outcome, self._store
        if sender.dated:
            date, told = sender.dated
            lead = store.now() - (time.monotonic() - told) - date
            store.clock.lead = lead if abs(lead) > SAME_TIME_OF_DAY else 0
        posted = POSTED.dump_json(painted.posted) if painted.posted else b""
        game_over = painted.posted is not None and not painted.posted.live
        held = await through_outages(
            store.redis,
            lambda: self._mail.release(
                claim,
                done=done,
                sent=sender.sent,
                wait=wait,
                failures=failures,
                posted=posted,
                game_over=game_over,
            ),
        )
        # A board that was not noted would never be edited, and may stand below the live one.
        if spare := painted.replaced if held else painted.new:
            await boards.remove(store, sender, claim.place, spare)

    async def _take_slot(self, claim: Claim) -> None:
        """A slot missed in a busy moment is given up, or the late sends would leave in a bunch."""
        while self._store.pacing:
            slot = await self._mail.next_slot(self._bot.id)
            await asyncio.sleep(slot - self._store.now())
            if self._store.now() - slot < LATE_FOR_SLOT:
                break
        self._prepared(claim)

    def _prepared(self, claim: Claim) -> None:
        self._preparing.discard(claim)
        self._room.set()


def _failed(claim: Claim, tries: int = 1) -> _Outcome:
    wait = min(LONGEST_BACKOFF, 2.0 ** min(claim.failures - 1, 8))
    return _Outcome(done=False, wait=wait, failures=claim.failures + tries)
