"""Converting a table whenever it is read, since the archive and backups keep theirs as they were."""

import json
from dataclasses import replace
from typing import Any

from core.games.protocol import places
from core.store import keys
from core.store.formats import CLOCK, FORMAT, Stored, Unreadable, formats, read_table
from core.store.keys import Address
from core.table.clocks import CUT_OFF_SECONDS, TURN_SECONDS
from core.table.model import AnyTable, Counts, Ending, Kind, Outcome, Placing, Score, Series

Json = dict[str, Any]


def read_any(stored: Stored, home: Address) -> AnyTable:
    """Parses a table of any released format, or raises Unreadable."""
    if stored.format not in (FORMAT, b"2", b"1"):
        raise Unreadable(f"format {stored.format!r} is unknown")
    try:
        if stored.format == FORMAT:
            return read_table(stored)
        return _table(json.loads(stored.table or b""), home)
    except (LookupError, ValueError, TypeError, AttributeError) as error:
        # Not the error's text: pydantic quotes the input, which holds names.
        raise Unreadable(f"{type(error).__name__} in a table of {stored.game!r}") from error


def _table(old: Json, home: Address) -> AnyTable:
    """Format 1 is format 2 with fewer fields."""
    people = [
        seat for seat in old["seats"] if (seat["user"] or seat.get("forgotten")) and not seat.get("late")
    ]
    clocked, ending = (old.get("first_pace") or old["pace"]) != "none", old.get("ending")
    kind = _kind(old, len(people))
    new = {
        **{
            name: old[name]
            for name in ("id", "game", "host", "state", "news", "prompt", "touched", "moved", "pause")
        },
        "kind": kind,
        "setup": {name: old[name] for name in ("options", "pace", "hints")},
        "series": {"id": follows(old) or old["id"]},
        "secret": old.get("secret", ""),
        "origin": old.get("origin", ""),
        "seats": [_seat(seat, old) for seat in old["seats"]],
        "screens": _screens(old, home),
        "lobby": {name: old[name] for name in ("first", "new_host", "can_call") if name in old},
        "lesson": {"number": old.get("lesson", 0), "taught": old["lessons"]} if old["guided"] else None,
        "rated": bool(old["state"]) and len(people) > 1 and clocked and not (old["hints"] or old["assisted"]),
        "log": {"length": old["logged"]},
        "decision": {
            "draft": old["draft"] if old["state"] else {},
            "help": "coach_thinks" if old["hint_asked"] else None,
            "hint": old["hint"],
            "private": old.get("private_draft", False),
        },
        "proposal": ending and {**ending, "motion": "end" if ending["places"] else "call_off"},
    }
    if undo := old["undo"]:
        new["undo"] = {
            **undo,
            "lesson": new["lesson"] and {**new["lesson"], "taught": undo.get("lessons", ())},
        }
    table: AnyTable = formats(old["game"]).table.validate_json(json.dumps(new))
    table = replace(_with_first_moves(table, old), series=_series(table, old), clock=_clock(table, old, home))
    return (
        table
        if old["status"] in ("lobby", "playing")
        else replace(table, outcome=_outcome(table, old), proposal=None)
    )


def follows(old: Json) -> str:
    """Gives the id of an earlier table of the same series, if any.

    A game at another level began a new one.
    """
    return old.get("rematch_of", "") if old.get("earlier_games") or not old["state"] else ""


def _kind(old: Json, people: int) -> Kind:
    if old["guided"]:
        return Kind.LESSON
    if old["state"] and people == 1 and not any(seat.get("late") for seat in old["seats"]):
        return Kind.SOLO
    return Kind.INVITATION if old["private"] else Kind.GROUP


def _seat(old: Json, table: Json) -> Json:
    absence = None
    if old.get("resigned") or (old.get("forgotten") and (old["away"] or table["status"] == "playing")):
        absence = "resigned"
    elif old["away"]:
        absence = "stood_in" if old.get("excused") else "timed_out" if old["misses"] >= 3 else "left"
    own = [screen["played"] for screen in table.get("screens", ()) if screen["user"] == old["user"]]
    return {
        **old,
        "arrival": "late"
        if old.get("late")
        else "asked"
        if old.get("invited") and not table["state"]
        else "at_start",
        "absence": absence,
        "played": max([old.get("played", 0), *own]),
        "helped": old.get("assisted") or (table["assisted"] and not table["guided"] and bool(old["user"])),
    }


def _with_first_moves(table: AnyTable, old: Json) -> AnyTable:
    """Format 1 did not note who had moved.

    Whoever has had a turn is taken to have, unless they never came.
    """
    turn, size = table.rules.turn(table.state) if table.state else 0, len(table.seats)
    seats = (
        replace(seat, last_turn=max(0, turn - size))
        if seat.user and "last_turn" not in stored and not stored.get("invited") and at < turn
        else seat
        for at, (seat, stored) in enumerate(zip(table.seats, old["seats"], strict=True))
    )
    return replace(table, seats=tuple(seats))


def _screens(old: Json, home: Address) -> list[Json]:
    """The board at a table's home becomes a screen like the others."""
    own = [{**screen, "rings": screen["mention"]} for screen in old.get("screens", ())]
    if old.get("by_invitation") or home.chat == keys.NO_CHAT:
        return own
    at_home = {
        "chat": home.chat,
        "topic": home.topic,
        "user": home.chat if old["private"] else None,
        "language": old["language"],
        "reposts": old["reposts"],
        "rings": old["wait"]["mention"],
        "page": "" if old["state"] else old["draft"]["page"],
        "cut_off": old.get("cut_off", False),
    }
    return [at_home, *own]


def _clock(table: AnyTable, old: Json, home: Address) -> Any:
    wait = old["wait"]
    clock = {**wait, "period": wait["clock"], "new_turn": old.get("new_turn", True), "seen": old["seen"]}
    if wait["mention"] is not None:
        own = wait["mention"] < 0 and table.screen_of(table.seats[wait["seat"]].user)
        clock["called_in"] = own.chat if own else home.chat
    if old["pause"]:  # a pause used to give the whole turn back, so the time that was left is unknown
        clock |= {"shown": None, "deadline": None, "allowed": None, "stale": None, "held": ()}
    elif wait["deadline"] is not None:
        clock["allowed"] = wait.get("allowed") or TURN_SECONDS.get(table.setup.pace, CUT_OFF_SECONDS)
    return CLOCK.validate_python(clock)


def _series(table: AnyTable, old: Json) -> Series:
    """Wins were kept by seat, and those of people who had gone as one sum."""
    wins: dict[Score, int] = {}
    for seat, stored in zip(table.seats, old["seats"], strict=True):
        holder = Score(0, level=seat.level) if seat.is_robot else Score(0, seat.user, seat.name)
        wins[holder] = wins.get(holder, 0) + stored.get("wins", 0)
    wins[Score(0)] = wins.get(Score(0), 0) + old.get("earlier_wins", 0) - sum(wins.values())
    scores = tuple(replace(holder, wins=won) for holder, won in wins.items() if won > 0)
    return Series(table.series.id, old.get("earlier_games", 0), scores)


def _outcome(table: AnyTable, old: Json) -> Outcome:
    """A result stays as it was shown, with everybody who was absent last."""
    finished, agreed = old["status"] == "finished", old.get("by_agreement")
    if finished:
        ending = Ending.AGREED if agreed else Ending.PLAYED_OUT
    elif old.get("stopped_by_operator"):
        ending = Ending.BY_OPERATOR
    else:
        ending = Ending.CALLED_OFF if agreed else Ending(old["status"])
    if table.state is None:
        return Outcome(ending)
    seats = old["seats"]
    partly = [seat.get("late") or (seat["away"] and seat.get("excused")) for seat in seats]
    rivals = tuple(
        at
        for at, seat in enumerate(seats)
        if not (table.seats[at].is_robot or seat.get("invited") or partly[at])
    )
    standings = zip(seats, table.rules.standings(table.state), strict=True)
    final = places([(0,) if seat["away"] else (1, -place) for seat, place in standings])

    def counts(at: int) -> Counts:
        if table.seats[at].is_robot or table.lesson:
            return Counts.ROBOT if table.seats[at].is_robot else Counts.LESSON
        is_rated = at in rivals and len(rivals) > 1 and not old["assisted"]
        if not finished:
            is_loss = is_rated and seats[at]["away"] and ending in (Ending.STOPPED, Ending.EXPIRED)
            return Counts.RATED if is_loss else Counts.UNFINISHED
        if at not in rivals:
            return Counts.LATECOMER if partly[at] else Counts.NO_MOVE
        return Counts.RATED if is_rated else Counts.NO_RIVAL if table.rated else Counts.FRIENDLY

    placings = (
        Placing(final[at] if finished else None, counts(at), seat["away"]) for at, seat in enumerate(seats)
    )
    return Outcome(ending, tuple(placings), rivals)
