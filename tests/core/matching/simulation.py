"""Searches in a line, and days of arrivals at a small bot."""

from dataclasses import replace
from random import Random

from core.matching.pairing import pair
from core.matching.searches import CHOICES, TERMS, Search, Speed, games_of
from core.table.clocks import DAY, MINUTE


def search(user, points=1000, choice="any", since=0, speed=Speed.SLOW, blocks=(), avoids=(), **more):
    tags = {name: frozenset(map(str, users)) for name, users in (("blocks", blocks), ("avoids", avoids))}
    until = since + TERMS[speed].life
    return Search(f"{user}@{since}", user, speed, choice, since, until, points, str(user), **tags, **more)


def crowd(size, rng):
    """All have come within an hour. One in ten has blocked some of the others."""
    for user in range(1, size + 1):
        blocks = rng.sample(range(size), 5) if rng.random() < 0.1 else ()
        points, since = round(rng.gauss(1100, 200)), rng.uniform(-3600, 0)
        yield search(user, points, rng.choice(CHOICES), since, blocks=blocks, avoids=[rng.randrange(size)])


def could_meet(one, other):
    has_blocked = one.tag in other.blocks or other.tag in one.blocks
    return (
        one.user != other.user
        and not has_blocked
        and bool({*games_of(one.choice)} & {*games_of(other.choice)})
    )


def small_bot(days, a_day, people, seed):
    """Gives each search's wait or None, and the longest time that two who could meet have both waited."""
    rng, waiting, last, waits, longest = Random(seed), {}, {}, [], 0
    regulars = [
        search(user, round(rng.gauss(1100, 300)), blocks=[user + 1] * (user % 5 == 0))
        for user in range(people)
    ]
    for now in range(0, days * DAY, MINUTE):
        if rng.random() < a_day * MINUTE / DAY and (who := rng.choice(regulars)).user not in waiting:
            asked = search(who.user, who.points, rng.choice(CHOICES), now, avoids=last.get(who.user, ()))
            waiting[who.user] = replace(asked, blocks=who.blocks)
        for each in [each for each in waiting.values() if each.until <= now]:
            waits.append(None)
            del waiting[each.user]
        both = (
            now - max(a.since, b.since)
            for a in waiting.values()
            for b in waiting.values()
            if could_meet(a, b)
        )
        longest = max(longest, max(both, default=0))
        for one, other in pair(waiting.values(), now) if len(waiting) > 1 else ():
            last |= {one.user: [other.user], other.user: [one.user]}
            waits += [now - waiting.pop(each.user).since for each in (one, other)]
    return waits, longest
