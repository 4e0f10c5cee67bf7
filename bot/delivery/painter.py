"""Serves the chats that have something to be sent, each in its own task, so that none holds up another."""

import asyncio
import logging
from contextlib import suppress

from aiogram import Bot
from redis.exceptions import RedisError

from bot.delivery import boards, outbox
from bot.delivery.client import Sender
from bot.delivery.errors import ChatMoved, FloodWait, Rejected, Undelivered, Unreachable
from core.context import now_about
from core.games.protocol import Refused
from core.lasting import wait_until
from core.store.letters import LETTER
from core.store.mail import LEASE, Claim
from core.store.store import Store
from core.table.seats import lose_contact

log = logging.getLogger(__name__)

# Claims that have not reached their request yet. Few, so that a board is fresh when its turn to leave comes.
MOST_PREPARING = 6
LATE_FOR_SLOT = 0.03
LONGEST_BACKOFF = 4
# A fault of ours will not mend itself. The next change to the table tries again.
TRIES_AFTER_A_FAULT = 3


class Painter:
    def __init__(self, bot: Bot, store: Store) -> None:
        self._bot, self._store, self._mail = bot, store, store.mail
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
        sender = Sender(self._bot, claim.place, lambda: self._take_slot(claim))
        try:
            await self._attempt(claim, sender)
        except (RedisError, OSError) as error:
            log.warning("Redis is away (%s); the lease will lapse", error)
        finally:
            self._prepared(claim)

    async def _attempt(self, claim: Claim, sender: Sender) -> None:
        place = claim.place
        now_about(place.chat)
        painted, done, wait, failed = boards.Painted(), True, 0.0, False
        try:
            if claim.is_board:
                painted = await boards.paint(self._store, sender, place)
                done = not painted.again
            elif claim.letter:
                await outbox.deliver(self._store, sender, place, LETTER.validate_json(claim.letter))
        except FloodWait as flood:
            log.warning("Telegram asks to wait %s s", flood.seconds)
            done, wait = False, flood.seconds
        except ChatMoved as moved:
            await self._store.move_chat(place.bot, place.chat, moved.chat)
        except Unreachable as error:
            log.info("the chat is out of reach, so its table pauses: %s", error)
            with suppress(Refused):
                await self._store.tables.commit(
                    await self._store.tables.load(place), lose_contact, redraw=False
                )
        except Rejected as error:
            log.error("Telegram rejected a message: %s", error)
        except Undelivered as error:
            log.warning("not delivered: %s", error)
            done, wait, failed = False, min(LONGEST_BACKOFF, 2.0 ** min(claim.failures - 1, 8)), True
        except (RedisError, OSError):
            raise
        except Exception:
            log.exception("could not deliver %s", claim.item)
            done = claim.failures + 1 >= TRIES_AFTER_A_FAULT
            wait, failed = 1, not done
        posted = boards.POSTED.dump_json(painted.posted) if painted.posted else b""
        held = await self._mail.release(
            claim, done=done, sent=sender.sent, wait=wait, failed=failed, posted=posted
        )
        # A board that was not noted would never be edited, and may stand below the live one.
        if spare := painted.replaced if held else painted.new:
            await boards.remove(self._store, sender, place, spare)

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
