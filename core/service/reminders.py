"""The daily reminder: turning it on and off, and sending it behind the games that are being played."""

from dataclasses import replace
from typing import Any

from core.daily.challenges import day_of
from core.daily.reminders import MOST_IGNORED, Reminder
from core.service.request import Request
from core.service.service import Service
from core.store import keys
from core.store.daily import REMINDER, Daily, own_key
from core.store.keys import Address
from core.store.queues.notices import DailyReminder
from core.store.queues.send_queue import add_notice, is_behind
from core.store.queues.tasks import Remind, add_task, drop_task
from core.store.server.batch import Batch
from core.store.store import Store
from core.table.clocks import DAY, MINUTE

A_SECOND = 5
"""Of the thirty or so messages that a bot may send."""
BEHIND = 1.0
"""A chat that has waited so many seconds shows that the bot has no send to spare."""


async def set_reminder(request: Request, wanted: bool, language: str) -> None:
    store, task, batch = request.store, Remind(request.address.bot, request.user), Batch()
    if not wanted:
        await turn_off(store, task.bot, task.user)
        return
    request.require_may_open()
    key, now = own_key(task.bot, task.user), store.clock.time_of_day(request.now)
    reminder = Reminder(now, request.address.topic, done=day_of(now))
    batch.add("HSET", key, "reminder", REMINDER.dump_json(reminder), "language", language)
    batch.add("EXPIRE", key, keys.SETTINGS_LIFE)
    drop_task(batch, task)
    add_task(batch, task, request.now + DAY)
    await store.tasks.write(batch)


async def turn_off(store: Store, bot: int, user: int) -> None:
    drop_task(batch := Batch(), Remind(bot, user))
    batch.add("HDEL", own_key(bot, user), "reminder")
    await store.tasks.write(batch)


async def remind(service: Service, task: Remind) -> float | None:
    """Gives the time at which it is next due, or None once it has stopped."""
    store, key = service.store, own_key(task.bot, task.user)
    now = store.clock.time_of_day(service.now)
    if (reminder := await store.daily.reminder(task.bot, task.user)) is None:
        return None
    if reminder.is_due(now) and (wait := await _wait_for_room(store, task)):
        return service.now + wait

    async def once(pipe: Any) -> Reminder | None:
        daily = Daily(pipe)
        reminder, played = (
            await daily.reminder(task.bot, task.user),
            await daily.last_day(task.bot, task.user),
        )
        if reminder is None or not reminder.is_due(now):
            return reminder
        ignored, batch = 0 if played >= reminder.done else reminder.ignored, Batch()
        if played < day_of(now):
            ignored += 1
            days = (await daily.streak(task.bot, task.user)).on(day_of(now))
            notice = DailyReminder(days, ignored >= MOST_IGNORED, await daily.language(task.bot, task.user))
            add_notice(batch, Address(task.bot, task.user, reminder.topic), "reminder", notice, service.now)
        reminder = replace(reminder, done=day_of(now), ignored=ignored)
        if ignored < MOST_IGNORED:
            batch.add("HSET", key, "reminder", REMINDER.dump_json(reminder))
        else:
            batch.add("HDEL", key, "reminder")
        batch.add_to(pipe)
        return reminder if ignored < MOST_IGNORED else None

    reminder = await store.redis.transaction(once, key, value_from_callable=True)
    return None if reminder is None else service.now + reminder.next_after(now) - now


async def _wait_for_room(store: Store, task: Remind) -> float:
    """Gives the seconds to wait. Those who come at one moment are given the following seconds in turn."""
    now = store.now()
    if await is_behind(store.redis, task.bot, now - BEHIND):
        return 5 + task.user % MINUTE
    count = keys.of_bot(task.bot, f"reminders:{now:.0f}")
    place, _ = await store.redis.pipeline().incr(count).expire(count, MINUTE).execute()
    return int(place - 1) // A_SECOND
